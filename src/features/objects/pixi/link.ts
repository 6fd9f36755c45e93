import { createLink } from 'midplay';
import type { StageView } from './view';

export const stageLink = /* @__PURE__ */ createLink<StageView>();

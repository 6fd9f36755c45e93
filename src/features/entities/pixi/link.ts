import { createLink } from 'midplay';
import type { StageEnsemble } from './ensemble';

export const stageEntitiesLink = /* @__PURE__ */ createLink<StageEnsemble>();

import { createLink } from 'midplay';
import type { StageCurves } from './view';

export const stageCurvesLink = /* @__PURE__ */ createLink<StageCurves>();

import { createLink } from 'midplay';
import type { SceneEnsemble } from './scene/ensemble';

export const entitiesLink = /* @__PURE__ */ createLink<SceneEnsemble>();

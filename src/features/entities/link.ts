import { createLink } from 'midplay';
import type { Ensemble } from './play/ensemble';

export const entitiesLink = /* @__PURE__ */ createLink<Ensemble>();

import { createLink } from 'midplay';
import type { Landscape } from './landscape';

export const terrainLink = /* @__PURE__ */ createLink<Landscape>();

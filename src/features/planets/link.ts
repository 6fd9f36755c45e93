import { createLink } from '../../runtime/feature';
import type { Sky } from './sky';

export const planetsLink = /* @__PURE__ */ createLink<Sky>();

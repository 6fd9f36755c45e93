import { createLink } from 'midplay';
import type { Sky } from './sky';

export const planetsLink = /* @__PURE__ */ createLink<Sky>();

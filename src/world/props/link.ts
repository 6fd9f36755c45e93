import { createLink } from 'midplay';
import type { Props } from './props';

/** In use while the game uses `world`. */
export const propsLink = /* @__PURE__ */ createLink<Props>();

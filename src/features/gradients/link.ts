import { createLink } from 'midplay';

/** Filled in by any feature that builds on gradients, so that the tool shows wherever they are in use. */
export const gradientsLink = /* @__PURE__ */ createLink<true>();

/** Tells the tool which gradients the game's own code has bound. */
export const gameBindingsLink = /* @__PURE__ */ createLink<() => string[]>();

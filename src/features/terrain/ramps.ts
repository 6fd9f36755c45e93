import type { GradientInput } from 'midplay/gradients';

/** By time, in percent. */
export const gradientOf = (colors: Readonly<Record<number, string>>): GradientInput => ({
  space: 'oklab',
  keys: Object.entries(colors).map(([percent, color]) => ({ time: Number(percent) / 100, color })),
});

/** What a terrain shows in place of a gradient that it doesn't name. */
export const plainGradients = {
  height: /* @__PURE__ */ gradientOf({
    0: '#8f8360',
    24: '#d6c690',
    32: '#86b455',
    55: '#5f9c45',
    78: '#4c7f3e',
    100: '#8b8f62',
  }),
  slope: /* @__PURE__ */ gradientOf({ 34: '#7f6f5800', 46: '#7f6f58e0', 60: '#77716cff', 100: '#5c5957ff' }),
  depth: /* @__PURE__ */ gradientOf({ 0: '#b8ece666', 12: '#4cc3c9a8', 45: '#2089b8d9', 100: '#14508ff5' }),
};

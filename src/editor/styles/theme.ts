/** The colour of whatever is selected or chosen, in the panel and in the world. */
export const accent = '#ffb454';

export const themeStyles = /* css */ `
  :host { all: initial; }
  * { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: #4a5065 transparent; }
  [hidden] { display: none !important; }
  .overlay.opening > :not(.cover) { visibility: hidden; }
  .overlay {
    --accent: ${accent};
    --text: #e9ebf3;
    --muted: #a3a9be;
    --faint: #979db3;
    --surface: #1b1e29;
    --raised: #2d3243;
    --hover: #3a4056;
    --sunken: #11131b;
    /* The same, for what scrolls. With no GPU, Chromium cuts an opaque scroller's mirror image out of a WebGL canvas. */
    --sunken-glaze: #0006;
    --line: #ffffff17;
    --good: #6fdc9b;
    --warn: #ffd166;
    --bad: #ff7d88;
    --scale: 1;
    color: var(--text);
    color-scheme: dark;
    font: 500 12px/1.35 Inter, system-ui, sans-serif;
    font-variant-numeric: tabular-nums;
    user-select: none;
    -webkit-user-select: none;
  }
  .scaled { zoom: var(--scale); }
  .scaled .scaled { zoom: 1; }
  h2, h3, p { margin: 0; font: inherit; }
  h2 { font-size: 13px; font-weight: 650; }
  button, input, textarea { padding: 0; border: 0; background: none; color: inherit; font: inherit; }
  button { cursor: pointer; }
  :focus { outline: none; }
  :is(button, input, select, textarea, [tabindex='0']):focus-visible, input:focus-visible + :is(.tp-radv_b, .tp-ckbv_w) {
    outline: 2px solid var(--accent) !important;
    outline-offset: -1px;
  }
  .icon {
    flex: none; width: 16px; height: 16px;
    fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round;
  }
  .card {
    border: 1px solid var(--line); border-radius: 10px; background: var(--surface);
    box-shadow: 0 8px 28px #0007; pointer-events: auto;
  }
  /* Tweakpane's own hue bar is a data: image, which a Content Security Policy may block. */
  .tp-hplv_c { background-image: linear-gradient(to right, red, yellow, lime, cyan, blue, magenta, red); }
  @media (prefers-reduced-motion: reduce) {
    * { scroll-behavior: auto !important; transition-duration: 1ms !important; animation-duration: 1ms !important; }
  }
`;

import { el, setAttributes, setText, type Widget } from 'midplay/editor/widgets';
import type { Gradient } from '../kind';
import { swatchOf } from './swatch';

/** Shares of a whole surface, by equal steps of a gradient's time. */
export type Shares = readonly number[];

/** A bar that stands for anything is this high at least, in percent, so that it can be seen. */
const lowestBar = 4;

function percent(share: number): string {
  if (share > 0 && share < 0.001) return 'under 0.1%';
  return `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}

/** The bars as one CSS shape, with a hairline between them while they are few enough to tell apart. */
function outlineOf(shares: Shares): string {
  const tallest = shares.reduce((most, share) => Math.max(most, share), 0);
  const gap = shares.length <= 64 ? 0.5 : 0;
  const corners = shares.map((share, bar) => {
    const top = share > 0 ? 100 - Math.max((100 * share) / tallest, lowestBar) : 100;
    const left = `calc(${(100 * bar) / shares.length}% + ${gap}px)`;
    const right = `calc(${(100 * (bar + 1)) / shares.length}% - ${gap}px)`;
    return `${left} 100%, ${left} ${top}%, ${right} ${top}%, ${right} 100%`;
  });
  return `polygon(${corners.join()})`;
}

/** How much of a surface falls where on a gradient. It stands on the strip, and its bars have the strip's colours. */
export function createHistogram(gradientNow: () => Gradient | undefined, sharesNow: () => Shares | undefined): Widget {
  const total = el('span');
  const pointed = el('span', 'pointed');
  const bars = el('div', 'bars');
  const cursor = el('div', 'cursor');
  const plot = setAttributes(el('div', 'plot', cursor, bars), { role: 'img', 'aria-label': 'Histogram' });
  const element = el('div', 'gradient-histogram', el('div', 'figures', total, pointed), plot);
  let shown: { gradient?: Gradient; shares?: Shares } = {};
  let pointedTime: number | undefined;

  function point(time: number | undefined) {
    pointedTime = time;
    const { shares = [] } = shown;
    const bar = Math.min(Math.floor((time ?? -1) * shares.length), shares.length - 1);
    const share = shares[bar];
    cursor.hidden = share === undefined;
    Object.assign(cursor.style, { left: `${(100 * bar) / shares.length}%`, width: `${100 / shares.length}%` });
    setText(pointed, share === undefined ? '' : `${percent(share)} at ${((bar + 0.5) / shares.length).toFixed(2)}`);
  }
  plot.addEventListener('pointermove', ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    point((clientX - left) / width);
  });
  plot.addEventListener('pointerleave', () => point(undefined));

  return {
    element,
    refresh() {
      const gradient = gradientNow();
      const shares = sharesNow();
      const before = shown;
      shown = { gradient, shares };
      element.hidden = !shares?.length;
      // Lifted a little, so that black shows on the dark panel.
      if (gradient && gradient !== before.gradient)
        bars.style.background = `linear-gradient(#ffffff24 0 0), ${swatchOf(gradient)}`;
      if (!shares || shares === before.shares) return;
      bars.style.clipPath = outlineOf(shares);
      setText(total, `${percent(shares.reduce((sum, share) => sum + share, 0))} of the surface`);
      point(pointedTime);
    },
  };
}

import { el, setAttributes, setText } from 'midplay/editor/widgets';
import type { NoiseSamples } from '../../sampling/area';
import { binned } from './histogram';
import { colorAt, reachOf, spell } from './paint';

const bins = 64;

/** A sphere's rows are shorter towards its poles, though each has as many samples. */
function weightsOf({ area }: NoiseSamples): ((index: number) => number) | undefined {
  if (area.shape !== 'sphere') return undefined;
  const rings = Float64Array.from({ length: area.rows }, (_, row) => Math.sin((Math.PI * row) / (area.rows - 1)));
  return (index) => rings[Math.floor(index / area.columns)] ?? 0;
}

/** A histogram of a preview's values, between the lowest and the highest. */
export function createSpread() {
  const canvas = setAttributes(el('canvas', 'histogram'), {
    width: 512,
    height: 56,
    role: 'img',
    'aria-label': 'Histogram',
  });
  const figure = (label: string) => setAttributes(el('output'), { 'aria-label': label, 'aria-live': 'off' });
  const lowest = figure('Lowest');
  const highest = figure('Highest');
  const caption = el('span');
  const mark = el('span', 'mark');
  mark.hidden = true;
  let range = { min: 0, max: 0 };

  return {
    element: el('div', '', el('div', 'bars', canvas, mark), el('div', 'ends', lowest, caption, highest)),
    caption: (text: string) => setText(caption, text),
    /** Shows where a value falls, or with none takes the mark away. */
    mark(value: number | undefined) {
      mark.hidden = value === undefined;
      if (value !== undefined) mark.style.left = `${(100 * (value - range.min)) / (range.max - range.min || 1)}%`;
    },
    show(samples: NoiseSamples, colors: Uint8Array) {
      const { values, min, max } = samples;
      range = { min, max };
      setText(lowest, spell(min));
      setText(highest, spell(max));
      const pen = canvas.getContext('2d');
      if (!pen) return;
      const { width, height } = canvas;
      const totals = binned(values, range, bins, weightsOf(samples));
      const tallest = Math.max(...totals);
      pen.clearRect(0, 0, width, height);
      totals.forEach((total, bin) => {
        const color = colorAt(min + ((bin + 0.5) / bins) * (max - min), reachOf(samples));
        // Lifted a little, so that black shows on the dark card.
        pen.fillStyle = `rgb(${[...colors.subarray(color, color + 3)].map((channel) => 50 + channel * 0.8)})`;
        pen.fillRect((bin * width) / bins, height, width / bins - 2, -Math.ceil((total / tallest) * height));
      });
    },
  };
}

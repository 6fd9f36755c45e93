import { el, followDrag, setAttributes, setText } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import type { NoiseSamples } from '../../sampling/pool';
import { wheelFactor } from '../board/pointer';
import { type GraphEditor, titleOf } from '../graph-editor';
import { onGlobe, type Pose, wrapGlobe } from './globe';
import { colorAt, pictureOf, reachOf, showPicture, spell } from './paint';
import { PreviewSampler } from './sampler';

const side = 256;
const bins = 64;

function drawHistogram(canvas: HTMLCanvasElement, samples: NoiseSamples, colors: Uint8Array): void {
  const { values, min, max } = samples;
  const counts = new Uint32Array(bins);
  for (const value of values) {
    const bin = Math.min(Math.floor(((value - min) / (max - min || 1)) * bins), bins - 1);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { width, height } = canvas;
  const tallest = Math.max(...counts);
  pen.clearRect(0, 0, width, height);
  counts.forEach((count, bin) => {
    const color = colorAt(min + ((bin + 0.5) / bins) * (max - min), reachOf(samples));
    // Lifted a little, so that black shows on the dark card.
    pen.fillStyle = `rgb(${[...colors.subarray(color, color + 3)].map((channel) => 50 + channel * 0.8)})`;
    pen.fillRect((bin * width) / bins, height, width / bins - 2, -Math.ceil((count / tallest) * height));
  });
}

/** The selected node, or else the output, large: to pan and zoom, with its range, its spread and the value pointed at. */
export function createLargePreview(editor: GraphEditor) {
  const { previewSettings, tool } = editor;
  const canvas = setAttributes(el('canvas'), { role: 'img', 'aria-label': 'Large preview' });
  const histogram = setAttributes(el('canvas', 'histogram'), {
    width: 512,
    height: 56,
    role: 'img',
    'aria-label': 'Histogram',
  });
  const figure = (label: string) => setAttributes(el('output'), { 'aria-label': label, 'aria-live': 'off' });
  const title = el('span', 'label');
  const reading = figure('Value');
  const lowest = figure('Lowest');
  const highest = figure('Highest');
  const scale = el('span');
  const screen = el('div', 'screen', canvas, el('div', 'legend', title, reading));
  const element = el('div', 'noise-preview', screen, histogram, el('div', 'ends', lowest, scale, highest));
  let pose: Pose = { spin: 0, tilt: 0.3, size: 0.94 };
  let picture: ImageData | undefined;
  let pointed: PointerEvent | undefined;

  const sampler = new PreviewSampler(editor, (samples) => {
    picture = pictureOf(samples, previewSettings);
    drawHistogram(histogram, samples, previewSettings.colors);
    setText(lowest, spell(samples.min));
    setText(highest, spell(samples.max));
    draw();
    read();
  });

  function draw() {
    if (picture)
      showPicture(canvas, sampler.samples?.area.shape === 'sphere' ? wrapGlobe(picture, pose, side) : picture);
  }

  /** Where the pointer is in the picture, from 0 to 1. The canvas is square, and its box may not be. */
  function placeOf({ clientX, clientY }: MouseEvent) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const size = previewSettings.shape === 'sphere' ? Math.min(width, height) : Math.max(width, height);
    return { u: (clientX - left - width / 2) / size + 0.5, v: (clientY - top - height / 2) / size + 0.5 };
  }

  function read() {
    const { area, values } = sampler.samples ?? {};
    const flat = pointed && placeOf(pointed);
    const place = flat && area?.shape === 'sphere' ? onGlobe(pose, 2 * flat.u - 1, 1 - 2 * flat.v) : flat;
    const index =
      place && area && 'columns' in area
        ? Math.round(place.v * (area.rows - 1)) * area.columns + Math.round(place.u * (area.columns - 1))
        : -1;
    const value = values?.[index];
    setText(reading, value === undefined ? '' : spell(value));
  }

  function point(event?: PointerEvent) {
    pointed = event;
    read();
  }
  canvas.addEventListener('pointermove', point);
  canvas.addEventListener('pointerleave', () => point());
  canvas.addEventListener('pointerdown', (press) => {
    const from = placeOf(press);
    const { center } = previewSettings;
    const held = pose;
    followDrag(canvas, press, {
      move(event) {
        const { u, v } = placeOf(event);
        if (previewSettings.shape === 'flat')
          previewSettings.center = [
            center[0] - (u - from.u) * previewSettings.span,
            center[1] - (v - from.v) * previewSettings.span,
          ];
        else {
          const tilt = Math.min(Math.max(held.tilt + ((v - from.v) * 2) / held.size, -Math.PI / 2), Math.PI / 2);
          pose = { ...held, spin: held.spin + ((u - from.u) * 2) / held.size, tilt };
          draw();
        }
        tool.refresh();
      },
    });
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    if (previewSettings.shape === 'flat') {
      const { u, v } = placeOf(event);
      const span = Math.min(Math.max(previewSettings.span / wheelFactor(event), 1e-5), 1e6);
      previewSettings.center = [
        previewSettings.center[0] + (u - 0.5) * (previewSettings.span - span),
        previewSettings.center[1] + (v - 0.5) * (previewSettings.span - span),
      ];
      previewSettings.span = span;
    } else {
      pose = { ...pose, size: Math.min(Math.max(pose.size * wheelFactor(event), 0.94), 4) };
      draw();
    }
    tool.refresh();
  });

  return {
    element,
    stop: () => sampler.stop(),
    update() {
      const { open, current } = editor;
      element.hidden = !open;
      if (!open) return;
      const id = (previewSettings.follows && current?.id) || open.graph.output;
      const node = nodeIn(open.graph.nodes, id);
      setText(title, !node ? 'No output' : id === open.graph.output ? `${titleOf(node)} · output` : titleOf(node));
      setText(scale, previewSettings.shape === 'flat' ? `${spell(previewSettings.span)} units wide` : 'unit sphere');
      setAttributes(screen, { 'data-shape': previewSettings.shape });
      const columns = pose.size > 1.5 ? 4 * side : 2 * side;
      sampler.look(
        open.graph,
        id,
        previewSettings.shape === 'flat'
          ? previewSettings.area(side, side)
          : previewSettings.area(columns, columns / 2),
      );
    },
  };
}

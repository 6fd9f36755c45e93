import { el, followDrag, setAttributes, setText } from 'midplay/editor/widgets';
import { wheelFactor } from '../board/pointer';
import type { GraphEditor } from '../graph-editor';
import { onGlobe, type Pose, wrapGlobe } from './globe';
import { pictureOf, showPicture, spell } from './paint';
import { PreviewSampler } from './sampler';
import { createSpread } from './spread';
import { createViewButtons } from './view-buttons';

const side = 256;

/** The selected node, or else the output, large: to pan and zoom, with its range, its spread and the value pointed at. */
export function createLargePreview(editor: GraphEditor) {
  const { previewSettings, tool } = editor;
  const canvas = setAttributes(el('canvas'), { role: 'img', 'aria-label': 'Large preview' });
  const title = el('span', 'label');
  const reading = setAttributes(el('output'), { 'aria-label': 'Value', 'aria-live': 'off' });
  const views = createViewButtons(tool, previewSettings);
  const spread = createSpread();
  const screen = el('div', 'screen', canvas, el('div', 'legend', title, reading), views.element);
  const element = el('div', 'noise-preview', screen, spread.element);
  let pose: Pose = { spin: 0, tilt: 0.3, size: 0.94 };
  let picture: ImageData | undefined;
  let pointed: PointerEvent | undefined;

  const sampler = new PreviewSampler(editor, (samples) => {
    picture = pictureOf(samples, previewSettings);
    spread.show(samples, previewSettings.colors);
    draw();
    read();
  });

  /** A tile is shown beside copies of itself, where a seam would be seen. */
  const repeats = () => (sampler.samples?.area.shape === 'map' && sampler.samples.area.tile ? 2 : 1);

  function draw() {
    if (!picture) return;
    showPicture(canvas, sampler.samples?.area.shape === 'sphere' ? wrapGlobe(picture, pose, side) : picture, repeats());
  }

  /** Where the pointer is in the picture, from 0 to 1 across each copy of it. The canvas is square, and its box may not be. */
  function placeOf({ clientX, clientY }: MouseEvent) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const size = previewSettings.view === 'sphere' ? Math.min(width, height) : Math.max(width, height);
    const along = (from: number) => (from / size + 0.5) * repeats();
    return { u: along(clientX - left - width / 2), v: along(clientY - top - height / 2) };
  }

  function read() {
    const { area, values } = sampler.samples ?? {};
    const flat = pointed && placeOf(pointed);
    const place = flat && area?.shape === 'sphere' ? onGlobe(pose, 2 * flat.u - 1, 1 - 2 * flat.v) : flat;
    const lineAt = (share: number, count: number) => Math.floor(share * count) % count;
    const index =
      place && area && 'columns' in area
        ? lineAt(place.v, area.rows) * area.columns + lineAt(place.u, area.columns)
        : -1;
    const value = values?.[index];
    setText(reading, value === undefined ? '' : spell(value));
    spread.mark(value);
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
        if (previewSettings.view !== 'sphere')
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
    if (previewSettings.view !== 'sphere') {
      const { u, v } = placeOf(event);
      const span = Math.min(Math.max(previewSettings.span / wheelFactor(event), 1e-5), 1e6);
      previewSettings.center = [
        previewSettings.center[0] + ((u % 1) - 0.5) * (previewSettings.span - span),
        previewSettings.center[1] + ((v % 1) - 0.5) * (previewSettings.span - span),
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
      const name = open.titles.get(id);
      setText(title, !name ? 'No output' : id === open.graph.output ? `${name} · output` : name);
      views.refresh();
      spread.caption(previewSettings.view !== 'sphere' ? `${spell(previewSettings.span)} units wide` : 'unit sphere');
      setAttributes(screen, { 'data-shape': previewSettings.view });
      const columns = pose.size > 1.5 ? 4 * side : 2 * side;
      const { place, view, tiles } = previewSettings;
      const seen = `${place} ${view === 'sphere' ? columns : tiles}`;
      sampler.repaint();
      if (!sampler.isStale(open.previewed, id, seen)) return;
      const area =
        view === 'sphere' ? previewSettings.area(columns, columns / 2) : previewSettings.area(side, side, tiles);
      sampler.look(open.previewed, id, seen, area);
    },
  };
}

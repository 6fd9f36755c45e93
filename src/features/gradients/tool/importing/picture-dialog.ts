import type { ToolContext } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, type Widget } from 'midplay/editor/widgets';
import { toHex } from '../../color-spaces';
import type { PaletteStyle } from '../../formats/palette';
import { clamp } from '../../formats/source';
import { maxNameLength } from '../../kind';
import type { Aim } from './aim';
import { colorIn, keysAlong, type Spot } from './along-line';
import { type Draft, offer } from './offer';

/** A larger picture is read at this size. */
const maxSide = 2048;
const mostKeys = 64;
/** The room for the picture, in CSS pixels. One that is a thin strip is shown thicker. */
const room = { width: 500, height: 280, least: 48 };

type Ends = Record<'Start' | 'End', Spot>;

async function decode(file: File): Promise<{ canvas: HTMLCanvasElement; pixels: ImageData }> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  const canvas = el('canvas');
  const pen = canvas.getContext('2d');
  if (!bitmap || !pen) throw new Error(`${file.name} can’t be read as a picture. Save it again as PNG or JPEG.`);
  const scale = Math.min(maxSide / Math.max(bitmap.width, bitmap.height), 1);
  const { width, height } = Object.assign(canvas, {
    width: Math.ceil(bitmap.width * scale),
    height: Math.ceil(bitmap.height * scale),
  });
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { canvas, pixels: pen.getImageData(0, 0, width, height) };
}

/** A picture with a line on it. A drag draws the line afresh, or moves one of its ends. */
function createTracing(canvas: HTMLCanvasElement, pixels: ImageData, ends: Ends, onChange: () => void): Widget {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  const line = svg.appendChild(document.createElementNS(namespace, 'line'));
  const frame = el('div', '', setAttributes(canvas, { role: 'img', 'aria-label': 'Picture' }), svg);
  const scale = Math.min(room.width / canvas.width, room.height / canvas.height);
  const side = (length: number) => `${Math.max(length * scale, room.least)}px`;
  Object.assign(frame.style, { width: side(canvas.width), height: side(canvas.height), maxWidth: '100%' });
  if (scale >= 2) canvas.style.imageRendering = 'pixelated';

  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return [clamp((clientX - left) / width), clamp((clientY - top) / height)];
  }
  function change(moved: Partial<Ends>) {
    Object.assign(ends, moved);
    onChange();
  }
  const handles = (['Start', 'End'] as const).map((end) => {
    const handle = frame.appendChild(setAttributes(el('button'), { 'aria-label': `${end} of the line`, title: end }));
    handle.addEventListener('keydown', ({ key }) => {
      const [x, y] = ends[end];
      const by = (less: string, more: string) => (Number(key === more) - Number(key === less)) / 100;
      change({ [end]: [clamp(x + by('ArrowLeft', 'ArrowRight')), clamp(y + by('ArrowUp', 'ArrowDown'))] });
    });
    return { end, handle };
  });
  frame.addEventListener('pointerdown', (press) => {
    if (press.button !== 0) return;
    const held = handles.find(({ handle }) => handle === press.target)?.end;
    const start = spotOf(press);
    followDrag(frame, press, {
      move(event, [across, down]) {
        const [x, y] = spotOf(event);
        const straight: Spot = Math.abs(across) > Math.abs(down) ? [x, start[1]] : [start[0], y];
        const spot: Spot = event.shiftKey ? straight : [x, y];
        change(held ? { [held]: spot } : { Start: start, End: spot });
      },
    });
  });

  const percent = (share: number) => `${share * 100}%`;
  return {
    element: el('div', 'traced', frame),
    refresh() {
      const [x1, y1, x2, y2] = [...ends.Start, ...ends.End].map(percent);
      setAttributes(line, { x1, y1, x2, y2 });
      for (const { end, handle } of handles) {
        const [left, top] = ends[end].map(percent);
        Object.assign(handle.style, { left, top, background: toHex(colorIn(pixels, ends[end])) });
      }
    },
  };
}

/** Asks for a line on a picture, and makes a gradient of the colours along it. */
export async function offerPicture(tool: ToolContext, file: File, aim?: Aim): Promise<void> {
  const { canvas, pixels } = await decode(file);
  const { width, height } = pixels;
  const name = file.name.replace(/\.\w+$/, '').slice(0, maxNameLength) || 'Gradient';
  const ends: Ends = width >= height ? { Start: [0, 0.5], End: [1, 0.5] } : { Start: [0.5, 0], End: [0.5, 1] };
  // Palettes are shared as pictures with a pixel for each colour.
  const isPalette = width * height <= mostKeys;
  const form: { style: PaletteStyle; most: number } = isPalette
    ? { style: 'steps', most: mostKeys }
    : { style: 'blended', most: 16 };
  let known: { inputs: string; draft: Draft } | undefined;
  function draft() {
    const inputs = JSON.stringify([ends, form]);
    if (known?.inputs !== inputs)
      known = { inputs, draft: { name, keys: keysAlong(pixels, ends.Start, ends.End, form.style, form.most) } };
    return known.draft;
  }

  await offer(tool, aim, {
    title: `Gradient from “${file.name}”`,
    draft,
    form(parent) {
      const panel = parent.state(form);
      panel.note('Draw a line across the colours that you want. Shift keeps it level or upright.');
      panel.custom(createTracing(canvas, pixels, ends, tool.refresh));
      panel.choice('style', { label: 'As', options: { Blended: 'blended', Steps: 'steps' }, columns: 2 });
      panel.number('most', { label: 'Keys at most', min: 2, max: mostKeys, step: 1 });
    },
  });
}

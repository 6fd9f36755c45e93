import type { Gesture, Transaction } from 'midplay';
import type { Panel } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, setText } from 'midplay/editor/widgets';
import type { Texture } from 'pixi.js';
import { clamp } from '../../layout/placement';
import { type Borders, bordersOf, panelSlice } from '../../widgets/nine-slice';
import type { EditedHud } from '../edited-hud';
import { type Styled, styledAt } from '../edits/styling';
import { thumbnailOf } from '../edits/thumbnail';
import type { Records } from './fields';

const styles = /* css */ `
  .nine-slice > .origin { right: 0; }
  .nine-slice { position: relative; display: grid; justify-items: center; gap: 10px; padding: 10px 0 4px; }
  .nine-slice > div { position: relative; line-height: 0; background: repeating-conic-gradient(#ffffff1a 0 25%, #0000 0 50%) 0 0 / 12px 12px; }
  .nine-slice canvas { width: 100%; height: 100%; }
  .nine-slice > span { color: var(--muted); font-size: 11px; }
  .nine-slice [role='slider'] { position: absolute; touch-action: none; outline: none !important; }
  .nine-slice [role='slider']::before { content: ''; position: absolute; background: #5fd4ff; box-shadow: 0 0 0 1px #0009; }
  .nine-slice [role='slider']:is(:hover, :focus-visible)::before { background: var(--accent); }
  .nine-slice [aria-orientation='horizontal'] { top: -6px; bottom: -6px; width: 11px; margin: 0 -5px; cursor: ew-resize; }
  .nine-slice [aria-orientation='horizontal']::before { inset: 0 5px; }
  .nine-slice [aria-orientation='vertical'] { left: -6px; right: -6px; height: 11px; margin: -5px 0; cursor: ns-resize; }
  .nine-slice [aria-orientation='vertical']::before { inset: 5px 0; }
`;

const sides = ['left', 'top', 'right', 'bottom'] as const;
/** The most that the picture takes of the panel, in CSS pixels. */
const room = { width: 200, height: 150 };

/** Borders with one side moved, short of the opposite one. */
function withSide(borders: Borders, side: number, wanted: number, { width, height }: Texture): Borders {
  const most = (side % 2 ? height : width) - (borders[(side + 2) % 4] ?? 0) - 1;
  const at = (index: 0 | 1 | 2 | 3) => Math.round(index === side ? clamp(wanted, 0, most) : borders[index]);
  return [at(0), at(1), at(2), at(3)];
}

/** The texture itself, with a line to drag for each border that doesn't stretch. A panel has some until it is given its own. */
export function addNineSlice(hud: EditedHud, panel: Panel<Styled>, records: Records, isPanel: boolean): void {
  const { tool, runtime } = hud;
  tool.style(styles);
  const places = () => records.ids().map((id) => ({ kind: records.kind, id, path: ['borders'] }));
  const mark = tool.originMark('Nine-slice borders', places);
  const frame = el('div');
  const caption = el('span');

  function read(): { texture: Texture; borders: Borders } | undefined {
    const record = styledAt(hud, records, records.ids()[0] ?? '');
    const texture = record?.texture ? runtime.assets.texture(record.texture) : undefined;
    if (!record || !texture || texture.width < 2 || texture.height < 2) return undefined;
    const slice = record.slice ?? (isPanel ? panelSlice(texture) : 0);
    return { texture, borders: bordersOf({ ...record, slice }, texture) ?? [0, 0, 0, 0] };
  }
  const write = (borders: Borders) => (tx: Transaction) => {
    for (const { kind, id, path } of places()) tx.set(kind, id, path, borders);
  };

  const lines = sides.map((name, side) => {
    const axis = side % 2 ? 1 : 0;
    const sign = side < 2 ? 1 : -1;
    const orientation = axis ? 'vertical' : 'horizontal';
    const line = setAttributes(el('div'), {
      role: 'slider',
      tabindex: 0,
      'aria-orientation': orientation,
      'aria-label': `Nine-slice ${name}`,
      'aria-valuemin': 0,
    });
    line.addEventListener('pointerdown', (press) => {
      const from = read();
      if (!from || press.button !== 0) return;
      const pixel = from.texture.width / frame.getBoundingClientRect().width;
      let gesture: Gesture | undefined;
      followDrag(line, press, {
        move(_, by) {
          gesture ??= tool.begin('Change nine-slice');
          gesture.preview(
            write(withSide(from.borders, side, (from.borders[side] ?? 0) + sign * by[axis] * pixel, from.texture)),
          );
        },
        drop: () => gesture?.commit(),
        abort: () => gesture?.cancel(),
      });
    });
    line.addEventListener('keydown', (event) => {
      const now = read();
      const step = (axis ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight']).indexOf(event.key) * 2 - 1;
      if (!now || step < -1) return;
      event.preventDefault();
      const wanted = (now.borders[side] ?? 0) + sign * step * (event.shiftKey ? 10 : 1);
      tool.edit('Change nine-slice', write(withSide(now.borders, side, wanted, now.texture)));
    });
    return { line, name, axis };
  });

  let drawn: Texture | undefined;
  function refresh(): void {
    const now = read();
    mark.refresh();
    if (!now) return;
    const { texture, borders } = now;
    if (texture !== drawn) {
      const zoom = Math.min(room.width / texture.width, room.height / texture.height);
      Object.assign(frame.style, { width: `${texture.width * zoom}px`, height: `${texture.height * zoom}px` });
      frame.replaceChildren(thumbnailOf(runtime, texture, 2 * room.width), ...lines.map(({ line }) => line));
    }
    drawn = texture;
    for (const [side, { line, name, axis }] of lines.entries()) {
      const length = axis ? texture.height : texture.width;
      const border = borders[side] ?? 0;
      line.style[name] = `${(100 * border) / length}%`;
      setAttributes(line, { 'aria-valuenow': Math.round(border), 'aria-valuemax': length });
    }
    const isSliced = borders.some((border) => border > 0);
    setText(
      caption,
      isSliced
        ? `Nine-slice: ${borders.map(Math.round).join(' · ')}`
        : 'Drag an edge in, to keep a border from stretching',
    );
  }

  panel.custom(
    { element: el('div', 'nine-slice', mark.element, frame, caption), refresh },
    { when: () => read() !== undefined },
  );
  panel.number('borderScale', {
    label: 'Border scale',
    hint: 'How large the borders are drawn',
    min: 0.1,
    max: 8,
    when: () => read()?.borders.some((border) => border > 0) ?? false,
  });
}

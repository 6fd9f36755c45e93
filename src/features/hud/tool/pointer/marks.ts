import { el, setAttributes } from 'midplay/editor/widgets';
import { isEqual } from 'midplay/json';
import { anchorPoint, contains, frameOf, type Pair, type Rect } from '../../layout/placement';
import type { EditedHud, Piece } from '../edited-hud';
import { fallsOff } from '../warnings';
import type { Guide, Handle } from './snap';

/** What the pointer is up to. */
export interface Pointing {
  hovered?: string;
  guides?: readonly Guide[];
  marquee?: Rect;
}

interface Mark {
  readonly look: string;
  readonly rect: Rect;
  readonly label?: string;
  readonly style?: Readonly<Record<string, string>>;
}

export const handles = new Map<string, Handle>([
  ...([
    ['n', [0, -1]],
    ['s', [0, 1]],
    ['w', [-1, 0]],
    ['e', [1, 0]],
  ] as const),
  ...([
    ['nw', [-1, -1]],
    ['ne', [1, -1]],
    ['sw', [-1, 1]],
    ['se', [1, 1]],
  ] as const),
]);

const styles = /* css */ `
  .hud-marks { position: absolute; inset: 0; overflow: hidden; }
  .hud-marks > * { position: absolute; pointer-events: none; }
  .hud-marks [data-label]::after {
    content: attr(data-label); position: absolute; left: 50%; top: calc(100% + 7px); translate: -50%; padding: 1px 6px;
    border-radius: 4px; background: var(--surface); font-size: 11px; white-space: nowrap;
  }
  .hud-screen { outline: 1px solid #ffffff70; box-shadow: 0 0 0 200vmax #0b0d14c4; }
  .hud-safe { outline: 1px dashed #ffffff59; }
  .hud-notch { border-radius: 12px; background: #000; }
  .hud-grid { background: linear-gradient(#ffffff1f 1px, #0000 0), linear-gradient(90deg, #ffffff1f 1px, #0000 0); }
  .hud-group { outline: 1px dotted #ffffff4d; }
  .hud-off { outline: 1.5px solid var(--bad); background: #ff7d8826; }
  .hud-hovered { outline: 1px solid var(--accent); }
  .hud-selected { outline: 1.5px solid var(--accent); }
  .hud-marks .hud-selected::after { background: var(--accent); color: #261a06; }
  .hud-anchor { outline: 4px solid #5fd4ff; rotate: 45deg; }
  .hud-guide { outline: 0.5px solid #ff5fd2; }
  .hud-marquee { outline: 1px solid var(--accent); background: #ffb4541f; }
  .hud-marks > .hud-handle { box-sizing: content-box; margin: -5px; padding: 5px; pointer-events: auto; }
  .hud-handle::before { content: ''; position: absolute; inset: 1px; border: 1.5px solid var(--accent); border-radius: 2px; background: #fff; }
`;

const pointOf = ({ x, y, width, height }: Rect, [across, down]: Pair): Rect => ({
  x: x + across * width,
  y: y + down * height,
  width: 0,
  height: 0,
});

/** Draws the previewed screen, the selection and the guides over the game. Returns what brings them up to date. */
export function createMarks(hud: EditedHud): (pointing: Pointing) => void {
  const sheet = hud.tool.stage.appendChild(el('div', 'hud-marks'));
  hud.tool.style(styles);
  let drawn: unknown;
  return (pointing) => {
    const { x, y, zoom } = hud.preview;
    const [scaleX, scaleY] = hud.pageScale;
    const marks = [...screenMarks(hud), ...pieceMarks(hud, pointing)].map(({ look, rect, label = '', style }) => ({
      look,
      label,
      style: {
        left: `${(x + rect.x * zoom) * scaleX}px`,
        top: `${(y + rect.y * zoom) * scaleY}px`,
        width: `${rect.width * zoom * scaleX}px`,
        height: `${rect.height * zoom * scaleY}px`,
        ...style,
      },
    }));
    if (isEqual(marks, drawn)) return;
    drawn = marks;
    sheet.replaceChildren(
      ...marks.map(({ look, label, style }) => {
        const mark = el('div', `hud-${look}`);
        Object.assign(mark.style, style);
        return setAttributes(mark, look === 'handle' ? { 'data-handle': label } : { 'data-label': label || undefined });
      }),
    );
  };
}

function screenMarks({ preview, settings, scenes, scene: id }: EditedHud): Mark[] {
  const { screen, zoom } = preview;
  const { width, height, insets: { left = 0, top = 0 } = {} } = screen;
  const rect = { x: 0, y: 0, width, height };
  const scene = scenes.get(id ?? '');
  const name = scene ? `${scene.name} · ` : '';
  const marks: Mark[] = [{ look: 'screen', rect, label: `${name}${width} × ${height} · ${Math.round(zoom * 100)}%` }];
  const cell = settings.grid * zoom;
  if (cell >= 4) marks.push({ look: 'grid', rect, style: { backgroundSize: `${cell}px ${cell}px` } });
  if (scene && !isEqual(frameOf(scene, screen), rect)) marks.push({ look: 'safe', rect: frameOf(scene, screen) });
  if (left) marks.push({ look: 'notch', rect: { x: left / 5, y: height / 3, width: left * 0.6, height: height / 3 } });
  if (top) marks.push({ look: 'notch', rect: { x: width / 3, y: top / 5, width: width / 3, height: top * 0.6 } });
  return marks;
}

function pieceMarks(hud: EditedHud, { hovered, guides = [], marquee }: Pointing): Mark[] {
  const { shown, selected, movable } = hud;
  const { width, height } = hud.preview.screen;
  const outline = (look: string, pieces: Piece[]) => pieces.map(({ place }): Mark => ({ look, rect: place }));
  const marks = [
    ...outline(
      'group',
      shown.filter(({ element }) => element.type === 'group'),
    ),
    ...outline(
      'off',
      shown.filter((piece) => fallsOff(hud, piece)),
    ),
    ...outline(
      'hovered',
      shown.filter(({ id }) => id === hovered),
    ),
    ...guides.map(({ axis, at }) => ({
      look: 'guide',
      rect: axis ? { x: 0, y: at, width, height: 0 } : { x: at, y: 0, width: 0, height },
    })),
    ...(marquee ? [{ look: 'marquee', rect: marquee }] : []),
  ];
  const [only] = selected.length === 1 ? movable : [];
  if (!only)
    return [
      ...marks,
      ...outline(
        'selected',
        selected.filter((piece) => shown.includes(piece)),
      ),
    ];
  const { place, element } = only;
  const anchor = pointOf(place.outer, anchorPoint(element.anchor));
  // A new element stands on its anchor, whose mark would cover its text.
  const isCovering = element.anchor === 'center' && contains(place, anchor.x, anchor.y);
  return [
    ...marks,
    ...(isCovering ? [] : [{ look: 'anchor', rect: anchor }]),
    { look: 'selected', rect: place, label: `${Math.round(place.width)} × ${Math.round(place.height)}` },
    ...[...handles].map(([label, [x, y]]) => ({
      look: 'handle',
      label,
      rect: pointOf(place, [(x + 1) / 2, (y + 1) / 2]),
      style: { cursor: `${label}-resize` },
    })),
  ];
}

import { el, setAttributes } from 'midplay/editor/widgets';
import { isEqual } from 'midplay/json';
import { follows, scrolls } from '../../kind';
import { anchorPoint, contains, frameOf, type Pair, type Rect } from '../../layout/placement';
import type { ShownElement } from '../../view/shown';
import { type EditedHud, elementItem } from '../edited-hud';
import { ownScreen } from '../screens';
import { fallen, fallsOff, overflowing, reachOf } from '../warnings';
import { distanceMarks } from './distances';
import { arrowMarks, orderMarks } from './focus-order';
import { around, handles, isInView, type Mark, type Pointing, pointOf, turnOf } from './mark';
import { styles } from './styles';

/** Returns what draws marks on a layer of their own, if they differ from those that are there. */
function createLayer({ tool, lens }: EditedHud): (marks: readonly Mark[]) => void {
  const layer = tool.stage.appendChild(el('div', 'hud-marks'));
  let drawn: unknown;
  return (marks) => {
    const place = lens.placer();
    const boxes = marks.map(({ look, rect, label = '', style }) => ({
      look,
      label,
      style: { ...place(rect), ...style },
    }));
    if (isEqual(boxes, drawn)) return;
    drawn = boxes;
    layer.replaceChildren(
      ...boxes.map(({ look, label, style }) => {
        const mark = el('div', `hud-${look}`);
        Object.assign(mark.style, style);
        return setAttributes(mark, look === 'handle' ? { 'data-handle': label } : { 'data-label': label || undefined });
      }),
    );
  };
}

/** Draws the previewed screen, the selection and the guides over the game. Returns what brings them up to date. */
export function createMarks(hud: EditedHud): (pointing: Pointing) => void {
  const { tool, lens, settings } = hud;
  tool.style(styles);
  const holdsAlt = tool.hold({
    name: 'hud.measure',
    label: 'Show distances, while held',
    keys: ['AltLeft', 'AltRight'],
  });
  // The marks of all that stands still are many, so a drag leaves them alone.
  const drawStill = createLayer(hud);
  const drawLive = createLayer(hud);
  const drawOrder = createLayer(hud);
  let surveyed: unknown;
  return (pointing) => {
    const inputs = [hud.survey, lens.framing, lens.pageScale];
    const reach = settings.showsFocus && tool.document.gestureId === undefined ? reachOf(hud) : undefined;
    if (!isEqual(inputs, surveyed)) {
      drawStill([...screenMarks(hud), ...stillMarks(hud)]);
      drawOrder(reach ? orderMarks(reach) : []);
    }
    surveyed = inputs;
    const isMeasuring = holdsAlt() || settings.showsDistances;
    // The selection's size would lie under these.
    const hush = (mark: Mark) => (mark.look === 'selected' && (isMeasuring || reach) ? { ...mark, label: '' } : mark);
    drawLive([
      ...pointerMarks(hud, pointing),
      ...selectionMarks(hud).map(hush),
      ...(reach ? arrowMarks(hud, reach, pointing.hovered) : []),
      ...(isMeasuring ? distanceMarks(hud, pointing.hovered) : []),
    ]);
  };
}

function screenMarks({ preview: { screen }, lens, settings, scenes, scene: id }: EditedHud): Mark[] {
  const { zoom } = lens.framing;
  const { width, height, insets: { left = 0, top = 0 } = {} } = screen;
  const rect = { x: 0, y: 0, width, height };
  const scene = scenes.get(id ?? '');
  const label = `${scene ? `${scene.name} · ` : ''}${width} × ${height} · ${Math.round(zoom * 100)}%`;
  const marks: Mark[] = [{ look: settings.screen === ownScreen ? 'screen hud-whole' : 'screen', rect, label }];
  const cell = settings.grid * zoom;
  if (cell >= 4) marks.push({ look: 'grid', rect, style: { backgroundSize: `${cell}px ${cell}px` } });
  if (scene && !isEqual(frameOf(scene, screen), rect)) marks.push({ look: 'safe', rect: frameOf(scene, screen) });
  if (left) marks.push({ look: 'notch', rect: { x: left / 5, y: height / 3, width: left * 0.6, height: height / 3 } });
  if (top) marks.push({ look: 'notch', rect: { x: width / 3, y: top / 5, width: width / 3, height: top * 0.6 } });
  return marks;
}

/** What has no picture, and what is amiss. */
function faultMarks(hud: EditedHud, shown: ShownElement, isOff: boolean): Mark[] {
  const looks = [
    (shown.element.type === 'group' || scrolls(shown.element)) && 'group',
    isOff && 'off',
    overflowing(hud).has(shown.id) && shown.node.overflows && 'overflow',
  ];
  return looks.flatMap((look) => (look && isInView(shown) ? around(shown, look) : []));
}

function stillMarks(hud: EditedHud): Mark[] {
  const { tool } = hud;
  const isDragged = (shown?: ShownElement): boolean =>
    shown !== undefined && (tool.selection.has(elementItem(shown.id)) || isDragged(shown.parent));
  const isInDrag = tool.document.gestureId !== undefined;
  const off = new Set(fallen(hud).map(({ id }) => id));
  const still = hud.drawn.filter(
    (shown) => !tool.selection.has(elementItem(shown.id)) && !(isInDrag && isDragged(shown)),
  );
  return still.flatMap((shown) => faultMarks(hud, shown, off.has(shown.id)));
}

function pointerMarks({ preview, runtime }: EditedHud, { hovered = '', guides = [], marquee }: Pointing): Mark[] {
  const { width, height } = preview.screen;
  return [
    ...runtime.find(hovered).flatMap((shown) => (isInView(shown) ? around(shown, 'hovered') : [])),
    ...guides.map(({ axis, at }) => ({
      look: 'guide',
      rect: axis ? { x: 0, y: at, width, height: 0 } : { x: at, y: 0, width: 0, height },
    })),
    ...(marquee ? [{ look: 'marquee', rect: marquee }] : []),
  ];
}

function selectionMarks(hud: EditedHud): Mark[] {
  const { selected, movable, runtime } = hud;
  const hasHandles = selected.length === 1 && movable.length === 1;
  return selected.flatMap((piece) => {
    const all = runtime.find(piece.id);
    const [first = all[0], ...repeats] = all.filter(isInView);
    if (!first) return [];
    return [
      ...faultMarks(hud, first, fallsOff(hud, piece)),
      ...repeats.map((shown) => around(shown, 'repeat')),
      ...(hasHandles ? handleMarks(first) : [around(first, 'selected')]),
    ];
  });
}

function handleMarks(shown: ShownElement): Mark[] {
  const { place, element, warp, outerWarp, following } = shown;
  const on = (share: Pair): Rect => ({ ...pointOf(place, share), ...warp.apply(pointOf(place, share)) });
  const own = pointOf(place.outer, anchorPoint(element.anchor));
  const anchor = { ...own, ...outerWarp.apply({ x: own.x + following.x, y: own.y + following.y }) };
  // A new element stands on its anchor, whose mark would cover its text.
  const isCovering = (element.anchor === 'center' || follows(element)) && contains(shown.bounds, anchor.x, anchor.y);
  const size = `${Math.round(place.width)} × ${Math.round(place.height)}`;
  return [
    ...(isCovering ? [] : [{ look: 'anchor', rect: anchor }]),
    around(shown, 'selected', element.rotation ? `${size} · ${element.rotation}°` : size),
    { look: 'handle', label: 'turn', rect: on([0.5, 0]), style: turnOf(shown) },
    ...[...handles].map(([label, [x, y]]) => ({
      look: 'handle',
      label,
      rect: on([(x + 1) / 2, (y + 1) / 2]),
      style: { cursor: `${label}-resize`, ...turnOf(shown) },
    })),
  ];
}

import type { Gesture } from 'midplay';
import { type Drag, followDrag } from 'midplay/editor/widgets';
import { hudElementKind } from '../../kind';
import { contains, flowAxis, frameOf, type Pair, type Rect } from '../../layout/placement';
import { flatten } from '../../layout/tree';
import { ancestorsOf, type EditedHud, elementItem, type Piece, sceneItem } from '../edited-hud';
import { encloses, enclosing, pairOf, shifted } from '../edits/fit';
import { nextInLine, reorder, siblingsOf } from '../edits/structure';
import { handles, type Pointing } from './marks';
import { type Handle, resized, snap } from './snap';

/** How near a guide attracts, in the page's pixels. */
const snapReach = 5;

/** Picks, moves and resizes elements on the screen itself. Returns what the pointer is up to, kept current. */
export function followPointer(hud: EditedHud): Pointing {
  const { tool } = hud;
  const { stage, selection } = tool;
  const pointing: Pointing = {};

  function locate({ clientX, clientY }: MouseEvent): Pair {
    const { left, top } = stage.getBoundingClientRect();
    const { x, y, zoom } = hud.preview;
    const [scaleX, scaleY] = hud.pageScale;
    return [((clientX - left) / scaleX - x) / zoom, ((clientY - top) / scaleY - y) / zoom];
  }

  const isBackdrop = ({ element }: Piece) => element.stretch === 'screen';
  const isSelected = ({ id }: Piece) => selection.has(elementItem(id));

  /** What is under the pointer, from the outermost that the selection hasn't gone into to the innermost. */
  function pick(event: MouseEvent): Piece[] {
    const under = hud.shown.filter((piece) => !hud.isLocked(piece) && contains(piece.place, ...locate(event)));
    // A group has no picture, so whatever shows through it comes first.
    const top = under.findLast((piece) => piece.element.type !== 'group' && !isBackdrop(piece)) ?? under.at(-1);
    if (!top) return [];
    const entered = new Set(hud.selected.flatMap(ancestorsOf).map(({ id }) => id));
    const outer = ancestorsOf(top).flatMap(({ id }) => (entered.has(id) ? [] : (hud.pieces.get(id) ?? [])));
    return [...outer.filter((piece) => !hud.isLocked(piece) && !isBackdrop(piece)), top];
  }

  function transform(press: PointerEvent, handle?: Handle): Drag {
    hud.refresh();
    const { movable, preview, settings } = hud;
    const from = enclosing(movable.map(({ place }) => place));
    const moving = new Set(flatten(movable).map(({ id }) => id));
    const scene = hud.scenes.get(hud.scene ?? '');
    const rects = [
      ...(scene ? [frameOf(scene, preview.screen)] : []),
      ...movable.map(({ place }) => place.outer),
      ...hud.shown.filter(({ id }) => !moving.has(id)).map(({ place }) => place),
    ];
    const [only] = movable.length === 1 && !handle ? movable : [];
    const lineAxis = flowAxis(only?.parent?.element);
    const line = only ? siblingsOf(hud, only).flatMap(({ id }) => hud.pieces.get(id) ?? []) : [];
    const start = locate(press);
    let gesture: Gesture | undefined;
    const end = (how: 'commit' | 'cancel') => () => {
      pointing.guides = [];
      gesture?.[how]();
    };

    return {
      drop: end('commit'),
      abort: end('cancel'),
      move(event) {
        gesture ??= tool.begin(handle ? 'Resize' : 'Move');
        const now = locate(event);
        if (only && lineAxis !== undefined) {
          const others = line.filter(({ id }) => id !== only.id);
          const ids = line.map(({ id }) => id);
          const next = nextInLine(others, lineAxis, now[lineAxis]);
          return gesture.preview((tx) => reorder(tx, hudElementKind, ids, [only.id], next));
        }
        const pulled = pairOf((axis) => Math.round(now[axis] - start[axis]));
        const stillAxis = event.shiftKey && !handle ? Number(Math.abs(pulled[0]) > Math.abs(pulled[1])) : undefined;
        const targets = { rects, reach: snapReach / preview.zoom, grid: settings.grid };
        const snapped =
          settings.snaps !== tool.invertsSnap ? snap(from, pulled, handle, targets) : { by: pulled, guides: [] };
        const by = pairOf((axis) => (axis === stillAxis ? 0 : snapped.by[axis]));
        pointing.guides = snapped.guides.filter(({ axis }) => axis !== stillAxis);
        gesture.preview((tx) => {
          for (const piece of movable)
            hud.put(tx, piece, handle ? resized(from, handle, by, event.shiftKey) : shifted(piece.place, by));
        });
      },
    };
  }

  function marquee(press: PointerEvent, backdrop?: Piece): Drag {
    const before = press.shiftKey ? selection.items : [];
    function corner(event: MouseEvent): Rect {
      const [x, y] = locate(event);
      return { x, y, width: 0, height: 0 };
    }
    const end = () => {
      pointing.marquee = undefined;
    };
    return {
      drop: end,
      abort: end,
      click(event) {
        // A plain click is the way to the scene's own settings, so it takes Shift to reach the world behind.
        const behind = press.shiftKey && !backdrop ? tool.pickInWorld(event) : undefined;
        if (behind) selection.toggle(behind);
        else selection.set(backdrop ? [elementItem(backdrop.id)] : hud.scene ? [sceneItem(hud.scene)] : []);
      },
      move(event) {
        const box = enclosing([corner(press), corner(event)]);
        const caught = new Set(
          hud.shown.filter((piece) => !hud.isLocked(piece) && encloses(box, piece.place)).map(({ id }) => id),
        );
        const outermost = [...caught].filter((id) => !caught.has(hud.pieces.get(id)?.parent?.id ?? ''));
        pointing.marquee = box;
        selection.set([...before, ...outermost.map(elementItem)]);
        tool.refresh();
      },
    };
  }

  function dragFor(press: PointerEvent): Drag {
    const handle = press.target instanceof HTMLElement ? handles.get(press.target.dataset.handle ?? '') : undefined;
    if (handle) return transform(press, handle);
    const [target, inner] = pick(press);
    if (!target || isBackdrop(target)) return marquee(press, target);
    if (press.shiftKey || press.ctrlKey || press.metaKey) {
      const others = hud.selected.filter(({ id }) => id !== target.id);
      const click = () =>
        selection.set([...others, ...(isSelected(target) ? [] : [target])].map(({ id }) => elementItem(id)));
      return { ...(isSelected(target) && transform(press)), click };
    }
    const next = isSelected(target) && hud.selected.length === 1 ? (inner ?? target) : target;
    if (!isSelected(target)) selection.set([elementItem(target.id)]);
    return { ...transform(press), click: () => selection.set([elementItem(next.id)]) };
  }

  stage.addEventListener('pointerdown', (press) => {
    // The right-click menu is for what it is opened on.
    const [under] = press.button === 2 ? pick(press) : [];
    if (under && !isSelected(under)) selection.set([elementItem(under.id)]);
    if (press.button !== 0 || press.altKey) return;
    press.stopPropagation();
    pointing.hovered = undefined;
    followDrag(stage, press, dragFor(press));
  });
  stage.addEventListener('pointermove', (event) => {
    const hovered = event.buttons ? undefined : pick(event)[0]?.id;
    if (hovered !== pointing.hovered) tool.refresh();
    pointing.hovered = hovered;
  });
  return pointing;
}

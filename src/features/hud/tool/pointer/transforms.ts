import type { Gesture, Transaction } from 'midplay';
import type { Drag } from 'midplay/editor/widgets';
import type { Matrix } from 'pixi.js';
import { follows, hudElementKind } from '../../kind';
import { flowAxis, middleOf, type Pair, type Rect } from '../../layout/placement';
import { flatten } from '../../layout/tree';
import type { ShownElement } from '../../view/shown';
import type { EditedHud } from '../edited-hud';
import { enclosing, pairOf, shifted } from '../edits/fit';
import { nextInLine, reorder, siblingsOf } from '../edits/structure';
import type { Pointing } from '../marks/mark';
import type { Piece } from '../pieces';
import { type Handle, resized, SnapLines, snap } from './snap';

/** How near a guide attracts, in the page's pixels. */
const snapReach = 5;
/** In degrees. */
const angleStep = 15;

/** A move on the screen, in the space that a matrix takes there. */
function moveWithin({ a, b, c, d }: Matrix, [x, y]: Pair): Pair {
  const area = a * d - b * c;
  return [(d * x - c * y) / area, (a * y - b * x) / area];
}

/** A selected piece, and how it was drawn as the drag began. */
interface Held {
  readonly piece: Piece;
  readonly bounds: Rect;
  readonly warp: Matrix;
  readonly outerWarp: Matrix;
}

/** What a drag makes of the records, given where the pointer is on the screen. */
type Step = (now: Pair, event: PointerEvent) => (tx: Transaction) => void;

function hold({ movable, runtime }: EditedHud): Held[] {
  return movable.flatMap((piece) => {
    const [shown] = runtime.find(piece.id);
    return shown ? { piece, bounds: shown.bounds, warp: shown.warp, outerWarp: shown.outerWarp } : [];
  });
}

/** The edges and centres of all that stands still. */
function linesAround(hud: EditedHud, held: readonly Held[]): SnapLines {
  const moving = new Set(flatten(held.map(({ piece }) => piece)).map(({ id }) => id));
  const isStill = ({ id }: ShownElement) => !moving.has(id);
  const isPlain = ({ outerWarp: { a, b, tx, ty } }: Held) => a === 1 && b === 0 && tx === 0 && ty === 0;
  return new SnapLines([
    ...hud.runtime.shown.map(({ placer }) => placer.frame),
    ...held.filter(isPlain).map(({ piece }) => piece.place.outer),
    ...hud.drawn.filter(isStill).map(({ bounds }) => bounds),
  ]);
}

function reordering(hud: EditedHud, { piece, outerWarp }: Held, axis: 0 | 1): Step {
  const line = siblingsOf(hud, piece).flatMap(({ id }) => hud.pieces.get(id) ?? []);
  const others = line.filter(({ id }) => id !== piece.id);
  const ids = line.map(({ id }) => id);
  return ([x, y]) => {
    const next = nextInLine(others, axis, outerWarp.applyInverse({ x, y })[axis ? 'y' : 'x']);
    return (tx) => reorder(tx, hudElementKind, ids, [piece.id], next);
  };
}

/** It turns and is scaled about its middle, so that has to move for the side that isn't held to stay. */
function resize({ piece: { place }, warp, outerWarp }: Held, handle: Handle, by: Pair, keepsShape: boolean): Rect {
  const rect = resized(place, handle, moveWithin(warp, by), keepsShape);
  const [x, y] = pairOf((axis) => middleOf(rect, axis) - middleOf(place, axis));
  const moved = moveWithin(outerWarp, [warp.a * x + warp.c * y, warp.b * x + warp.d * y]);
  return shifted(rect, [moved[0] - x, moved[1] - y]);
}

function moving(hud: EditedHud, held: readonly Held[], start: Pair, pointing: Pointing, handle?: Handle): Step {
  const { tool, settings, lens } = hud;
  const from = enclosing(held.map(({ bounds }) => bounds));
  const lines = linesAround(hud, held);
  const isTurned = handle && held.some(({ warp }) => warp.b !== 0 || warp.a < 0);
  return (now, { shiftKey }) => {
    const pulled = pairOf((axis) => Math.round(now[axis] - start[axis]));
    const stillAxis = shiftKey && !handle ? Number(Math.abs(pulled[0]) > Math.abs(pulled[1])) : undefined;
    const targets = { lines, reach: snapReach / lens.framing.zoom, grid: settings.grid };
    const snaps = settings.snaps !== tool.invertsSnap && !isTurned;
    const snapped = snaps ? snap(from, pulled, handle, targets) : { by: pulled, guides: [] };
    const by = pairOf((axis) => (axis === stillAxis ? 0 : snapped.by[axis]));
    pointing.guides = snapped.guides.filter(({ axis }) => axis !== stillAxis);
    return (tx) => {
      for (const each of held) {
        const { piece, outerWarp } = each;
        hud.put(
          tx,
          piece,
          handle ? resize(each, handle, by, shiftKey) : shifted(piece.place, moveWithin(outerWarp, by)),
        );
      }
    };
  };
}

function turning({ tool, settings }: EditedHud, { piece, bounds }: Held, start: Pair): Step {
  const angleOf = ([x, y]: Pair) => (Math.atan2(y - middleOf(bounds, 1), x - middleOf(bounds, 0)) * 180) / Math.PI;
  return (now, { shiftKey }) => {
    const free = ((piece.element.rotation + angleOf(now) - angleOf(start) + 3780) % 360) - 180;
    const isNearSquare = settings.snaps !== tool.invertsSnap && Math.abs(free - Math.round(free / 45) * 45) < 3;
    const step = shiftKey || isNearSquare ? angleStep : 1;
    return (tx) => tx.change(hudElementKind, piece.id, { rotation: Math.round(free / step) * step + 0 });
  };
}

/** Moves, resizes or turns the selection for as long as a press is dragged. */
export function transform(hud: EditedHud, press: PointerEvent, pointing: Pointing, grip?: Handle | 'turn'): Drag {
  const start = hud.lens.locate(press);
  let drag: { readonly gesture: Gesture; readonly step: Step } | undefined;

  function stepFor(held: readonly Held[]): Step {
    const [only] = held.length === 1 ? held : [];
    if (grip === 'turn') return only ? turning(hud, only, start) : () => () => {};
    const parent = only && !grip && !follows(only.piece.element) ? only.piece.parent?.element : undefined;
    const axis = parent?.type === 'list' ? undefined : flowAxis(parent);
    return only && axis !== undefined ? reordering(hud, only, axis) : moving(hud, held, start, pointing, grip);
  }

  const end = (how: 'commit' | 'cancel') => () => {
    pointing.guides = [];
    drag?.gesture[how]();
  };
  return {
    drop: end('commit'),
    abort: end('cancel'),
    move(event) {
      if (!drag) hud.refresh();
      drag ??= {
        step: stepFor(hold(hud)),
        gesture: hud.tool.begin(grip === 'turn' ? 'Turn' : grip ? 'Resize' : 'Move'),
      };
      drag.gesture.preview(drag.step(hud.lens.locate(event), event));
    },
  };
}

import { newId, type Vec3 } from 'midplay';
import type { Command } from 'midplay/editor/shell';
import type { Mode, Pen, Pointer } from 'midplay/editor/viewport';
import type { ParentEditing } from 'midplay/world/tool';
import { curveKind, type Shape } from '../../kind';
import { type CurvesToolState, colorOf, itemOf, writeKnotsIn } from '../state';
import { lineUnder } from './curve-body';
import { extended, nearestOnSegments, tuple, withClosed, withKnotInserted } from './knots';
import { outlineOf } from './outline';
import { lineColors } from './paint';

/** How near, in CSS pixels, a click must be to a knot to mean that knot. */
const knotReach = 12;

/** Adds a knot with each click: to one end of a curve, or to a new curve, which exists once it has two. */
class Drawing implements Mode {
  #first: Shape = { closed: false, knots: [] };
  /** What all the knots so far are in. A new curve joins that, as a prop would. */
  #holder: ReturnType<ParentEditing['parentAt']>;
  readonly #isOfNewCurve;

  constructor(
    private readonly state: CurvesToolState,
    private id?: string,
    private readonly from: 'start' | 'end' = 'end',
  ) {
    this.#isOfNewCurve = id === undefined;
  }

  get #shape(): Shape {
    return (this.id === undefined ? undefined : this.state.runtime.framed.get(this.id)) ?? this.#first;
  }

  hint(): string {
    const { length } = this.#shape.knots;
    if (length < 2) return 'Click the ground to add knots. Shift-click makes a sharp corner.';
    return `Click to add knots, or Shift-click for corners. Click the last again to finish${length > 2 ? ', or the first to close the loop' : ''}.`;
  }

  click(pointer: Pointer): void {
    const { tool, viewport } = this.state;
    const next = this.#next(pointer);
    if (next === 'finish') viewport.mode = undefined;
    else if (!next) tool.notify('There is no ground there. Click below the horizon.');
    else if (next.knots.length < 2) {
      this.#first = next;
      this.#holder = this.state.parents.parentAt(pointer);
    } else {
      const holder = next.closed ? this.#holder : this.#holderAfter(pointer);
      const isNew = this.#shape === this.#first;
      const id = isNew || this.id === undefined ? newId() : this.id;
      const isMade = tool.edit(isNew ? 'Draw curve' : next.closed ? 'Close curve' : 'Add knot', (tx) => {
        if (isNew) tx.add(curveKind, id, { name: `Curve ${tool.document.ids(curveKind).length + 1}` });
        if (next.closed) tx.change(curveKind, id, { closed: true });
        if (!this.#isOfNewCurve) return this.state.writeKnots(tx, id, next.knots);
        tx.set(curveKind, id, ['parent'], holder && { kind: holder.parent.kind.name, id: holder.parent.id });
        writeKnotsIn(tx, id, next.knots, holder?.matrix);
      });
      if (!isMade) return;
      this.id = id;
      this.#holder = holder;
      tool.selection.set([itemOf(id)]);
      if (next.closed) viewport.mode = undefined;
    }
  }

  paint(pen: Pen): void {
    const { pointer } = this.state.viewport;
    const next = pointer && this.#next(pointer);
    if (this.#shape === this.#first)
      for (const { position } of this.#first.knots) pen.dot(position, { color: colorOf(0), label: '1' });
    if (!next || next === 'finish') return;
    pen.line(outlineOf(next), { color: lineColors.selected, dashed: true });
    const [tip, tail] = this.#ends(next);
    if (next.closed && tail) pen.text(tail, 'Close the loop');
    else if (tip) pen.dot(tip, { color: lineColors.selected, size: 4 });
  }

  #holderAfter(pointer: Pointer) {
    const [before, now] = [this.#holder, this.state.parents.parentAt(pointer)];
    return before?.parent.kind === now?.parent.kind && before?.parent.id === now?.parent.id ? before : undefined;
  }

  /** The end being drawn from, then the other. */
  #ends({ knots }: Shape): (Vec3 | undefined)[] {
    const ends = [knots.at(-1)?.position, knots[0]?.position];
    return this.from === 'end' ? ends : ends.reverse();
  }

  /** What a click there would make. */
  #next(pointer: Pointer): Shape | 'finish' | undefined {
    const { viewport, space } = this.state;
    const shape = this.#shape;
    const [isOnTip, isOnTail] = this.#ends(shape).map((end) => {
      const at = end && viewport.project(space.toWorld(end));
      return at && Math.hypot(at[0] - pointer.x, at[1] - pointer.y) < knotReach;
    });
    if (isOnTip) return 'finish';
    if (isOnTail && shape.knots.length > 2) return { closed: true, knots: withClosed(shape, true) };
    const position = this.state.groundAt(pointer);
    return (
      position && { closed: false, knots: extended(shape, this.from, position, pointer.shiftKey ? 'free' : 'auto') }
    );
  }
}

/** The commands that add knots by clicking. */
export function addDrawing(state: CurvesToolState): Record<'draw' | 'insert' | 'extendStart' | 'extendEnd', Command> {
  const { tool, viewport, space } = state;
  const pointUnder = ({ ray }: Pointer) => (state.id === undefined ? undefined : lineUnder(state, state.id, ray));
  const inserting: Mode = {
    hint: () => 'Click the curve to insert a knot. Its shape stays as it is.',
    click(pointer) {
      const { id, curve } = state;
      const point = pointUnder(pointer);
      const place = curve && point && nearestOnSegments(curve, tuple(point.own));
      if (id === undefined || !place) return;
      state.reshape('Insert knot', (shape) => withKnotInserted(shape, place.segment, place.t));
      tool.selection.set([itemOf(id, { index: place.segment + 1 })]);
      viewport.mode = undefined;
    },
  };

  tool.onUpdate(() => {
    if (viewport.mode === inserting && !state.curve) viewport.mode = undefined;
  });
  viewport.draw((worldPen) => {
    const { mode, pointer } = viewport;
    const pen = space.pen(worldPen);
    if (mode instanceof Drawing) mode.paint(pen);
    const point = mode === inserting && pointer && pointUnder(pointer);
    if (point) pen.dot(point.shown, { label: '+', color: '#f4f6ff' });
  });

  const start = (mode: Mode) => {
    viewport.mode = mode;
  };
  const extend = (name: string, label: string, keys: string, end: 'start' | 'end') =>
    tool.command({
      ...{ name, label, keys, hint: `Click to add knots at the ${end}` },
      disabled: () => state.cannotShape() || (state.curve?.closed && 'A closed curve has no ends.'),
      run: () => start(new Drawing(state, state.id, end)),
    });
  return {
    draw: tool.command({
      name: 'curves.draw',
      label: 'Draw curve',
      keys: 'KeyN',
      icon: 'M2 13C3 5 8 4 9 7.5s3 2 5-4.5',
      disabled: () => tool.cannotAdd(curveKind),
      pressed: () => viewport.mode instanceof Drawing,
      run() {
        tool.selection.set([]);
        start(new Drawing(state));
      },
    }),
    insert: tool.command({
      name: 'curves.insertKnot',
      label: 'Insert knot',
      keys: 'KeyI',
      disabled: state.cannotShape,
      pressed: () => viewport.mode === inserting,
      run: () => start(inserting),
    }),
    extendStart: extend('curves.extendStart', 'Extend start', 'Shift+KeyJ', 'start'),
    extendEnd: extend('curves.extendEnd', 'Extend end', 'KeyJ', 'end'),
  };
}

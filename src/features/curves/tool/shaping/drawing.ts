import { newId, type Vec3 } from 'midplay';
import type { Command } from 'midplay/editor/shell';
import { type Curve, type CurveInput, curveKind, type Shape } from '../../kind';
import {
  type CurveEditing,
  type CurvePen,
  colorOf,
  type Holder,
  itemOf,
  type Mode,
  type Pointer,
  type Step,
} from '../editing';
import { nearestOnSegments, withClosed, withKnotInserted } from './knots';
import { lineColors } from './paint-points';
import { pointsAlong } from './points';

/** How near, in CSS pixels, a click must be to a knot to mean that knot. */
const knotReach = 12;

/** What a new curve starts as. */
export interface Preset {
  /** It is named by this and a number. */
  readonly noun: string;
  readonly fields: CurveInput;
}

const plainCurve: Preset = { noun: 'Curve', fields: {} };

/** Adds a knot with each click: to one end of a curve, or to a new curve, which exists once it has two. */
class Drawing implements Mode {
  #first: Curve;
  /** What all the knots so far are in. A new curve joins that, as a prop would. */
  #holder: Holder | undefined;
  readonly #isOfNewCurve;

  constructor(
    private readonly state: CurveEditing,
    readonly preset: Preset,
    private id?: string,
    private readonly from: 'start' | 'end' = 'end',
  ) {
    this.#isOfNewCurve = id === undefined;
    this.#first = curveKind.parse(preset.fields);
  }

  get #shape(): Curve {
    return (this.id === undefined ? undefined : this.state.runtime.framed.get(this.id)) ?? this.#first;
  }

  hint(): string {
    const { length } = this.#shape.knots;
    if (length < 2) return this.state.drawingAdvice;
    return `Click to add knots, or Shift-click for corners. Click the last again to finish${length > 2 ? ', or the first to close the loop' : ''}.`;
  }

  click(pointer: Pointer): void {
    const { tool, viewport } = this.state;
    const next = this.#next(pointer);
    if (next === 'finish') viewport.mode = undefined;
    else if (!next) tool.notify('There is no ground there. Click below the horizon.');
    else if (next.knots.length < 2) {
      this.#first = { ...this.#first, knots: next.knots };
      this.#holder = this.state.holderAt(pointer);
    } else {
      const holder = next.closed ? this.#holder : this.#holderAfter(pointer);
      const isNew = this.#shape === this.#first;
      const id = isNew || this.id === undefined ? newId() : this.id;
      const { noun, fields } = this.preset;
      const footing = { closed: next.closed, base: this.state.runtime.framed.baseOf(this.#shape.terrain) };
      const isFinished = next.closed || next.isLast;
      const isMade = tool.edit(
        isNew ? `Draw ${noun.toLowerCase()}` : next.closed ? 'Close curve' : 'Add knot',
        (tx) => {
          if (isNew) tx.add(curveKind, id, { ...fields, name: `${noun} ${tool.document.ids(curveKind).length + 1}` });
          if (next.closed) tx.change(curveKind, id, { closed: true });
          if (!this.#isOfNewCurve) return this.state.writeKnots(tx, id, next.knots, footing);
          tx.set(curveKind, id, ['parent'], holder && { kind: holder.parent.kind.name, id: holder.parent.id });
          this.state.writeKnots(tx, id, next.knots, { ...footing, toStored: holder?.toStored });
        },
      );
      if (!isMade) return;
      this.id = id;
      this.#holder = holder;
      tool.selection.set([itemOf(id)]);
      if (isFinished) viewport.mode = undefined;
    }
  }

  paint(pen: CurvePen): void {
    const { pointer } = this.state.viewport;
    const next = pointer && this.#next(pointer);
    if (this.#shape === this.#first)
      for (const { position } of this.#first.knots) pen.dot(position, { color: colorOf(0), label: '1' });
    if (!next || next === 'finish') return;
    pen.line(pointsAlong(next), { color: lineColors.selected, dashed: true });
    const [tip, tail] = this.#ends(next);
    if (next.closed && tail) pen.text(tail, 'Close the loop');
    else if (tip) pen.dot(tip, { color: lineColors.selected, size: 4 });
    if (tip && next.target !== undefined) pen.text(tip, `Snap to “${this.state.tool.titleOf(itemOf(next.target))}”`);
  }

  #holderAfter(pointer: Pointer) {
    const [before, now] = [this.#holder, this.state.holderAt(pointer)];
    return before?.parent.kind === now?.parent.kind && before?.parent.id === now?.parent.id ? before : undefined;
  }

  /** The end being drawn from, then the other. */
  #ends({ knots }: Shape): (Vec3 | undefined)[] {
    const ends = [knots.at(-1)?.position, knots[0]?.position];
    return this.from === 'end' ? ends : ends.reverse();
  }

  #next(pointer: Pointer): Step | 'finish' | undefined {
    const shape = this.#shape;
    const [isOnTip, isOnTail] = this.#ends(shape).map((end) => {
      const at = end && this.state.project(end);
      return at && Math.hypot(at[0] - pointer.x, at[1] - pointer.y) < knotReach;
    });
    if (isOnTip) return 'finish';
    if (isOnTail && shape.knots.length > 2) return { closed: true, knots: withClosed(shape, true) };
    return this.state.stepTo(shape, this.from, pointer, this.id);
  }
}

export interface DrawingCommands extends Record<'draw' | 'insert' | 'extendStart' | 'extendEnd', Command> {
  /** Starts a new curve. */
  begin(preset: Preset): void;
  /** What the curve that is being drawn started as, while one is. */
  preset(): Preset | undefined;
}

/** The commands that add knots by clicking. */
export function addDrawing(state: CurveEditing): DrawingCommands {
  const { tool, viewport } = state;
  const pointUnder = (pointer: Pointer) => (state.id === undefined ? undefined : state.pointOnLine(state.id, pointer));
  const inserting: Mode = {
    hint: () => 'Click the curve to insert a knot. Its shape stays as it is.',
    click(pointer) {
      const { id, curve } = state;
      const point = pointUnder(pointer);
      const place = curve && point && nearestOnSegments(curve, point.own);
      if (id === undefined || !place) return;
      state.reshape('Insert knot', (shape) => withKnotInserted(shape, place.segment, place.t));
      tool.selection.set([itemOf(id, { index: place.segment + 1 })]);
      viewport.mode = undefined;
    },
  };

  tool.onUpdate(() => {
    if (viewport.mode === inserting && !state.curve) viewport.mode = undefined;
  });
  state.draw((pen) => {
    const { mode, pointer } = viewport;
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
      run: () => start(new Drawing(state, plainCurve, state.id, end)),
    });
  function begin(preset: Preset): void {
    tool.selection.set([]);
    start(new Drawing(state, preset));
  }
  const preset = () => (viewport.mode instanceof Drawing ? viewport.mode.preset : undefined);
  return {
    begin,
    preset,
    draw: tool.command({
      name: 'curves.draw',
      label: 'Draw curve',
      keys: 'KeyN',
      icon: 'M2 13C3 5 8 4 9 7.5s3 2 5-4.5',
      disabled: () => tool.cannotAdd(curveKind),
      pressed: () => preset() === plainCurve,
      run: () => begin(plainCurve),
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

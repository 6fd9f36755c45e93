import type { Gesture, Transaction } from '../../document/types';
import type { Drag } from '../dom';
import { round } from '../tidy';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { Readout } from '../viewports/readout';
import type { Bodies, Posed } from './bodies';
import { type Change, grainOf, moveOf, type Pull, scaleOf, stepOf, turnOf } from './changes';
import { type Handle, type Hold, holdOf } from './handles';
import { pointOf, type Spot, type StageView } from './stage-view';
import { apply, applyToStep, areaOf, chain, invert, madeIn, scaling } from './transforms';
import type { Move, Vec2 } from './types';

const labels = { move: 'Move', turn: 'Turn', scale: 'Scale' };

export interface DraggingNeeds
  extends Pick<ViewportNeeds, 'document' | 'overlay' | 'edits' | 'redraw' | 'invertsSnap'> {
  readonly view: StageView;
  readonly bodies: Bodies;
}

function moveBy({ item, pose, space }: Posed, { transform, turn = 0, factors = [1, 1] }: Change): Move {
  const { position, angle = 0, scale = [1, 1] } = pose;
  const [x, y] = apply(madeIn(invert(space), transform), position);
  const to = {
    position: [round(x), round(y)],
    angle: round(angle + turn * Math.sign(areaOf(space))),
    scale: [round(scale[0] * factors[0]), round(scale[1] * factors[1])],
  } as const;
  return { item, from: pose, to };
}

/** Moves, turns and scales the selection, in one undo step for a drag or a nudge. */
export class Dragging {
  readonly snap = { isOn: false, grid: 10, angle: 15 };
  readonly #readout;
  #gesture?: Gesture;

  constructor(private readonly needs: DraggingNeeds) {
    this.#readout = new Readout(needs.overlay);
  }

  get isSnapping(): boolean {
    return this.snap.isOn !== this.needs.invertsSnap();
  }

  get isUnderWay(): boolean {
    // Escape has cancelled the drag, though the button is still down.
    if (this.#gesture && !this.needs.document.gesture) this.#stop();
    return this.#gesture !== undefined;
  }

  get hold(): Hold | undefined {
    const { bodies } = this.needs;
    return holdOf(bodies, bodies.movable());
  }

  /** Drags the selection by a handle, or without one moves it. `leads` tells which of its things lands on the grid. */
  begin(from: Spot, handle?: Handle, leads?: (posed: Posed) => boolean): Drag {
    const { view, edits, redraw } = this.needs;
    const { hold } = this;
    const lead = hold?.posed.find((posed) => leads?.(posed)) ?? hold?.posed.at(-1);
    if (!hold || !lead) return {};
    const does = handle?.does ?? 'move';
    const changeOf = (pull: Pull) => {
      if (handle?.does === 'scale') return scaleOf(hold, handle, pull);
      return does === 'turn' ? turnOf(hold, pull) : moveOf(lead, pull);
    };
    const write = this.#writerFor(hold.posed);
    const viewThen = view.toCanvas(null);
    const gesture = edits.begin(labels[does]);
    this.#gesture = gesture;
    const end = (finish: () => void) => () => {
      if (this.isUnderWay) finish();
      this.#stop();
    };
    return {
      move: (event) => {
        if (!this.isUnderWay) return;
        // The wheel may have zoomed since the drag began.
        const to = apply(chain(viewThen, invert(view.toCanvas(null))), pointOf(view.spotAt(event)));
        const snap = this.isSnapping ? this.snap : undefined;
        const change = changeOf({ from: pointOf(from), to, shiftKey: event.shiftKey, altKey: event.altKey, snap });
        gesture.preview((tx) => write(tx, change));
        this.#readout.show(change.text, event);
        redraw.invalidate();
      },
      drop: end(() => gesture.commit()),
      abort: end(() => gesture.cancel()),
    };
  }

  /** Moves the selection one way on the screen, by so many units, or cells of the grid while it snaps. */
  nudge(way: Vec2, strides: number): void {
    const { bodies, edits, view } = this.needs;
    const posed = bodies.movable();
    const lead = posed.at(-1);
    if (!lead) return;
    const unit = this.isSnapping ? this.snap.grid : grainOf(chain(scaling([1 / view.zoom, 1 / view.zoom]), lead.space));
    const [x, y] = applyToStep(invert(lead.space), way);
    const length = (unit * strides) / Math.hypot(x, y);
    const write = this.#writerFor(posed);
    edits.edit('Nudge', (tx) => write(tx, stepOf(lead, [x * length, y * length])));
  }

  /** Tells the tools that a drag begins. Returns what writes each step of it. */
  #writerFor(posed: readonly Posed[]): (tx: Transaction, change: Change) => void {
    const drags = [...this.needs.bodies.kinds].flatMap(([kind, { body }]) => {
      const own = posed.filter(({ item }) => item.kind === kind);
      return own[0] ? [{ body, own, space: own[0].space, step: body.drag?.(own.map(({ item }) => item)) }] : [];
    });
    return (tx, change) => {
      for (const { body, own, space, step } of drags) {
        const moves = own.map((each) => moveBy(each, change));
        if (step) step(tx, moves, madeIn(invert(space), change.transform));
        else for (const { item, to } of moves) body.move?.(tx, item, to);
      }
    };
  }

  #stop(): void {
    this.#gesture = undefined;
    this.#readout.hide();
  }
}

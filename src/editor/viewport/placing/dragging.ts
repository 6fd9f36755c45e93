import type { Vector3 } from 'three';
import type { Drag } from '../../dom';
import type { Feedback } from '../../feedback';
import type { Overlay } from '../../overlay';
import { Readout } from '../../viewports/readout';
import type { Posed } from '../bodies';
import type { Pen } from '../types';
import type { Placed } from './carry';
import { carryThings } from './carrying';
import { CopyCarrying, type CopyCarryingNeeds } from './copy-carrying';
import { type Guidance, Guide, type GuideNeeds } from './guide';
import { describeMove, describeScale, describeTurn } from './readout';

const labels = { move: 'Move', turn: 'Turn', scale: 'Scale' };

export interface DraggingNeeds extends CopyCarryingNeeds, GuideNeeds {
  readonly overlay: Overlay;
  readonly feedback: Feedback;
}

/** A hold on the selection. */
export interface Grip {
  readonly mode: keyof typeof labels;
  readonly posed: readonly Posed[];
  readonly start: Placed;
  /** The directions that it may move in, or the one that it turns about. */
  readonly axes: readonly Vector3[];
  readonly vertex?: Vector3;
  readonly copies: boolean;
  /** Where the pointer has taken the pivot, and what that is to keep to. */
  follow(event: PointerEvent): { readonly now: Placed; readonly guidance: Guidance; readonly grid: number | undefined };
  /** Hears where the pivot has ended up. */
  shown(now: Placed): void;
  end(): void;
}

/** Turns a hold on the selection into one undo step, guides it, and says how far it has gone. */
export class Dragging {
  readonly #readout;
  #current?: { readonly grip: Grip; readonly guide: Guide };

  constructor(private readonly needs: DraggingNeeds) {
    this.#readout = new Readout(needs.overlay);
  }

  get isUnderWay(): boolean {
    // Escape has cancelled the drag, though the button is still down.
    if (!this.needs.document.gesture) this.#stop();
    return this.#current !== undefined;
  }

  paint(pen: Pen): void {
    this.#current?.guide.paint(pen);
  }

  begin(grip: Grip): Drag {
    const { needs } = this;
    const { mode, posed, start, axes } = grip;
    const refusal = grip.copies && needs.clipboard.whyFixed();
    if (refusal) {
      grip.end();
      needs.feedback.notify(refusal);
      return {};
    }
    const carrying = grip.copies ? new CopyCarrying(needs) : carryThings(needs, labels[mode], posed);
    const guide = new Guide(needs, grip);
    this.#current = { grip, guide };
    needs.bodies.carried = grip.copies ? [] : posed.map(({ item }) => item);
    const describe = (now: Placed) => {
      if (mode === 'move') return describeMove(start, now);
      return mode === 'turn' && axes[0] ? describeTurn(start, now, axes[0]) : describeScale(now);
    };
    const end = (finish: () => void) => () => {
      finish();
      this.#stop();
    };
    return {
      move: (event) => {
        if (!this.isUnderWay) return;
        const { now, guidance, grid } = grip.follow(event);
        if (mode === 'move') guide.adjust(now, guidance, event, grid);
        grip.shown(now);
        carrying.show(start, now);
        this.#readout.show(describe(now), event);
        needs.redraw.invalidate();
      },
      drop: end(() => carrying.commit()),
      click: end(() => carrying.cancel()),
      abort: end(() => carrying.cancel()),
    };
  }

  #stop(): void {
    this.#current?.grip.end();
    this.#current = undefined;
    this.needs.bodies.carried = undefined;
    this.#readout.hide();
  }
}

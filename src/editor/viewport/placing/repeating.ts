import { Vector3 } from 'three';
import type { Scope } from '../../../plumbing/scope';
import type { Feedback } from '../../feedback';
import type { Item } from '../../selection/selection';
import type { Posed } from '../bodies';
import { type Placed, placedAt } from './carry';
import { CopyCarrying, type CopyCarryingNeeds, pairUp } from './copy-carrying';

export interface RepeatingNeeds extends CopyCarryingNeeds {
  readonly scope: Scope;
  readonly feedback: Feedback;
}

/** Duplicates again, by the step from the last originals to wherever their copies have since been put. */
export class Repeating {
  #last?: { readonly originals: readonly Posed[]; readonly copies: readonly Item[] };
  /** The step that was last taken, for when its copies have been undone. */
  #step?: { readonly start: Placed; readonly now: Placed };
  #isBusy = false;
  #waiting = 0;

  constructor(private readonly needs: RepeatingNeeds) {
    const { scope, events, clipboard, document, selection, bodies } = needs;
    scope.onDispose(
      clipboard.events.on('duplicate', (copies) => {
        const originals = bodies.posesOf(selection.items);
        if (originals.length > 0) this.#last = { originals, copies };
      }),
    );
    // The next copy starts from where the last one is seen, which it is only a frame after it was put there.
    events.on('frame', () => {
      if (!this.#isBusy || document.gesture) return;
      this.#isBusy = false;
      if (this.#waiting === 0) return;
      this.#waiting--;
      this.repeat();
    });
  }

  get hasStep(): boolean {
    return this.#last !== undefined;
  }

  repeat(): void {
    if (this.#isBusy) return void this.#waiting++;
    const { selection, feedback } = this.needs;
    this.#step = this.#measure() ?? this.#step;
    if (!this.#step) return void feedback.notify('Duplicate something and move the copy first.');
    const { start, now } = this.#step;
    // A turn is about a place beside those very things, so others take only the distance.
    const isSame = this.#last?.copies.every((copy) => selection.has(copy));
    this.#isBusy = true;
    const carrying = new CopyCarrying(this.needs);
    carrying.show(start, isSame ? now : { ...start, position: now.position });
    carrying.commit();
  }

  #measure(): { start: Placed; now: Placed } | undefined {
    const { originals = [], copies = [] } = this.#last ?? {};
    const copy = pairUp(originals, this.needs.bodies.posesOf(copies)).at(-1);
    if (!copy) return undefined;
    const { pose, original } = copy;
    const now = placedAt(pose);
    if (pose.scale && original.scale?.every(Boolean))
      now.scale.fromArray(pose.scale).divide(new Vector3(...original.scale));
    return { start: placedAt(original), now };
  }
}

import { moves } from './motion';
import { type Shown, ShownElement } from './shown';

/** Plays scenes and elements in and out. One that leaves stays on the stage, out of reach, until it has gone. */
export class Comings {
  readonly #moving = new Set<Shown>();
  /** Those that have left, and are kept only for a child that is still on its way out. */
  readonly #hollow = new WeakSet<Shown>();

  /** `remove` takes one out of its holder and off the stage. */
  constructor(private readonly remove: (shown: Shown) => void) {}

  come(shown: Shown, isNew: boolean, plays: boolean): void {
    shown.isLeaving = false;
    this.#hollow.delete(shown);
    shown.motion.come(shown.transition, isNew);
    if (plays && moves(shown.transition)) this.#moving.add(shown);
    else shown.motion.finish();
  }

  /** `lingers` is how long one with no transition stays, and `isCarried` whether one around it is seeing it out. */
  go(shown: Shown, plays: boolean, { lingers = 0, isCarried = false } = {}): void {
    const seconds = !plays ? 0 : moves(shown.transition) ? shown.transition.seconds : lingers;
    shown.isLeaving = true;
    if (seconds > 0) {
      shown.motion.go(seconds);
      this.#moving.add(shown);
    }
    for (const child of [...shown.children.values()])
      if (!child.isLeaving || !plays) this.go(child, plays, { isCarried: isCarried || seconds > 0 });
    if (seconds > 0 || isCarried) return;
    this.#hollow.add(shown);
    if (shown.children.size === 0) this.#drop(shown);
    else if (shown instanceof ShownElement) shown.node.erase();
  }

  /** Drops one that was leaving only with a holder that has since come back without it. */
  dropIfStranded(shown: Shown): void {
    if (!this.#moving.has(shown) && !this.#hollow.has(shown)) this.#drop(shown);
  }

  /** Returns whether anything is still on its way. With Infinity, nothing is. */
  tick(seconds: number): boolean {
    for (const shown of this.#moving) {
      if (seconds === Infinity) shown.motion.finish();
      else shown.motion.tick(seconds);
      shown.pose();
      if (shown.motion.isMoving) continue;
      this.#moving.delete(shown);
      if (shown.isLeaving) this.#drop(shown);
    }
    return this.#moving.size > 0;
  }

  #drop(shown: Shown): void {
    this.#forget(shown);
    this.remove(shown);
    const holder = shown instanceof ShownElement ? shown.holder : undefined;
    if (holder && this.#hollow.has(holder) && holder.children.size === 0) this.#drop(holder);
  }

  #forget(shown: Shown): void {
    this.#moving.delete(shown);
    for (const child of shown.children.values()) this.#forget(child);
  }
}

import type { Shape } from '../kind';
import { ends, junctionAt } from './junctions';

/** Which curves have an end that is snapped to which, whether or not that one exists. */
export class Followers {
  readonly #byTarget = new Map<string, Set<string>>();
  readonly #targets = new Map<string, readonly string[]>();

  /** Takes a curve as it is now, or undefined once it has gone. */
  note(id: string, shape: Shape | undefined): void {
    for (const target of this.targetsOf(id)) {
      const followers = this.#byTarget.get(target);
      followers?.delete(id);
      if (followers?.size === 0) this.#byTarget.delete(target);
    }
    const targets = shape ? ends.flatMap((end) => junctionAt(shape, end)?.curve ?? []) : [];
    for (const target of targets) this.#byTarget.set(target, (this.#byTarget.get(target) ?? new Set<string>()).add(id));
    if (targets.length > 0) this.#targets.set(id, targets);
    else this.#targets.delete(id);
  }

  targetsOf(id: string): readonly string[] {
    return this.#targets.get(id) ?? [];
  }

  of(id: string): string[] {
    return [...(this.#byTarget.get(id) ?? [])];
  }

  /** Some curves, and all that follow them, directly or through others. */
  including(ids: Iterable<string>): Set<string> {
    const found = new Set(ids);
    for (const id of found) for (const follower of this.of(id)) found.add(follower);
    return found;
  }
}

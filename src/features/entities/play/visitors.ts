/** Who is in one entity's volume, so that each `entered` is answered by one `left`. */
export class Visitors {
  /** With whether the entity heard it come in. */
  readonly #inside = new Map<unknown, boolean>();

  enter(visitor: unknown, isHeard: boolean): void {
    this.#inside.set(visitor, isHeard);
  }

  /** Returns whether the entity should hear of it. */
  leave(visitor: unknown): boolean {
    // A body may come in by one of its colliders and go out by another.
    const [known] = this.#inside.has(visitor) ? [visitor] : this.#inside.keys();
    const isHeard = this.#inside.get(known) ?? true;
    this.#inside.delete(known);
    return isHeard;
  }

  get all(): unknown[] {
    return [...this.#inside.keys()];
  }
}

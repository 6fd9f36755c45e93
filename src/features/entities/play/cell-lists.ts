const none = -1;

/**
 * Lists of numbered nodes, by the key of a cell. They are linked through plain arrays, since thousands of small sets
 * would lie all over the heap, and reaching one would take longer than all else in a query.
 */
export class CellLists {
  readonly #firsts = new Map<number, number>();
  readonly #next: number[] = [];
  readonly #previous: number[] = [];

  /** Negative when there is none. */
  firstIn(cell: number): number {
    return this.#firsts.get(cell) ?? none;
  }

  /** Negative when there is none. */
  after(node: number): number {
    return this.#next[node] ?? none;
  }

  add(cell: number, node: number): void {
    const first = this.firstIn(cell);
    // An array with holes would be slower.
    while (this.#next.length <= node) for (const links of [this.#next, this.#previous]) links.push(none);
    this.#next[node] = first;
    this.#previous[node] = none;
    if (first !== none) this.#previous[first] = node;
    this.#firsts.set(cell, node);
  }

  remove(cell: number, node: number): void {
    const next = this.after(node);
    const previous = this.#previous[node] ?? none;
    if (next !== none) this.#previous[next] = previous;
    if (previous !== none) this.#next[previous] = next;
    else if (next !== none) this.#firsts.set(cell, next);
    else this.#firsts.delete(cell);
  }
}

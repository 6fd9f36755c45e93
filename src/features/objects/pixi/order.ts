import type { Container } from 'pixi.js';
import { type Aspect, borrow, borrowMethod } from './borrow';

/** Sorts one container's children with some of them raised or lowered, and remembers where the game had those. */
class Ordering {
  readonly offsets = new Map<Container, number>();
  /** Whether the game has asked for sorting by `zIndex`. */
  #gameSorts;
  #gameOrder: readonly Container[] = [];
  #displaced = new Set<Container>();
  readonly #giveBacks;

  constructor(private readonly parent: Container) {
    this.#gameSorts = parent.sortableChildren;
    this.#giveBacks = [
      borrow(parent, 'sortableChildren', {
        get: () => true,
        set: (sorts: boolean) => {
          this.#gameSorts = sorts;
        },
      }),
      borrowMethod(parent, 'sortChildren', () => parent.sortDirty && this.sort()),
    ];
  }

  depthOf(child: Container): number {
    if (child.label === 'midplay:hud') return Number.MAX_VALUE;
    return (this.#gameSorts ? child.zIndex : 0) + (this.offsets.get(child) ?? 0);
  }

  sort(): void {
    const { parent } = this;
    this.#putBack();
    if (this.#gameSorts) parent.children.sort((a, b) => a.zIndex - b.zIndex);
    this.#gameOrder = [...parent.children];
    this.#displaced = new Set(this.offsets.keys());
    if (this.offsets.size > 0) parent.children.sort((a, b) => this.depthOf(a) - this.depthOf(b));
    parent.sortDirty = false;
    const group = parent.renderGroup ?? parent.parentRenderGroup;
    if (group) group.structureDidChange = true;
  }

  release(): void {
    for (const giveBack of this.#giveBacks) giveBack();
    this.parent.sortableChildren = this.#gameSorts;
  }

  /** Each goes back behind the sibling that it followed. The game may have added and reordered the rest meanwhile. */
  #putBack(): void {
    const { parent } = this;
    const { children } = parent;
    let before: Container | undefined;
    const present = this.#gameOrder.filter((child) => child.parent === parent);
    const displaced = present.filter((child) => this.#displaced.has(child));
    for (const child of displaced) children.splice(children.indexOf(child), 1);
    for (const child of present) {
      if (this.#displaced.has(child)) children.splice(before ? children.indexOf(before) + 1 : 0, 0, child);
      before = child;
    }
  }
}

const orderings = new WeakMap<Container, Ordering>();

/** What a child is sorted by, with its edit. */
export function depthOf(child: Container): number {
  const { parent } = child;
  return (parent && orderings.get(parent)?.depthOf(child)) ?? (parent?.sortableChildren ? child.zIndex : 0);
}

/** Adds to what an object is sorted by among its siblings. Its `zIndex` stays the game's. */
export function showOrder(object: Container, parent: Container, offset: number): Aspect<number> {
  const ordering = orderings.get(parent) ?? new Ordering(parent);
  orderings.set(parent, ordering);
  const show = (next: number) => {
    ordering.offsets.set(object, next);
    ordering.sort();
  };
  show(offset);
  return {
    show,
    release() {
      ordering.offsets.delete(object);
      ordering.sort();
      if (ordering.offsets.size > 0) return;
      ordering.release();
      orderings.delete(parent);
    },
  };
}

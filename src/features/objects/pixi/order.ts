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
  }

  /** The sorting waits, so that it is done once however many siblings are edited. */
  invalidate(): void {
    const { parent } = this;
    parent.sortDirty = true;
    const group = parent.renderGroup ?? parent.parentRenderGroup;
    if (group) group.structureDidChange = true;
  }

  release(): void {
    this.sort();
    for (const giveBack of this.#giveBacks) giveBack();
    this.parent.sortableChildren = this.#gameSorts;
  }

  /** Each goes back behind the sibling that it followed. The game may have added and reordered the rest meanwhile. */
  #putBack(): void {
    const { parent } = this;
    const followers = new Map<Container | undefined, Container[]>();
    const moved = new Set<Container>();
    let leader: Container | undefined;
    for (const child of this.#gameOrder.filter((each) => each.parent === parent)) {
      if (this.#displaced.has(child)) {
        const run = followers.get(leader) ?? [];
        run.push(child);
        followers.set(leader, run);
        moved.add(child);
      } else leader = child;
    }
    const leaders = [undefined, ...parent.children.filter((child) => !moved.has(child))];
    const restored = leaders.flatMap((each) => [...(each ? [each] : []), ...(followers.get(each) ?? [])]);
    for (const [index, child] of restored.entries()) parent.children[index] = child;
  }
}

const orderings = new WeakMap<Container, Ordering>();

/** Sorts an object's siblings now if an edit has left that to do, and not in the next render. */
export function settleOrder({ parent }: Container): void {
  if (parent && orderings.has(parent)) parent.sortChildren();
}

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
    ordering.invalidate();
  };
  show(offset);
  return {
    show,
    release() {
      ordering.offsets.delete(object);
      ordering.invalidate();
      if (ordering.offsets.size > 0) return;
      ordering.release();
      orderings.delete(parent);
    },
  };
}

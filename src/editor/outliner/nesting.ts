import { keyOfRecord } from '../references/links';
import type { Item } from '../selection/selection';
import type { BranchSource } from '../tree/branch';
import { byOrder, type RecordBranch } from './record-branch';

/** A source of one kind's records, as the others see it. */
export interface NestedSource extends Required<Pick<BranchSource, 'renamerOf' | 'moverOf'>> {
  catchUp(): void;
  ownBranch(id: string): RecordBranch | undefined;
}

/** Rows in a loop of owners, or deeper than this, are listed at the top. */
const maxDepth = 64;

const none: readonly RecordBranch[] = [];
const keyOf = ({ kind, id }: Item) => keyOfRecord(kind.name, id);

/** Hangs each record's row under its owner's, whichever kinds they are of. */
export class Nesting {
  /** Goes up whenever a row may have gone under another, or come out. */
  revision = 0;
  #sources = new Map<string, NestedSource>();
  /** By the owner, whether or not it has a row. */
  readonly #owned = new Map<string, { readonly branches: Set<RecordBranch>; sorted?: readonly RecordBranch[] }>();

  /** By the names of their kinds. */
  setSources(sources: Map<string, NestedSource>): void {
    const isSame =
      sources.size === this.#sources.size && [...sources].every(([name, it]) => this.#sources.get(name) === it);
    if (isSame) return;
    this.#sources = sources;
    for (const owned of this.#owned.values()) owned.sorted = undefined;
    this.revision++;
  }

  sourceOf({ kind }: Item): NestedSource | undefined {
    return this.#sources.get(kind.name);
  }

  catchUp(): void {
    for (const source of this.#sources.values()) source.catchUp();
  }

  /** A record's branch has come, gone or been made afresh. */
  replace(before: RecordBranch | undefined, after: RecordBranch | undefined): void {
    for (const branch of [before, after]) {
      const owner = branch?.facts.owner;
      if (branch && this.#owned.has(keyOf(branch.item))) this.revision++;
      if (!branch || !owner) continue;
      const key = keyOfRecord(owner.kind, owner.id);
      const { branches = new Set<RecordBranch>() } = this.#owned.get(key) ?? {};
      branches[branch === after ? 'add' : 'delete'](branch);
      if (branches.size > 0) this.#owned.set(key, { branches });
      else this.#owned.delete(key);
      this.revision++;
    }
  }

  parentOf(branch: RecordBranch): RecordBranch | undefined {
    let depth = 0;
    for (let above = this.#ownerOf(branch); above; above = this.#ownerOf(above))
      if (++depth > maxDepth) return undefined;
    return this.#ownerOf(branch);
  }

  nestedIn(branch: RecordBranch): readonly RecordBranch[] {
    const owned = this.#owned.size > 0 ? this.#owned.get(keyOf(branch.item)) : undefined;
    if (!owned) return none;
    const isListed = (child: RecordBranch) => this.sourceOf(child.item)?.ownBranch(child.item.id) === child;
    owned.sorted ??= [...owned.branches].filter(isListed).sort(byOrder);
    // Its children are all as deep as each other, so one speaks for the rest.
    return owned.sorted[0]?.parent ? owned.sorted : none;
  }

  #ownerOf({ facts: { owner } }: RecordBranch): RecordBranch | undefined {
    return owner && this.#sources.get(owner.kind)?.ownBranch(owner.id);
  }
}

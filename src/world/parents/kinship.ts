import type { FeatureContext, Kind, Problem } from 'midplay';
import { valueAt } from 'midplay/json';
import { type Parent, parentKinds } from 'midplay/schema';
import { FaultList } from '../fault-list';
import { maxDepth } from './kind';

/** A record, as a parent or as a child. */
export interface Relative {
  readonly kind: Kind;
  readonly id: string;
}

/** How a renderer's transforms are put together. */
export interface Algebra<Matrix, Root> {
  identity(): Matrix;
  /** Applies `outer` after `matrix`, which it may change. */
  premultiply(matrix: Matrix, outer: Matrix): Matrix;
  /** From one object's space to another's. */
  between(own: Root, other: Root): Matrix;
}

/** How the records of a kind take part. */
export interface Role<Matrix, Root> {
  readonly kind: Kind;
  /** The object whose space they are in. Groups have none, and are in the space of whatever they hold. */
  root(): Root | undefined;
  /** A record's own transform, unless it has gone. */
  matrixOf(id: string): Matrix | undefined;
  /** Absent for a kind that can only be a parent. */
  parentOf?(id: string): Parent | undefined;
  /** These have changed, or something above them has. */
  show(ids: ReadonlySet<string>): void;
  /** Absent for a kind that can't follow in every frame a parent that moves with no edit. */
  readonly carrying?: {
    move(ids: ReadonlySet<string>): void;
    /** What moving one takes, as a number of plain props. */
    weightOf(id: string): number;
  };
}

function inner<Key, Value>(outer: Map<Key, Value>, key: Key, create: () => Value): Value {
  const value = outer.get(key) ?? create();
  outer.set(key, value);
  return value;
}

/** Where a child is listed. */
interface Listing {
  readonly child: Relative;
  readonly parent: Parent;
}

/** A parent and all above it, with their poses together. It has neither if they don't end. */
interface Lineage<Matrix> {
  readonly chain?: readonly Relative[];
  readonly matrix?: Matrix;
}

/** Who stands relative to whom, across kinds and features. A change costs by what is under it. */
export class Kinship<Matrix, Root> {
  /** By the kind's name. Several features may show one kind. */
  readonly #roles = new Map<string, Role<Matrix, Root>[]>();
  /** By the name of the parent's kind and its id, whether or not it exists. */
  readonly #children = new Map<string, Map<string, Set<Relative>>>();
  readonly #listings = new Map<Kind, Map<string, Listing>>();
  /** By the parent, until the next change. */
  readonly #lineages = new Map<Kind, Map<string, Lineage<Matrix>>>();
  readonly #faults: FaultList;
  #isCarrying = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly algebra: Algebra<Matrix, Root>,
  ) {
    this.#faults = new FaultList(context.report);
    context.on('change', () => this.#lineages.clear());
  }

  canBeParent(kind: Kind): boolean {
    return this.#takesPart(kind) && parentKinds.some((name) => name === kind.name);
  }

  canBeChild(kind: Kind): boolean {
    return this.#takesPart(kind) && this.#roleOf(kind.name)?.parentOf !== undefined;
  }

  /** What carrying a record takes, or undefined if it can't be carried. */
  weightOf({ kind, id }: Relative): number | undefined {
    return this.#roleOf(kind.name)?.carrying?.weightOf(id);
  }

  get isCarrying(): boolean {
    return this.#isCarrying;
  }

  /** Moves records whose parents have moved with no edit. */
  carry(records: readonly Relative[]): void {
    this.#lineages.clear();
    const below = new Map<Kind, Set<string>>();
    for (const { kind, id } of records) inner(below, kind, () => new Set<string>()).add(id);
    this.#isCarrying = true;
    try {
      for (const [{ name }, ids] of below) for (const role of this.#roles.get(name) ?? []) role.carrying?.move(ids);
    } finally {
      this.#isCarrying = false;
    }
  }

  /** The object whose space a kind's records are in. For groups, it is that of what they can hold. */
  rootOf(kind: Kind): Root | undefined {
    const roles = [...this.#roles.values()].flatMap((each) => each.at(-1) ?? []);
    return this.#roleOf(kind.name)?.root() ?? roles.find((role) => role.parentOf && role.root())?.root();
  }

  /** Keeps a kind's records in step with their parents, until the feature of this context ends. */
  add(context: FeatureContext, role: Role<Matrix, Root>): void {
    const { kind } = role;
    const roles = inner(this.#roles, kind.name, () => []);
    roles.push(role);
    this.#lineages.clear();
    context.onDispose(() => {
      roles.splice(roles.indexOf(role), 1);
      this.#lineages.clear();
      if (roles.length > 0) return;
      const ids = new Set(context.document.ids(kind));
      for (const id of ids) this.#list(kind, id, undefined);
      this.#follow(role, ids, () => {});
    });
    context.watch(kind, (ids) => {
      for (const id of ids) this.#list(kind, id, role.parentOf?.(id));
      this.#follow(role, ids, role.show);
    });
  }

  /** As of the last update. */
  childrenOf({ kind, id }: Relative): Relative[] {
    return [...(this.#children.get(kind.name)?.get(id) ?? [])];
  }

  /** All that is under some records, each after its parent, as of the last update. */
  descendantsOf(records: readonly Relative[]): Relative[] {
    const found = new Set(records.flatMap((record) => this.childrenOf(record)));
    for (const record of found) for (const child of this.childrenOf(record)) found.add(child);
    return [...found];
  }

  /** From the parent upwards, as far as they exist. A record under a cycle, or too deep, has none. */
  ancestorsOf(record: Relative): readonly Relative[] {
    return this.#lineageAbove(record)?.chain ?? [];
  }

  /** A record's transform with its ancestors', in the space of `root`. */
  matrixOf(record: Relative, root?: Root): Matrix | undefined {
    const { premultiply, between } = this.algebra;
    const local = this.#roleOf(record.kind.name)?.matrixOf(record.id);
    if (!local) return undefined;
    const { chain, matrix: above } = this.#lineageAbove(record) ?? {};
    const matrix = above ? premultiply(local, above) : local;
    const spaces = this.#roles.get((chain?.at(-1) ?? record).kind.name) ?? [];
    const own = spaces.some((role) => role.root() === root) ? undefined : spaces.at(-1)?.root();
    return own && root ? premultiply(matrix, between(own, root)) : matrix;
  }

  /** What a record's own pose is relative to, in the space of `root`. */
  parentMatrixOf(record: Relative, root?: Root): Matrix {
    const [parent] = this.ancestorsOf(record);
    return (parent && this.matrixOf(parent, root)) ?? this.algebra.identity();
  }

  #takesPart(kind: Kind): boolean {
    return this.#roleOf(kind.name)?.kind === kind && this.context.document.kinds.includes(kind);
  }

  #roleOf(kindName: string): Role<Matrix, Root> | undefined {
    return this.#roles.get(kindName)?.at(-1);
  }

  #parentOf({ kind, id }: Relative): Relative | undefined {
    const parent = this.#roleOf(kind.name)?.parentOf?.(id);
    const role = parent && this.#roleOf(parent.kind);
    const exists = role && this.context.document.get(role.kind, parent.id) !== undefined;
    return exists ? { kind: role.kind, id: parent.id } : undefined;
  }

  /** Undefined for a record with no parent. Siblings share one, so that depth costs them nothing. */
  #lineageAbove(record: Relative): Lineage<Matrix> | undefined {
    const parent = this.#parentOf(record);
    if (!parent) return undefined;
    const known = inner(this.#lineages, parent.kind, () => new Map<string, Lineage<Matrix>>());
    return inner(known, parent.id, () => this.#trace(parent));
  }

  #trace(parent: Relative): Lineage<Matrix> {
    const chain: Relative[] = [];
    for (let above: Relative | undefined = parent; above; above = this.#parentOf(above)) {
      if (chain.push(above) > maxDepth) return {};
    }
    const { identity, premultiply } = this.algebra;
    const matrix = chain.reduce(
      (below, { kind, id }) => premultiply(below, this.#roleOf(kind.name)?.matrixOf(id) ?? identity()),
      identity(),
    );
    return { chain, matrix };
  }

  #list(kind: Kind, id: string, parent: Parent | undefined): void {
    const listings = inner(this.#listings, kind, () => new Map<string, Listing>());
    const before = listings.get(id);
    if (before?.parent === parent) return;
    if (before) {
      const byId = this.#children.get(before.parent.kind);
      const siblings = byId?.get(before.parent.id);
      siblings?.delete(before.child);
      if (siblings?.size === 0) byId?.delete(before.parent.id);
      listings.delete(id);
      this.#faults.set(`${kind.name} ${id}`);
    }
    if (!parent) return;
    const child = { kind, id };
    listings.set(id, { child, parent });
    const byId = inner(this.#children, parent.kind, () => new Map<string, Set<Relative>>());
    inner(byId, parent.id, () => new Set<Relative>()).add(child);
  }

  #follow({ kind }: { kind: Kind }, ids: ReadonlySet<string>, show: (ids: ReadonlySet<string>) => void): void {
    const [parents, listings] = [this.#children.get(kind.name), this.#listings.get(kind)];
    const moved = parents?.size ? [...ids].flatMap((id) => (parents.has(id) ? [{ kind, id }] : [])) : [];
    const below = new Map<Kind, Set<string>>();
    for (const record of this.descendantsOf(moved)) {
      if (record.kind === kind && ids.has(record.id)) continue;
      inner(below, record.kind, () => new Set<string>()).add(record.id);
      this.#check(record);
    }
    for (const id of listings?.size ? ids : []) if (listings?.has(id)) this.#check({ kind, id });
    this.#faults.flush();

    show(ids);
    for (const [{ name }, under] of below) for (const role of this.#roles.get(name) ?? []) role.show(under);
  }

  #check(record: Relative): void {
    const { kind, id } = record;
    const lineage = this.#lineageAbove(record);
    const stored = lineage?.chain ? undefined : this.context.document.get(kind, id);
    this.#faults.set(`${kind.name} ${id}`, stored === undefined ? undefined : describeOrphan(record, stored, !lineage));
  }
}

function describeOrphan({ kind, id }: Relative, record: unknown, isParentMissing: boolean): Problem {
  const name = ['name', 'prefab', 'type'].map((key) => valueAt(record, [key])).find(Boolean) ?? id;
  const fault = isParentMissing
    ? 'Its parent is missing'
    : `Its parents form a loop, or are more than ${maxDepth} deep`;
  const message = `"${name}": ${fault}, so it stands by itself.`;
  return { code: isParentMissing ? 'missing' : 'invalid', kind: kind.name, id, path: ['parent'], message };
}

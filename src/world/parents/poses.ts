import type { Feature, FeatureContext, Frozen, Kind } from 'midplay';
import type { Parent } from 'midplay/schema';
import type { Matrix4, Object3D } from 'three';
import { type PropPose, propMatrix } from '../props/pose';
import { type Family, groupsLink, sharedFamily } from './family';
import { groupKind } from './kind';
import type { Role } from './kinship';

/** A record whose schema has `poseFields`. */
export type Posed = Required<PropPose> & { readonly parent?: Parent };

/** Where the records of a kind stand, with their parents' poses. It reads the records as they are now. */
export interface Poses<Value = Posed> {
  readonly kind: Kind<Value>;
  /** The object whose space the matrices are in. */
  readonly root: Object3D;
  /** Undefined for a record that isn't there. */
  matrixOf(id: string): Matrix4 | undefined;
  /** What its own pose is relative to. */
  parentMatrixOf(id: string): Matrix4;
  /** From its parent upwards. */
  ancestorsOf(id: string): readonly { readonly kind: Kind; readonly id: string }[];
  /** Whether what moves now, of any kind, moves because a planet turns. */
  readonly isCarrying: boolean;
}

export interface PosesOptions<Value = Posed> {
  /** Records with no parent are in this object's space. */
  readonly root: Object3D;
  /** As for `context.watch`, but also with those that have moved because something above them has. */
  show(ids: ReadonlySet<string>, poses: Poses<Value>): void;
  /** Moves those on a planet that has turned, at once. Without it, they are left behind, and that is reported. */
  carry?(ids: ReadonlySet<string>, poses: Poses<Value>): void;
  /** What carrying one takes from the budget's `riders`: 1 by default. */
  weightOf?(id: string): number;
}

/** The part of a role that reads `poseFields`. */
function readerOf(
  { document }: FeatureContext,
  kind: Kind<Partial<Posed>>,
): Pick<Role<Matrix4, Object3D>, 'kind' | 'matrixOf' | 'parentOf'> {
  return {
    kind,
    matrixOf(id) {
      const record = document.get(kind, id);
      return record && propMatrix(record);
    },
    parentOf: (id) => document.get(kind, id)?.parent,
  };
}

const sharedGroups: Feature<void> = {
  name: groupKind.name,
  start(context) {
    const family = context.need(sharedFamily);
    family.add(context, {
      ...readerOf(context, groupKind),
      root: () => undefined,
      show() {},
      carrying: { move() {}, weightOf: () => 1 },
    });
    groupsLink.share(context, family);
  },
};

export function posesOf<Value>(family: Family, kind: Kind<Value>, rootOf: () => Object3D): Poses<Value> {
  return {
    kind,
    get root() {
      return rootOf();
    },
    matrixOf: (id) => family.matrixOf({ kind, id }, rootOf()),
    parentMatrixOf: (id) => family.parentMatrixOf({ kind, id }, rootOf()),
    ancestorsOf: (id) => family.ancestorsOf({ kind, id }),
    get isCarrying() {
      return family.isCarrying;
    },
  };
}

/** Lets a kind's records stand relative to parents. Use it in place of `context.watch`. */
export function usePoses<Value extends Partial<Posed>>(
  context: FeatureContext,
  kind: Kind<Value>,
  options: NoInfer<PosesOptions<Value>>,
): Poses<Value> {
  const family = context.need(sharedFamily);
  context.need(sharedGroups);
  const poses = posesOf(family, kind, () => options.root);
  family.add(context, {
    ...readerOf(context, kind),
    root: () => options.root,
    show: (ids) => options.show(ids, poses),
    carrying: options.carry && { move: (ids) => options.carry?.(ids, poses), weightOf: options.weightOf ?? (() => 1) },
  });
  return poses;
}

/** What stands relative to the records of a kind, as of the last update. */
export interface Children {
  /** Those whose parent it is. */
  in(id: string): { readonly kind: Kind; readonly id: string }[];
  /** At any depth, each after its parent. */
  under(ids: readonly string[]): { readonly kind: Kind; readonly id: string }[];
  /** A record, and then all that is under it. */
  withAllUnder(record: { readonly kind: Kind; readonly id: string }): { readonly kind: Kind; readonly id: string }[];
  /** Moves records whose parent's `matrixOf` has changed with no edit, as that of a planet does. */
  carry(records: readonly { readonly kind: Kind; readonly id: string }[]): void;
  /** What that takes for one, as a number of plain props, or undefined if it can't be done. */
  weightOf(record: { readonly kind: Kind; readonly id: string }): number | undefined;
}

/** Lets the records of a kind that has poses of its own sort be parents. `matrixOf` is in the space of `root`. */
export function allowChildren<Value>(
  context: FeatureContext,
  kind: Kind<Value>,
  { root, matrixOf }: { readonly root: Object3D; matrixOf(record: Frozen<Value>, id: string): Matrix4 },
): Children {
  const family = context.need(sharedFamily);
  family.add(context, {
    kind,
    root: () => root,
    matrixOf(id) {
      const record = context.document.get(kind, id);
      return record === undefined ? undefined : matrixOf(record, id);
    },
    show() {},
  });
  return {
    in: (id) => family.childrenOf({ kind, id }),
    under: (ids) => family.descendantsOf(ids.map((id) => ({ kind, id }))),
    withAllUnder: (record) => [record, ...family.descendantsOf([record])],
    carry: (records) => family.carry(records),
    weightOf: (record) => family.weightOf(record),
  };
}

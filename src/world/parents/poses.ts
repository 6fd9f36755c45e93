import type { Feature, FeatureContext, Frozen, Kind } from 'midplay';
import type { Parent } from 'midplay/schema';
import type { Matrix4, Object3D } from 'three';
import { type PropPose, propMatrix } from '../props/pose';
import { groupsLink, type Role, sharedFamily } from './family';
import { groupKind } from './kind';

/** A record whose schema has `poseFields`. */
export type Posed = Required<PropPose> & { readonly parent?: Parent };

/** Where the records of a kind stand, with their parents' poses. It reads the records as they are now. */
export interface Poses {
  readonly kind: Kind<Posed>;
  /** The object whose space the matrices are in. */
  readonly root: Object3D;
  /** Undefined for a record that isn't there. */
  matrixOf(id: string): Matrix4 | undefined;
  /** What its own pose is relative to. */
  parentMatrixOf(id: string): Matrix4;
}

export interface PosesOptions {
  /** Records with no parent are in this object's space. */
  readonly root: Object3D;
  /** As for `context.watch`, but also with those that have moved because something above them has. */
  show(ids: ReadonlySet<string>, poses: Poses): void;
}

/** The part of a role that reads `poseFields`. */
function readerOf({ document }: FeatureContext, kind: Kind<Posed>): Pick<Role, 'kind' | 'matrixOf' | 'parentOf'> {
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
    family.add(context, { ...readerOf(context, groupKind), root: () => undefined, show() {} });
    groupsLink.share(context, family);
  },
};

/** Lets a kind's records stand relative to parents, and be parents. Use it in place of `context.watch`. */
export function usePoses(context: FeatureContext, kind: Kind<Posed>, options: PosesOptions): Poses {
  const family = context.need(sharedFamily);
  context.need(sharedGroups);
  const poses: Poses = {
    kind,
    get root() {
      return options.root;
    },
    matrixOf: (id) => family.matrixOf({ kind, id }, options.root),
    parentMatrixOf: (id) => family.parentMatrixOf({ kind, id }, options.root),
  };
  family.add(context, {
    ...readerOf(context, kind),
    root: () => options.root,
    show: (ids) => options.show(ids, poses),
  });
  return poses;
}

/** Lets the records of a kind that has poses of its own sort be parents. `matrixOf` is in the space of `root`. */
export function allowChildren<Value>(
  context: FeatureContext,
  kind: Kind<Value>,
  { root, matrixOf }: { readonly root: Object3D; matrixOf(record: Frozen<Value>): Matrix4 },
): void {
  context.need(sharedFamily).add(context, {
    kind,
    root: () => root,
    matrixOf(id) {
      const record = context.document.get(kind, id);
      return record === undefined ? undefined : matrixOf(record);
    },
    show() {},
  });
}

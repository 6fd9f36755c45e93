import type { Feature, FeatureContext, Kind, Vec3 } from 'midplay';
import type { Parent } from 'midplay/schema';
import { DEG_TO_RAD, Matrix } from 'pixi.js';
import { groupKind } from '../parents/kind';
import { type Algebra, Kinship, type Role } from '../parents/kinship';

/** A record whose schema has `poseFields`. */
export interface FlatPosed {
  readonly position?: Vec3;
  readonly rotation?: Vec3;
  readonly scale?: Vec3;
  readonly shear?: Vec3;
  readonly parent?: Parent;
}

/** A pose seen from above, in units: a record's x and z are the plane's x and y. */
export interface Stand {
  readonly matrix: Matrix;
  /** The record's y. What is higher is drawn on top. */
  readonly height: number;
  /** Whether it leans, which squashes it when seen from above. */
  readonly isTilted: boolean;
}

/** Where the records of a kind stand, with their parents' poses. It reads the records as they are now. */
export interface FlatPoses<Value = FlatPosed> {
  readonly kind: Kind<Value>;
  /** Of a record of this kind, or of another that has poses. Undefined for one that isn't there. */
  standOf(id: string, kind?: Kind): Stand | undefined;
  /** What its own pose is relative to. */
  parentStandOf(id: string): Stand;
  /** From its parent upwards. */
  ancestorsOf(id: string, kind?: Kind): readonly { readonly kind: Kind; readonly id: string }[];
}

/** The level part of the transform that three.js gives a record: scaled, sheared, turned in XYZ order, and moved. */
function standOf({
  position = [0, 0, 0],
  rotation = [0, 0, 0],
  scale = [1, 1, 1],
  shear = [0, 0, 0],
}: FlatPosed): Stand {
  const [sinX = 0, sinY = 0, sinZ = 0] = rotation.map((degrees) => Math.sin(degrees * DEG_TO_RAD));
  const [cosX = 1, cosY = 1, cosZ = 1] = rotation.map((degrees) => Math.cos(degrees * DEG_TO_RAD));
  const turn = new Matrix(cosY * cosZ, sinX * sinZ - cosX * sinY * cosZ, sinY, cosX * cosY, position[0], position[2]);
  const isTilted = Math.abs(Math.abs(cosX * cosZ - sinX * sinY * sinZ) - 1) > 1e-6;
  return { matrix: turn.append(new Matrix(scale[0], 0, shear[1] * scale[2], scale[2])), height: position[1], isTilted };
}

const onPlane: Algebra<Stand, never> = {
  identity: () => standOf({}),
  premultiply: (stand, outer) => ({
    matrix: stand.matrix.prepend(outer.matrix),
    height: stand.height + outer.height,
    isTilted: stand.isTilted || outer.isTilted,
  }),
  between: () => standOf({}),
};

function roleOf({ document }: FeatureContext, kind: Kind<FlatPosed>): Omit<Role<Stand, never>, 'show'> {
  return {
    kind,
    root: () => undefined,
    matrixOf(id) {
      const record = document.get(kind, id);
      return record && standOf(record);
    },
    parentOf: (id) => document.get(kind, id)?.parent,
  };
}

const sharedKinship: Feature<Kinship<Stand, never>> = {
  name: 'parents',
  start(context) {
    const kinship = new Kinship(context, onPlane);
    kinship.add(context, { ...roleOf(context, groupKind), show() {} });
    return kinship;
  },
};

/** Lets a kind's records stand relative to parents. `show` is as for `context.watch`, with those whose parents moved too. */
export function useFlatPoses<Value extends FlatPosed>(
  context: FeatureContext,
  kind: Kind<Value>,
  show: NoInfer<(ids: ReadonlySet<string>, poses: FlatPoses<Value>) => void>,
): FlatPoses<Value> {
  const kinship = context.need(sharedKinship);
  const poses: FlatPoses<Value> = {
    kind,
    standOf: (id, of = kind) => kinship.matrixOf({ kind: of, id }),
    parentStandOf: (id) => kinship.parentMatrixOf({ kind, id }),
    ancestorsOf: (id, of = kind) => kinship.ancestorsOf({ kind: of, id }),
  };
  kinship.add(context, { ...roleOf(context, kind), show: (ids) => show(ids, poses) });
  return poses;
}

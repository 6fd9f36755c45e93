import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { newId } from '../../../document/id';
import type { Vec3 } from '../../../document/schema';
import type { Transaction } from '../../../document/types';
import { roundPoint } from '../../../editor/tidy';
import { curveKind, type Prop, propKind } from '../kind';
import type { Placement } from '../placer';

type Transform = Pick<Prop, 'position'> & Partial<Pick<Prop, 'rotation' | 'scale' | 'shear'>>;

/** Six decimals are finer than the matrices, and keep the level file readable. */
const rounded = (...point: Vec3) => roundPoint(point, 6);

/** The fields of a prop that stands at a matrix, leaving out those that have their default. */
export function transformOf(matrix: Matrix4): Transform {
  const [x, y, z] = [new Vector3(), new Vector3(), new Vector3()];
  matrix.extractBasis(x, y, z);
  // Gram-Schmidt: what each axis shares with those before it is the shear.
  const shared = (axis: Vector3, unit: Vector3) => {
    const amount = axis.dot(unit);
    axis.addScaledVector(unit, -amount);
    return amount;
  };
  const width = x.length();
  const xy = shared(y, x.normalize());
  const height = y.length();
  const [xz, yz] = [shared(z, x), shared(z, y.normalize())];
  const depth = z.length();
  const turn = new Euler().setFromRotationMatrix(new Matrix4().makeBasis(x, y, z.normalize()));

  const rotation = rounded(...new Vector3().setFromEuler(turn).multiplyScalar(MathUtils.RAD2DEG).toArray());
  const scale = rounded(width, height, depth);
  const shear = rounded(xy / height, xz / depth, yz / depth);
  return {
    position: rounded(...new Vector3().setFromMatrixPosition(matrix).toArray()),
    ...(rotation.some(Boolean) && { rotation }),
    ...(scale.some((size) => size !== 1) && { scale }),
    ...(shear.some(Boolean) && { shear }),
  };
}

/** Replaces a rule with a prop for each instance that it placed, and gives their ids. */
export function bakeRule(
  tx: Transaction,
  curveId: string,
  ruleId: string,
  { prefabIds, matrices }: Placement,
): string[] {
  tx.set(curveKind, curveId, ['rules', ruleId], undefined);
  return prefabIds.map((prefab, index) => {
    const id = newId();
    tx.add(propKind, id, { prefab, ...transformOf(new Matrix4().fromArray(matrices, index * 16)) });
    return id;
  });
}

import type { Vec3 } from 'midplay';
import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import type { Prop } from './kind';

/** The fields that stand a prop somewhere. Those that have their default are left out. */
export type PropPose = Pick<Prop, 'position'> & Partial<Pick<Prop, 'rotation' | 'scale' | 'shear'>>;

const { degToRad, radToDeg } = MathUtils;

const isZero = (vector: Vec3) => vector[0] === 0 && vector[1] === 0 && vector[2] === 0;
const turn = /* @__PURE__ */ new Euler();
const size = /* @__PURE__ */ new Vector3();

/** A prop's transform: scaled, then sheared, turned and moved. */
export function propMatrix({ position = [0, 0, 0], rotation, scale, shear }: Partial<PropPose>): Matrix4 {
  const matrix = new Matrix4();
  if (rotation && !isZero(rotation)) {
    matrix.makeRotationFromEuler(turn.set(degToRad(rotation[0]), degToRad(rotation[1]), degToRad(rotation[2])));
  }
  if (shear && !isZero(shear)) matrix.multiply(new Matrix4().makeShear(0, 0, shear[0], 0, shear[1], shear[2]));
  if (scale) matrix.scale(size.set(scale[0], scale[1], scale[2]));
  return matrix.setPosition(position[0], position[1], position[2]);
}

/** Six decimals are finer than the matrices, and keep the level file readable. */
function rounded(x: number, y: number, z: number): Vec3 {
  const round = (value: number) => Math.round(value * 1e6) / 1e6 + 0;
  return [round(x), round(y), round(z)];
}

export const propPosition = ({ x, y, z }: Vector3): Vec3 => rounded(x, y, z);

/** The pose of a prop that stands at a matrix. */
export function propPose(matrix: Matrix4): PropPose {
  const x = new Vector3();
  const y = new Vector3();
  const z = new Vector3();
  matrix.extractBasis(x, y, z);
  // Gram-Schmidt: what each axis shares with those before it is the shear.
  const takeShared = (axis: Vector3, unit: Vector3) => {
    const amount = axis.dot(unit);
    axis.addScaledVector(unit, -amount);
    return amount;
  };
  const width = x.length();
  const xy = takeShared(y, x.normalize());
  const height = y.length();
  const xz = takeShared(z, x);
  const yz = takeShared(z, y.normalize());
  const depth = z.length();
  turn.setFromRotationMatrix(new Matrix4().makeBasis(x, y, z.normalize()));

  const rotation = rounded(radToDeg(turn.x), radToDeg(turn.y), radToDeg(turn.z));
  const scale = rounded(width, height, depth);
  const shear = rounded(xy / height, xz / depth, yz / depth);
  return {
    position: propPosition(new Vector3().setFromMatrixPosition(matrix)),
    ...(rotation.some(Boolean) && { rotation }),
    ...(scale.some((factor) => factor !== 1) && { scale }),
    ...(shear.some(Boolean) && { shear }),
  };
}

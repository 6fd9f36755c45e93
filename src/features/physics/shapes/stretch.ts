import { Matrix4, Quaternion, Vector3 } from 'three';

/** A matrix as an engine takes it: `stretch` goes into the shape, which is then turned and moved. */
export interface Split {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
  /** Scale on the diagonal and shear above it. A mirror makes its x negative. */
  readonly stretch: Matrix4;
}

const x = /* @__PURE__ */ new Vector3();
const y = /* @__PURE__ */ new Vector3();
const z = /* @__PURE__ */ new Vector3();
const right = /* @__PURE__ */ new Vector3();
const up = /* @__PURE__ */ new Vector3();
const ahead = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Matrix4();

/** A column's share along an axis, to six digits. Matrices are Float32s, so each turn of one scale differs in the seventh. */
function shareOf(column: Vector3, axis: Vector3): number {
  const length = column.length();
  const share = column.dot(axis);
  if (Math.abs(share) <= length * 1e-5) return 0;
  const steps = 10 ** (5 - Math.floor(Math.log10(length * 1.001)));
  return Math.round(share * steps) / steps;
}

/** Undefined for a matrix that leaves only a line or a point. */
export function split(matrix: Matrix4): Split | undefined {
  x.setFromMatrixColumn(matrix, 0);
  y.setFromMatrixColumn(matrix, 1);
  z.setFromMatrixColumn(matrix, 2);
  // An axis that is scaled to nothing still has a direction, at right angles to the other two.
  right.copy(x.lengthSq() > 0 ? x : ahead.crossVectors(y, z)).normalize();
  if (matrix.determinant() < 0) right.negate();
  up.copy(y.lengthSq() > 0 ? y : ahead.crossVectors(z, x));
  if (ahead.crossVectors(right, up).lengthSq() === 0) return undefined;
  up.crossVectors(ahead.normalize(), right);
  // biome-ignore format: a matrix
  const stretch = new Matrix4(
    shareOf(x, right), shareOf(y, right), shareOf(z, right), 0,
    0, shareOf(y, up), shareOf(z, up), 0,
    0, 0, shareOf(z, ahead), 0,
    0, 0, 0, 1,
  );
  return {
    position: new Vector3().setFromMatrixPosition(matrix),
    quaternion: new Quaternion().setFromRotationMatrix(turn.makeBasis(right, up, ahead)).normalize(),
    stretch,
  };
}

export const isSheared = ({ elements }: Matrix4): boolean => Boolean(elements[4] || elements[8] || elements[9]);

export const scaleOf = ({ elements }: Matrix4): Vector3 => new Vector3(elements[0], elements[5], elements[10]);

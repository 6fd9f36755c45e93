import { Matrix4, Quaternion, Vector3 } from 'three';

/** A node's transform as glTF has it. What has its default is undefined. */
export interface Transform {
  translation?: number[];
  rotation?: number[];
  scale?: number[];
}

/** The cosine between two axes that the world's binary32 matrices can have by rounding alone. */
const roundingShear = 1e-5;

const axes = /* @__PURE__ */ [new Vector3(), new Vector3(), new Vector3()] as const;
const pairs = [
  [0, 1],
  [0, 2],
  [1, 2],
] as const;
const basis = /* @__PURE__ */ new Matrix4();
const turn = /* @__PURE__ */ new Quaternion();

export const isIdentity = ({ elements }: Matrix4): boolean =>
  elements.every((value, at) => Math.abs(value - Number(at % 5 === 0)) < 1e-9);

/** Not `extractBasis`, which in later versions of three.js gives up on a flat matrix. */
function readAxes({ elements }: Matrix4): void {
  for (const [index, axis] of axes.entries()) axis.fromArray(elements, index * 4);
}

const leans = (a: Vector3, b: Vector3, limit: number) => a.dot(b) ** 2 > limit ** 2 * a.lengthSq() * b.lengthSq();

export function isSheared(matrix: Matrix4): boolean {
  readAxes(matrix);
  return pairs.some(([a, b]) => leans(axes[a], axes[b], roundingShear));
}

/**
 * A glTF node can't be sheared, but a turned node inside a stretched one is. This finds the turn that squares the
 * matrix's axes, by Jacobi's rotations, so that `outer × inner` is the matrix.
 */
export function splitShear(matrix: Matrix4): { outer: Matrix4; inner: Matrix4 } {
  const outer = matrix.clone();
  const squaring = new Matrix4();
  for (let sweep = 0; sweep < 12; sweep++) {
    for (const [a, b] of pairs) {
      readAxes(outer);
      if (!leans(axes[a], axes[b], 1e-12)) continue;
      const angle = Math.atan2(2 * axes[a].dot(axes[b]), axes[a].lengthSq() - axes[b].lengthSq()) / 2;
      const about = new Vector3().setComponent(a, 1).cross(new Vector3().setComponent(b, 1));
      basis.makeRotationAxis(about, angle);
      outer.multiply(basis);
      squaring.multiply(basis);
    }
  }
  return { outer, inner: squaring.transpose() };
}

/** The digits past binary32's are noise, and would be most of a large file. */
function tidy(value: number): number {
  if (Math.abs(value) < 1e-12) return 0;
  const factor = 10 ** Math.max(0, 7 - Math.floor(Math.log10(Math.abs(value))));
  return Math.round(value * factor) / factor;
}

function unlessAll(values: number[], usual: number): number[] | undefined {
  return values.every((value) => Math.abs(value - usual) < 1e-6) ? undefined : values.map(tidy);
}

/** An axis of no length has no direction, so it is given one that is square to the others. */
function completeAxes(sizes: readonly number[]): void {
  const least = Math.max(...sizes) * 1e-9;
  const isLost = sizes.map((size) => size <= least);
  for (const [index, axis] of axes.entries()) {
    if (!isLost[index]) continue;
    const others = axes.filter((_, other) => !isLost[other]);
    const candidates = [0, 1, 2].map((along) =>
      others.reduce((rest, other) => rest.projectOnPlane(other), new Vector3().setComponent(along, 1)),
    );
    axis.copy(candidates.reduce((a, b) => (a.lengthSq() >= b.lengthSq() ? a : b))).normalize();
    isLost[index] = false;
  }
}

/** For a matrix with no shear. A mirror is a negative scale along x. */
export function transformOf(matrix: Matrix4): Transform {
  readAxes(matrix);
  const [x, y, z] = axes;
  const sizes: [number, number, number] = [x.length(), y.length(), z.length()];
  for (const axis of axes) axis.normalize();
  if (Math.min(...sizes) <= Math.max(...sizes) * 1e-9) completeAxes(sizes);
  if (basis.makeBasis(x, y, z).determinant() < 0) {
    basis.makeBasis(x.negate(), y, z);
    sizes[0] *= -1;
  }
  turn.setFromRotationMatrix(basis).normalize();
  return {
    translation: unlessAll(matrix.elements.slice(12, 15), 0),
    rotation: Math.hypot(turn.x, turn.y, turn.z) < 1e-7 ? undefined : [turn.x, turn.y, turn.z, turn.w].map(tidy),
    scale: unlessAll(sizes, 1),
  };
}

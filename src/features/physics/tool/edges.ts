import { Triangle, Vector3 } from 'three';
import type { ColliderShape, TriangleShape } from '../types';

/** A line where two faces of a shape meet at an angle, or where one ends. */
export interface Edge {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly normals: readonly Vector3[];
  /** Whether it is a corner, rather than a step of something round. */
  readonly isSharp: boolean;
}

/** Faces that are nearer to parallel than this count as one. */
const flat = /* @__PURE__ */ Math.cos(Math.PI / 180);
const sharp = /* @__PURE__ */ Math.cos(Math.PI / 7);

function boxEdges(halfExtents: readonly number[]): Edge[] {
  const along = (axis: number, length: number) => new Vector3().setComponent(axis % 3, length);
  const half = new Vector3().fromArray(halfExtents);
  const sides = [-1, 1];
  return [0, 1, 2].flatMap((axis) =>
    sides.flatMap((first) =>
      sides.map((second) => {
        const normals = [along(axis + 1, first), along(axis + 2, second)];
        const endAt = (end: number) =>
          normals.reduce((sum, normal) => sum.add(normal), along(axis, end)).multiply(half);
        return { from: endAt(-1), to: endAt(1), normals, isSharp: true };
      }),
    ),
  );
}

function creases({ vertices, indices }: TriangleShape): Edge[] {
  const edges = new Map<number, { from: Vector3; to: Vector3; normals: Vector3[] }>();
  const pointOf = (index: number) => new Vector3().fromArray(vertices, index * 3);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a = 0, b = 0, c = 0] = indices.subarray(corner, corner + 3);
    const normal = Triangle.getNormal(pointOf(a), pointOf(b), pointOf(c), new Vector3());
    const join = (from: number, to: number) => {
      const key = Math.min(from, to) * vertices.length + Math.max(from, to);
      const edge = edges.get(key) ?? { from: pointOf(from), to: pointOf(to), normals: [] };
      edge.normals.push(normal);
      edges.set(key, edge);
    };
    join(a, b);
    join(b, c);
    join(c, a);
  }
  return [...edges.values()].flatMap((edge) => {
    const [first = new Vector3(), ...others] = edge.normals;
    const cosine = others.length > 0 ? others.reduce((least, other) => Math.min(least, other.dot(first)), 1) : -1;
    return cosine < flat ? { ...edge, isSharp: cosine < sharp } : [];
  });
}

const known = new WeakMap<ColliderShape, readonly Edge[]>();

/** The longest first, so that a dense mesh can be drawn in part. */
export function edgesOf(shape: ColliderShape): readonly Edge[] {
  const lengthOf = ({ from, to }: Edge) => from.distanceToSquared(to);
  const edges =
    known.get(shape) ??
    (shape.type === 'box' ? boxEdges(shape.halfExtents) : creases(shape).sort((a, b) => lengthOf(b) - lengthOf(a)));
  known.set(shape, edges);
  return edges;
}

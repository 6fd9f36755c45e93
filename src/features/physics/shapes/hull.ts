import { Vector3 } from 'three';
import { ConvexHull, type Face } from 'three/addons/math/ConvexHull.js';
import { type Triangles, VertexList } from './triangles';

/** No box or hull is thinner than this, in world units. Engines can't find the inside of what is flat. */
export const leastThickness = 0.002;

const axes = /* @__PURE__ */ [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1));

/** The convex hull of some points. One that would be flat, a line or a point is given a little thickness. */
export function hullOf(given: readonly Vector3[]): Triangles {
  const distinct = new VertexList();
  for (const point of given) if (Number.isFinite(point.lengthSq())) distinct.indexOf(point);
  const list = new VertexList();
  const faces = distinct.points.length > 0 ? facesAround(cornersOf(facesAround(thickened(distinct.points)))) : [];
  const triangles = faces.map((face) => pointsOfFace(face).map((point) => list.indexOf(point)));
  return { vertices: list.toArray(), indices: Uint32Array.from(triangles.flat()) };
}

const facesAround = (points: Vector3[]): Face[] => new ConvexHull().setFromPoints(points).faces;

const pointsOfFace = (face: Face): Vector3[] => [0, 1, 2].map((index) => face.getEdge(index).head().point);

/** Quickhull may keep a point in the middle of an edge or a side. A corner has faces that look three ways. */
function cornersOf(faces: readonly Face[]): Vector3[] {
  const normals = new Map<Vector3, Vector3[]>();
  for (const face of faces) {
    for (const point of pointsOfFace(face)) {
      const known = normals.get(point) ?? [];
      if (known.length < 3 && known.every((other) => other.dot(face.normal) < 1 - 1e-10)) known.push(face.normal);
      normals.set(point, known);
    }
  }
  const corners = [...normals].flatMap(([point, { length }]) => (length === 3 ? point : []));
  return corners.length >= 4 ? corners : [...normals.keys()];
}

/** Finds three directions at right angles, the widest first, and doubles the points along any in which they are thin. */
function thickened(points: Vector3[]): Vector3[] {
  const [origin = new Vector3()] = points;
  const directions: Vector3[] = [];
  const furthestOf = (offsets: readonly Vector3[]) =>
    offsets
      .map((offset) => directions.reduce((rest, direction) => rest.projectOnPlane(direction), offset.clone()))
      .reduce((furthest, offset) => (offset.lengthSq() > furthest.lengthSq() ? offset : furthest));
  const offsets = points.map((point) => point.clone().sub(origin));
  // Far from the pivot, a Float32 has coarser steps.
  const thickness = Math.max(leastThickness, (furthestOf(offsets).length() + origin.length()) * 1e-5);
  let thick = points;
  while (directions.length < 3) {
    const furthest = furthestOf(offsets);
    const isThin = furthest.length() < thickness / 2;
    const direction = (isThin ? furthestOf(axes) : furthest).normalize();
    directions.push(direction);
    if (!isThin) continue;
    thick = thick.flatMap((point) =>
      [-0.5, 0.5].map((side) => point.clone().addScaledVector(direction, side * thickness)),
    );
  }
  return thick;
}

import { defineFeature } from 'midplay';
import { useLand } from 'midplay/land';
import { Matrix4, Ray, Triangle, Vector3 } from 'three';
import { meshesIn } from './drawn.js';

/** A curve with one `bend` rule, "road". */
export const bent = (shape, rule = {}) => ({ ...shape, rules: { road: { mode: 'bend', ...rule } } });

/** The same with a prefab, "a". */
export const bentPrefab = (shape, rule = {}) => bent(shape, { prefabs: [{ id: 'a' }], ...rule });

/** A winding road along x, with a knot every 20 units. */
export const winding = (spans, knot = () => ({})) => ({
  knots: Array.from({ length: spans + 1 }, (_, index) => ({
    position: [(index - spans / 2) * 20, 0, index % 2 ? 4 : -4],
    in: [-7, 0, 0],
    out: [7, 0, 0],
    ...knot(index),
  })),
});

/** Every triangle that a scene draws, in the world, with the normal and uv at each corner. */
export function trianglesIn(scene) {
  scene.updateMatrixWorld();
  return meshesIn(scene)
    .filter((mesh) => mesh.isInstancedMesh)
    .flatMap(({ geometry, instanceMatrix, matrixWorld, material }) => {
      const matrix = new Matrix4().fromArray(instanceMatrix.array).premultiply(matrixWorld);
      const { position, normal, uv } = geometry.attributes;
      return Array.from({ length: geometry.index.count / 3 }, (_, index) => {
        const corners = [0, 1, 2].map((corner) => geometry.index.getX(index * 3 + corner));
        const points = corners.map((at) => new Vector3().fromBufferAttribute(position, at).applyMatrix4(matrix));
        return {
          ...{ material, geometry, corners, points },
          shape: new Triangle(...points),
          normals: normal && corners.map((at) => new Vector3().fromBufferAttribute(normal, at)),
          uvs: uv && corners.map((at) => [uv.getX(at), uv.getY(at)]),
        };
      });
    });
}

/** What is drawn, in a form that doesn't depend on the order of drawing. */
export const pictureOf = (scene) =>
  trianglesIn(scene)
    .map(({ points }) => points.flatMap((point) => point.toArray()).join())
    .sort();

/**
 * Joins the corners that lie within `reach` of each other. Gives the number of edges that then have no face on their
 * other side, and the furthest that a corner was moved.
 */
export function weld(triangles, reach = 1e-3) {
  const cells = new Map();
  let widest = 0;
  let count = 0;
  function numberOf(point) {
    const sides = point.toArray().map((at) => [-reach, reach].map((by) => Math.floor((at + by) / (4 * reach))));
    const keys = sides[0].flatMap((x) => sides[1].flatMap((y) => sides[2].map((z) => `${x} ${y} ${z}`)));
    const near = keys.flatMap((key) => cells.get(key) ?? []).find((other) => other.point.distanceTo(point) < reach);
    if (near) widest = Math.max(widest, near.point.distanceTo(point));
    else {
      const key = point.toArray().map((at) => Math.floor(at / (4 * reach)));
      cells.set(key.join(' '), [...(cells.get(key.join(' ')) ?? []), { point, number: count++ }]);
    }
    return near?.number ?? count - 1;
  }
  const edges = new Map();
  for (const { points } of triangles) {
    const numbers = points.map(numberOf);
    for (const [corner, from] of numbers.entries()) {
      const to = numbers[(corner + 1) % 3];
      const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
      edges.set(key, (edges.get(key) ?? 0) + Math.sign(to - from));
    }
  }
  return { openEdges: [...edges.values()].filter(Boolean).length, widest };
}

/** The most that `fit` may leave at a joint, for pieces of some length. */
export function allowanceFor(triangles, length) {
  const furthest = (most, { x, y, z }) => Math.max(most, Math.abs(x), Math.abs(y), Math.abs(z));
  return Math.max(1e-4 * length, 2.5e-7 * triangles.flatMap(({ points }) => points).reduce(furthest, 0));
}

/** The first thing that is placed straight below a point high above. */
export const hitAt = ({ placements }, x, z, accepts) =>
  placements.pick(new Ray(new Vector3(x, 500, z), new Vector3(0, -1, 0)), { accepts });

/** Hands a test the meeting point of terrain and curves. */
export const landOf = defineFeature('land-watcher', (context) => ({ land: useLand(context) }));

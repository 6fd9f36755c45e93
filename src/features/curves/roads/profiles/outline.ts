import { BufferGeometry, Float32BufferAttribute, Vector2 } from 'three';

/** A point of a cross-section, and where it is across the texture, from 0 to 1. */
export type OutlinePoint = readonly [right: number, up: number, across: number];

/** A cross-section, from the left over the top to the right. It must be convex. */
export interface Outline {
  readonly points: readonly OutlinePoint[];
  /** Whether it is shaded as a curve, and not as flat faces. */
  readonly isSmooth: boolean;
  /** The strip across the texture that its two ends show, if they are closed. */
  readonly cap?: number;
}

/** Draws an outline out along x, with the texture once over its length. */
export function extrude({ points, isSmooth, cap }: Outline, length: number): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const corners: number[] = [];
  const [first = [0, 0, 0], last = first] = [points[0], points.at(-1)];
  const isRing = Math.hypot(first[0] - last[0], first[1] - last[1]) < 1e-9;
  const faces = points.slice(1).map(([right, up], index) => {
    const [fromRight = 0, fromUp = 0] = points[index] ?? [];
    return new Vector2(fromUp - up, right - fromRight).normalize();
  });

  faces.forEach((face, index) => {
    const start = positions.length / 3;
    for (const step of [0, 1]) {
      const [right = 0, up = 0, across = 0] = points[index + step] ?? [];
      const beside = index + 2 * step - 1;
      const neighbour = isRing ? faces.at(beside % faces.length) : faces[beside];
      const normal = isSmooth && neighbour ? face.clone().add(neighbour).normalize() : face;
      positions.push(0, up, right, length, up, right);
      normals.push(0, normal.y, normal.x, 0, normal.y, normal.x);
      uvs.push(0, across, 1, across);
    }
    corners.push(start, start + 2, start + 3, start, start + 3, start + 1);
  });

  const rim = isRing ? points.slice(1) : points;
  for (const way of cap === undefined ? [] : [-1, 1]) {
    const start = positions.length / 3;
    for (const [right, up] of way < 0 ? rim.toReversed() : rim) {
      positions.push(way < 0 ? 0 : length, up, right);
      normals.push(way, 0, 0);
      uvs.push(0.125, cap ?? 0);
    }
    for (let corner = 2; corner < rim.length; corner++) corners.push(start, start + corner - 1, start + corner);
  }

  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setIndex(corners);
}

import { forEachCorner, type Shape } from 'midplay/scene';
import { Vector3 } from 'three';

export interface Triangles {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
}

/** Numbers points as Float32s, so that those which an engine can't tell apart are one vertex. */
export class VertexList {
  readonly points: Vector3[] = [];
  readonly #indices = new Map<string, number>();

  indexOf({ x, y, z }: Vector3): number {
    const point = new Vector3(Math.fround(x), Math.fround(y), Math.fround(z));
    const key = `${point.x} ${point.y} ${point.z}`;
    const index = this.#indices.get(key) ?? this.points.push(point) - 1;
    this.#indices.set(key, index);
    return index;
  }

  toArray(): Float32Array {
    const vertices = new Float32Array(this.points.length * 3);
    for (const [index, point] of this.points.entries()) point.toArray(vertices, index * 3);
    return vertices;
  }
}

/** One mesh of all the triangles that have an area. Its vertices are joined, so that an engine knows inner edges. */
export function mergeTriangles(shapes: readonly Shape[]): Triangles {
  const list = new VertexList();
  const indices: number[] = [];
  const a = new Vector3();
  const b = new Vector3();
  const along = new Vector3();
  const across = new Vector3();
  for (const { geometry, matrices } of shapes) {
    for (const matrix of matrices) {
      const isMirrored = matrix.determinant() < 0;
      let corner = 0;
      forEachCorner(geometry, (c) => {
        c.applyMatrix4(matrix);
        if (corner % 3 < 2) (corner % 3 === 0 ? a : b).copy(c);
        else {
          const area = along.subVectors(b, a).cross(across.subVectors(c, a)).length();
          if (area > 0 && area < Infinity) {
            const triangle = (isMirrored ? [a, c, b] : [a, b, c]).map((point) => list.indexOf(point));
            if (new Set(triangle).size === 3) indices.push(...triangle);
          }
        }
        corner++;
      });
    }
  }
  return { vertices: list.toArray(), indices: Uint32Array.from(indices) };
}

export function pointsOf({ vertices }: Triangles): Vector3[] {
  return Array.from({ length: vertices.length / 3 }, (_, index) => new Vector3().fromArray(vertices, index * 3));
}

/** The same for equal triangles, whichever prefab they are of. */
export function hashOf({ vertices, indices }: Triangles): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (const words of [new Uint32Array(vertices.buffer), indices]) {
    for (const word of words) {
      first = Math.imul(first ^ word, 0x01000193);
      first ^= first >>> 15;
      second = Math.imul(second + word, 0x85ebca6b);
      second ^= second >>> 13;
    }
  }
  return `${vertices.length} ${indices.length} ${first} ${second}`;
}

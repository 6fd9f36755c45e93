import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments, MathUtils } from 'three';

/** How many cells a sheet has on each side of its middle. */
export const cells = 100;

/** Where a line is cut. Near the camera the pieces are short, since a long one that passes the lens loses its depth. */
function stopsFor(offset: number): number[] {
  const steps = [10, 1, 0.1].filter((step) => Math.abs(offset) <= step * 10);
  const stops = steps.flatMap((step) => Array.from({ length: 21 }, (_, index) => (index - 10) * step));
  return [...new Set(stops)].sort((a, b) => a - b);
}

/** Level lines that fade with their distance from the middle. */
export function createLines(offsets: readonly number[], directions: readonly ('x' | 'z')[]): BufferGeometry {
  const positions: number[] = [];
  const colors: number[] = [];
  for (const direction of directions) {
    for (const offset of offsets) {
      const stops = stopsFor(offset);
      for (const along of stops.flatMap((stop) => [stop, stop]).slice(1, -1)) {
        positions.push(...(direction === 'x' ? [along, 0, offset] : [offset, 0, along]));
        colors.push(1, 1, 1, 1 - MathUtils.smoothstep(Math.hypot(along, offset), cells / 5, cells));
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4));
}

export function createObject(geometry: BufferGeometry): LineSegments<BufferGeometry, LineBasicMaterial> {
  const look = { color: '#c4cbdd', vertexColors: true, transparent: true, depthWrite: false, toneMapped: false };
  const lines = new LineSegments(geometry, new LineBasicMaterial({ ...look, fog: false }));
  lines.layers.enableAll();
  lines.userData.midplay = true;
  return Object.assign(lines, { frustumCulled: false, matrixAutoUpdate: false, matrixWorldAutoUpdate: false });
}

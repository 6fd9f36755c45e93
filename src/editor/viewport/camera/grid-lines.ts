import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments, MathUtils } from 'three';

type Lines = LineSegments<BufferGeometry, LineBasicMaterial>;

/** How many cells a sheet has on each side of its middle. */
const cells = 100;

/** Where a line is cut. Near the camera the pieces are short, since a long one that passes the lens loses its depth. */
function stopsFor(offset: number): number[] {
  const steps = [10, 1, 0.1].filter((step) => Math.abs(offset) <= step * 10);
  const stops = steps.flatMap((step) => Array.from({ length: 21 }, (_, index) => (index - 10) * step));
  return [...new Set(stops)].sort((a, b) => a - b);
}

/** Level lines that fade with their distance from the middle. */
function createLines(offsets: readonly number[], directions: readonly ('x' | 'z')[]): BufferGeometry {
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

function createObject(geometry: BufferGeometry): Lines {
  const look = { color: '#c4cbdd', vertexColors: true, transparent: true, depthWrite: false, toneMapped: false };
  const lines = new LineSegments(geometry, new LineBasicMaterial({ ...look, fog: false }));
  lines.layers.enableAll();
  lines.userData.midplay = true;
  return Object.assign(lines, { frustumCulled: false, matrixAutoUpdate: false, matrixWorldAutoUpdate: false });
}

/** The objects that the grid is drawn with. */
export class GridLines {
  readonly axes = [createLines([0], ['x']), createLines([0], ['x'])].map(createObject);
  #sheets?: Lines[];

  /** Each is ten times as coarse as the one before. They take a while to make, and many never see the grid. */
  get sheets(): readonly Lines[] {
    if (this.#sheets) return this.#sheets;
    const offsets = Array.from({ length: cells * 2 + 1 }, (_, index) => index - cells);
    const sheet = createLines(offsets, ['x', 'z']);
    this.#sheets = [sheet, sheet, sheet].map(createObject);
    return this.#sheets;
  }

  dispose(): void {
    const all = [...this.axes, ...(this.#sheets ?? [])];
    for (const part of all.flatMap(({ geometry, material }) => [geometry, material])) part.dispose();
  }
}

import type { GridBox } from 'midplay/land';
import { matrixIn } from 'midplay/scene';
import type { Contents, SolidMesh } from 'midplay/world';
import { Box3, type Object3D, Vector3 } from 'three';
import { boxOf, type Place, placesAt } from './chunks/place';
import { terrainKind } from './kind';
import { maxHeight, overlaps } from './shape/grid';
import type { Heightfield } from './shape/heightfield';

export interface CollidersNeeds {
  readonly id: string;
  readonly contents: Contents;
  readonly field: Heightfield;
  /** In the terrain's space. */
  readonly root: Object3D;
}

/** A piece has the cells of a chunk of this level: 64 × 64. */
const pieceLevel = 1;
/** A terrain that is more cells across than this is too much for an engine to hold whole. */
const mostCellsAtOnce = 1024;

function trianglesIn(
  { minI, minJ, maxI, maxJ }: GridBox,
  { relief, pointAt }: Heightfield,
): ReturnType<SolidMesh['make']> {
  const across = maxI - minI + 1;
  const vertices = new Float32Array(3 * across * (maxJ - minJ + 1));
  const indices: number[] = [];
  for (let j = minJ, corner = 0; j <= maxJ; j++) {
    for (let i = minI; i <= maxI; i++, corner++) {
      vertices.set([i * relief.grid.cell, pointAt(i, j), j * relief.grid.cell], 3 * corner);
      if (i === maxI || j === maxJ || relief.holes.at(i, j)) continue;
      indices.push(corner, corner + across, corner + 1, corner + across, corner + across + 1, corner + 1);
    }
  }
  return { vertices, indices: Uint32Array.from(indices) };
}

/** Offers a terrain's finest triangles to physics, in pieces that are worked out only when an engine wants them. */
export class TerrainColliders {
  readonly #pieces: readonly { readonly place: Place; readonly box: GridBox }[];
  #stale: GridBox[] = [];

  constructor(private readonly needs: CollidersNeeds) {
    const { grid } = needs.field.relief;
    this.#pieces = placesAt(pieceLevel, grid).map((place) => ({ place, box: boxOf(place, grid) }));
  }

  outdate(box: GridBox): void {
    this.#stale.push(box);
  }

  get isStale(): boolean {
    return this.#stale.length > 0;
  }

  flush(): void {
    const { contents, field, root } = this.needs;
    const { cell, half } = field.relief.grid;
    const stale = this.#stale.splice(0);
    const matrix = matrixIn(root);
    for (const { place, box } of this.#pieces.filter((piece) => stale.some((each) => overlaps(each, piece.box)))) {
      const mesh: SolidMesh = {
        name: 'the terrain',
        matrix,
        // Its heights aren't known until it is made.
        bounds: new Box3(
          new Vector3(box.minI * cell, -maxHeight, box.minJ * cell),
          new Vector3(box.maxI * cell, maxHeight, box.maxJ * cell),
        ),
        triangles: 2 * (box.maxI - box.minI) * (box.maxJ - box.minJ),
        paths: [['size'], ['cell']],
        needsNear: 2 * half > mostCellsAtOnce,
        make: () => trianglesIn(box, field),
      };
      contents.set(this.#sourceOf(place), { meshes: [mesh] });
    }
  }

  dispose(): void {
    for (const { place } of this.#pieces) this.needs.contents.set(this.#sourceOf(place));
  }

  #sourceOf({ column, row }: Place) {
    return { kind: terrainKind, id: this.needs.id, part: `${column},${row}` };
  }
}

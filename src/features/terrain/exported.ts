import { type Exported, matrixIn } from 'midplay/scene';
import { Group } from 'three';
import { buildChunk } from './chunks/build';
import { layoutOf } from './chunks/layout';
import { boxOf, placesAt } from './chunks/place';
import { ChunkMeshes } from './drawing/chunk-meshes';
import { terrainKind } from './kind';
import { sampleNow } from './shape/base';
import type { TerrainView } from './terrain-view';

/** The most cells along a side of an exported terrain: 2 million triangles. */
const mostCells = 1024;
/** As a share of a cell. Other programs can't be told to draw a coat over the very triangles that it lies on. */
const coatLift = 0.005;

/** The whole terrain at one detail, whatever has been drawn of it. */
export function exportedTerrain({ id, field, look, object: root }: TerrainView): Exported {
  const { relief, base } = field;
  const { grid } = relief;
  const level = Math.max(0, Math.ceil(Math.log2((2 * grid.half) / mostCells)));
  const object = new Group();
  for (const place of placesAt(level, grid)) {
    const bases = sampleNow(base.at, layoutOf(place, grid).points);
    const built = buildChunk({ place, bases, relief: relief.partsAround(boxOf(place, grid)), palette: look.palette });
    const meshes = new ChunkMeshes(built, look.materials).with(0);
    for (const [index, mesh] of meshes.entries()) {
      if (mesh.name !== 'Water') mesh.position.y = index * coatLift * grid.cell;
      mesh.name += ` ${place.column},${place.row}`;
      object.add(mesh);
    }
  }
  const leftOut = `A terrain is exported with at most ${mostCells.toLocaleString('en')} cells a side, so this one has one grid line in ${2 ** level}.`;
  return {
    source: { kind: terrainKind, id },
    object,
    matrix: matrixIn(root),
    leftOut: level > 0 ? leftOut : undefined,
  };
}

import type { ChunkBuilder } from 'midplay/chunks';
import { layerCount } from 'midplay/land';
import { Relief, type ReliefParts } from '../shape/relief';
import { layoutOf, stencilSize } from './layout';
import { alphaOf, indexIn, type Palette, paintGround } from './palette';
import { boxOf, chunkSide, type Place, widthOf } from './place';
import { keepUnderStrips } from './under-strips';

export interface ChunkJob {
  readonly place: Place;
  /** The base's value at each point of the place's layout. */
  readonly bases: Float32Array;
  readonly relief: ReliefParts;
  readonly palette: Palette;
}

/** Something that is drawn over the ground, with its triangles. */
export interface Coat {
  /** Red, green, blue and alpha for each vertex. */
  readonly colors: Float32Array;
  /** 1 for each vertex where it shows. */
  readonly shows: Uint8Array;
}

export interface BuiltChunk {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly colors: Float32Array;
  readonly uvs: Float32Array;
  /** 1 for each cell that is drawn, row by row. */
  readonly cells: Uint8Array;
  readonly textures: readonly (Coat & { readonly layer: number; readonly uvs: Float32Array })[];
  readonly water: (Coat & { readonly positions: Float32Array; readonly normals: Float32Array }) | undefined;
  /** The keys of the tiles that couldn't be read. */
  readonly damaged: readonly string[];
}

/** How many cells one repeat of the ground's own texture covers. */
const cellsPerRepeat = 12;

/** Seen from above, with the top of the picture towards −z. */
function uvsOf(positions: Float32Array, width: number): Float32Array {
  return new Float32Array((positions.length / 3) * 2).map(
    (_, index) => (positions[3 * (index >> 1) + 2 * (index & 1)] ?? 0) / (index & 1 ? -width : width),
  );
}

/** A coarse cell is cut away if the hole covers its middle. */
function cellsOf(place: Place, relief: Relief): Uint8Array {
  const { minI, minJ, maxI, maxJ } = boxOf(place, relief.grid);
  const stride = 2 ** place.level;
  return new Uint8Array(chunkSide * chunkSide).map((_, cell) => {
    const i = place.column * widthOf(place.level) + (cell % chunkSide) * stride;
    const j = place.row * widthOf(place.level) + Math.floor(cell / chunkSide) * stride;
    const isOnTerrain = i + stride > minI && i < maxI && j + stride > minJ && j < maxJ;
    return Number(isOnTerrain && !relief.holes.at(i + (stride >> 1), j + (stride >> 1)));
  });
}

function texturesOf(palette: Palette, positions: Float32Array, shares: Float32Array): BuiltChunk['textures'] {
  const count = positions.length / 3;
  return palette.layers.flatMap(({ textureSize }, layer) => {
    if (textureSize === undefined) return [];
    const shows = new Uint8Array(count).map((_, vertex) => Number((shares[vertex * layerCount + layer] ?? 0) > 0));
    if (!shows.includes(1)) return [];
    const colors = new Float32Array(4 * count).fill(1);
    for (let vertex = 0; vertex < count; vertex++) {
      colors[4 * vertex + 3] = alphaOf(palette, shares.subarray(vertex * layerCount), layer);
    }
    return { layer, colors, shows, uvs: uvsOf(positions, textureSize) };
  });
}

function waterOf({ water }: Palette, ground: Float32Array): BuiltChunk['water'] {
  if (!water) return undefined;
  const { level, depth, byDepth } = water;
  const depthAt = (vertex: number) => level - (ground[3 * vertex + 1] ?? 0);
  const shows = new Uint8Array(ground.length / 3).map((_, vertex) => Number(depthAt(vertex) > 0));
  if (!shows.includes(1)) return undefined;
  const colors = new Float32Array(4 * shows.length);
  for (let vertex = 0; vertex < shows.length; vertex++) {
    const start = indexIn(byDepth, depthAt(vertex) / depth);
    colors.set(byDepth.subarray(start, start + 4), 4 * vertex);
  }
  const positions = ground.map((value, index) => (index % 3 === 1 ? level : value));
  return { colors, shows, positions, normals: ground.map((_, index) => Number(index % 3 === 1)) };
}

/** Works out a chunk's vertices. It needs nothing but its job, so a worker can do it. */
export function buildChunk({ place, bases, relief: parts, palette }: ChunkJob): BuiltChunk {
  const damaged: string[] = [];
  const relief = new Relief(parts, (key) => damaged.push(key));
  const { cell } = relief.grid;
  const { points, stencils } = layoutOf(place, relief.grid);
  const heights = bases.map((base, point) => relief.heightAt(points[2 * point] ?? 0, points[2 * point + 1] ?? 0, base));

  const count = stencils.length / stencilSize;
  const positions = new Float32Array(3 * count);
  const normals = new Float32Array(3 * count);
  const colors = new Float32Array(3 * count);
  const allShares = new Float32Array(layerCount * count);
  const shares = new Float32Array(layerCount);
  for (let vertex = 0; vertex < count; vertex++) {
    const heightOf = (member: number) => heights[stencils[vertex * stencilSize + member] ?? 0] ?? 0;
    const point = stencils[vertex * stencilSize] ?? 0;
    const i = points[2 * point] ?? 0;
    const j = points[2 * point + 1] ?? 0;
    const fallX = (heightOf(1) - heightOf(2)) / (2 * cell);
    const fallZ = (heightOf(3) - heightOf(4)) / (2 * cell);
    const normalY = 1 / Math.sqrt(fallX * fallX + fallZ * fallZ + 1);
    positions.set([i * cell, heightOf(0), j * cell], 3 * vertex);
    normals.set([fallX * normalY, normalY, fallZ * normalY], 3 * vertex);
    allShares.set(relief.layersAt(i, j, shares), layerCount * vertex);
    paintGround(palette, { height: heightOf(0), normalY, shares }, colors, 3 * vertex);
  }

  const textures = texturesOf(palette, positions, allShares);
  const water = waterOf(palette, positions);
  if (place.level > 0) keepUnderStrips(place, cell, parts.strips, positions);
  return {
    positions,
    normals,
    colors,
    uvs: uvsOf(positions, cellsPerRepeat * cell),
    cells: cellsOf(place, relief),
    textures,
    water,
    damaged,
  };
}

export type Builder = ChunkBuilder<ChunkJob, BuiltChunk>;

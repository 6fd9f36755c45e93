import { defineKind, type RecordOf } from 'midplay';
import { tilesSchema } from 'midplay/land';
import { assetId, between, color, label, reference } from 'midplay/schema';
import * as v from 'valibot';
import { gridOf, maxCells, maxHeight } from './shape/grid';

/** The keys of a terrain's `layers` and `paint`. */
export const layerKeys = ['1', '2', '3', '4'] as const;
export type LayerKey = (typeof layerKeys)[number];

function terrainSchema() {
  const height = between(-maxHeight, maxHeight);
  const gradient = () => v.optional(reference('gradients'), '');
  const tiles = () => v.optional(tilesSchema(), {});
  const layer = (name: string, plain: string) =>
    v.optional(
      v.object({
        name: v.optional(label(), name),
        color: v.optional(color(), plain),
        /** A picture, which shows in place of the colour. */
        texture: v.optional(assetId(), ''),
        /** How wide one repeat of the picture is. */
        textureSize: v.optional(between(0.001, 1e6), 8),
      }),
      {},
    );

  const water = v.object({
    level: v.optional(height, 0),
    /** By depth, from the shore to `depth`. Its alpha lets the bed show. */
    gradient: gradient(),
    depth: v.optional(between(0.001, maxHeight), 4),
  });

  const fields = v.object({
    name: v.optional(label(), 'Terrain'),
    /** The length of a side, in world units. */
    size: v.optional(between(0.01, 1e6), 512),
    cell: v.optional(between(0.001, 1e4), 2),

    graph: v.optional(reference('noise'), ''),
    /** How wide one unit of the graph is. */
    featureSize: v.optional(between(0.001, 1e7), 40),
    /** A picture that is stretched over the whole terrain in place of the graph. Black is 0 and white is 1. */
    heightMap: v.optional(assetId(), ''),
    /** How high a value of 1 stands. */
    height: v.optional(height, 8),

    /** By height, across `heightRange`. */
    heightGradient: gradient(),
    /** By default, from the least to the most that `height` gives. */
    heightRange: v.optional(v.strictTuple([height, height], 'use a list of 2')),
    /** By slope, from level to sheer. Its alpha lays it over the other. */
    slopeGradient: gradient(),
    layers: v.optional(
      v.object({
        '1': layer('Grass', '#3f7d3a'),
        '2': layer('Dirt', '#8b6b45'),
        '3': layer('Rock', '#7d7a78'),
        '4': layer('Sand', '#dcc892'),
      }),
      {},
    ),
    water: v.optional(water),
    /** How strongly a fine mottle shows in the colours. */
    grain: v.optional(between(0, 1), 0),
    castsShadow: v.optional(v.boolean('use one of true, false'), true),

    /** What brushes have added to the height, in 256ths of `cell`. */
    sculpt: tiles(),
    /** How much of each layer shows, from 0 to 255. */
    paint: v.optional(v.object({ '1': tiles(), '2': tiles(), '3': tiles(), '4': tiles() }), {}),
    /** 1 for each cell that is cut away. */
    holes: tiles(),
  });

  return v.pipe(
    fields,
    v.check(
      (terrain) => 2 * gridOf(terrain).half <= maxCells,
      `a terrain may be ${maxCells.toLocaleString('en')} cells across; use a smaller size or a larger cell`,
    ),
  );
}

/** A square of ground about the origin, with a grid point at every multiple of `cell`. */
export const terrainKind = /* @__PURE__ */ defineKind({ name: 'terrains', schema: /* @__PURE__ */ terrainSchema() });

export type Terrain = RecordOf<typeof terrainKind>;

export function heightRangeOf({ heightRange, heightMap, height }: Terrain): readonly [low: number, high: number] {
  return (
    heightRange ?? (heightMap ? [Math.min(0, height), Math.max(0, height)] : [-Math.abs(height), Math.abs(height)])
  );
}

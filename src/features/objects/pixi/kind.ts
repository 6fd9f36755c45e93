import { defineKind, type RecordOf } from 'midplay';
import { assetId, between, label, worldSize } from 'midplay/schema';
import * as v from 'valibot';

const some = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.object(entries));
const pair = (most: number): v.GenericSchema<readonly [x: number, y: number]> =>
  v.strictTuple([between(-most, most), between(-most, most)], 'use a list of 2');
const color = (): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^#[\da-fA-F]{6}$/, 'use a colour such as #ff8800'));

/**
 * What is done to one of a PixiJS game's own objects, on top of whatever the game sets. The id is its path of labels
 * such as `/menu/logo`, with a signature where others share that, or `#` and the game's id for it.
 */
export const stageObjectKind = /* @__PURE__ */ defineKind({
  name: 'stageObjects',
  sparse: true,
  schema: some({
    /** What the editor calls it. Its own `label` stays, since the game's code may look for that. */
    name: label(),
    /** Added to its position, in its parent's units. */
    offset: pair(worldSize),
    /** Added to its angle, in degrees clockwise. */
    angle: between(-36_000, 36_000),
    /** These three multiply the game's. */
    scale: pair(1000),
    tint: color(),
    alpha: between(0, 100),
    /** False hides it. Otherwise the game decides. */
    visible: v.boolean(),
    /** Added to its `zIndex`. */
    order: between(-1e9, 1e9),
    /** The id of a picture among the assets, or the name of one of the game's textures. */
    texture: assetId(),
    /** In place of a text's own words. */
    text: v.pipe(v.string(), v.maxLength(1000, 'use text of at most 1,000 letters')),
    style: some({
      /** The id of a font among the assets, or a CSS font family. */
      font: assetId(),
      /** Multiplies the game's font size. */
      size: between(0.05, 20),
      color: color(),
      bold: v.boolean(),
      italic: v.boolean(),
      align: v.picklist(['left', 'center', 'right']),
      letterSpacing: between(-100, 100),
      /** The width to wrap at. 0 is none. */
      wrap: between(0, 8000),
      outlineColor: color(),
      outlineWidth: between(0, 100),
    }),
  }),
});

export type StageEdit = RecordOf<typeof stageObjectKind>;
export type StyleEdit = NonNullable<StageEdit['style']>;

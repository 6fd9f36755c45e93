import * as v from 'valibot';
import { between, label } from '../document/bounded';
import { defineKind, type RecordOf } from '../document/kind';
import { isAssetFileName } from '../storage/asset-folder';

export const assetTypes = ['model', 'image', 'font', 'sound'] as const;

export const maxLevels = 3;

const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer('use a whole number'));

const box = () => v.strictTuple([whole(0, 16384), whole(0, 16384), whole(1, 16384), whole(1, 16384)]);

const assetSchema = () =>
  v.object({
    name: v.optional(label(), ''),
    /** Where the drawer lists it, such as "Dungeon/Walls". */
    folder: v.optional(label(), ''),
    type: v.picklist(assetTypes),
    /** The SHA-256 of its bytes, by which a draft or a mod holds them. */
    hash: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'use 64 hex digits')),
    /** The name of those bytes in the game's folder of assets. */
    file: v.pipe(v.string(), v.check(isAssetFileName, 'use a plain file name, such as crate.glb')),
    /** The name of the file that it was imported from. A drop of that name offers to replace it. */
    source: v.optional(label(), ''),
    /** The pictures that a model named and came without. */
    missing: v.optional(v.pipe(v.array(label()), v.maxLength(16)), []),
    /** The piece of a kit or the frame of an atlas that it is, by its name in the file. */
    part: v.optional(label()),
    frame: v.optional(v.object({ box: box(), turned: v.optional(v.boolean()), trim: v.optional(box()) })),

    scale: v.optional(between(1e-6, 1e6), 1),
    /** The file's axis that should point up. */
    up: v.optional(v.picklist(['y', 'z', 'x']), 'y'),
    pivot: v.optional(v.picklist(['file', 'foot', 'centre']), 'file'),
    collider: v.optional(v.picklist(['box', 'hull', 'mesh', 'none'])),
    shadows: v.optional(v.boolean(), true),
    /** With 0 there is no limit. */
    drawDistance: v.optional(between(0, 1e7), 0),
    /** How many simpler versions show with distance. */
    levels: v.optional(whole(0, maxLevels), 0),
    /** Where the first of those takes over. With 0 it goes by the model's size. */
    levelDistance: v.optional(between(0, 1e7), 0),
  });

/** Models, pictures, fonts and sounds that were imported. Their bytes lie apart from the records. */
export const assetKind = /* @__PURE__ */ defineKind({
  name: 'assets',
  gameWide: true,
  resource: 'kept',
  schema: /* @__PURE__ */ assetSchema(),
});

export type Asset = RecordOf<typeof assetKind>;
export type AssetInput = v.InferInput<typeof assetKind.schema>;

/** What a designer calls each type. */
export const nouns = { model: 'model', image: 'picture', font: 'font', sound: 'sound' } as const;

export const nameOf = ({ name, file }: Asset): string => name || file;

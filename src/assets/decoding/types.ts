import type { Vec3 } from '../../document/schema';
import type { AssetType, Decoded } from '../../media/media';
import type { CheckedFile } from '../files/types';
import type { Asset } from '../kind';

/** One asset, made from its file by its settings. */
export interface Made {
  /** It has the one type that the asset is of. */
  readonly decoded: Partial<Decoded>;
  /** A whole picture's. */
  readonly file?: Uint8Array;
  /** A model's size in world units, and its triangles at each level. */
  readonly size?: Vec3;
  readonly triangles?: readonly number[];
  /** A sentence on what the file has and the asset goes without. */
  readonly leftOut?: string;
  /** Frees what it doesn't share with its file. */
  dispose?(): void;
}

/** One of the separate things in a model's file. */
export interface Piece {
  readonly part: string;
  readonly name: string;
  /** Its longest side, in the file's units. */
  readonly size: number;
  /** Whether its own pivot is on it, rather than off where the whole kit's is. */
  readonly hasPivot: boolean;
}

/** A decoded file, which any number of assets may share. */
export interface DecodedFile {
  readonly pieces?: readonly Piece[];
  /** A sound's length. */
  readonly seconds?: number;
  make(asset: Asset, id: string): Made | Promise<Made>;
  dispose?(): void;
}

/** It rejects, with the reason, for a file that it can't decode. */
export type Decoder = (file: CheckedFile, name: string) => Promise<DecodedFile>;

/** What stands in for a model until it is decoded. */
export interface StandIn {
  /** The same one until it is freed. */
  get(): Decoded['model'];
  free(): void;
}

/** What differs between a three.js game and one without it. */
export interface Decoding {
  readonly decoders: Readonly<Record<AssetType, Decoder>>;
  readonly standIn?: StandIn;
  /** The game's own pictures, by name. */
  readonly lent?: ReadonlyMap<string, Decoded['image']>;
}

import type { AssetType } from '../../media/media';

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file that was dropped, chosen or found in a zip. */
export interface GivenFile {
  /** With its folders, divided by "/". */
  readonly path: string;
  /** In bytes. `read` gives no more than this. */
  readonly size: number;
  read(): Promise<Bytes>;
}

/** What decoding a file would take, as its headers say. */
export interface Weight {
  /** Of the file, or of what a model's buffers unpack to if that is more. */
  readonly bytes: number;
  readonly pixels: number;
  readonly vertices: number;
  readonly nodes: number;
}

/** A file that is what it says, is within the limits, and names nothing outside itself. */
export interface CheckedFile {
  readonly type: AssetType;
  /** By its content, and one of `extensionsOf`. */
  readonly extension: string;
  /** A model is one GLB, with its side files inside. Bytes that needed no change are the very ones that were given. */
  readonly bytes: Bytes;
  readonly weight: Weight;
  /** Those that a model's scene draws. */
  readonly triangles: number;
  /** An image's, in pixels. */
  readonly size?: readonly [width: number, height: number];
  /** The decoders that a model can't be read without. */
  readonly needs: readonly ('draco' | 'ktx2' | 'meshopt')[];
  /** The pictures that a model named and that weren't given, so that it goes without them. */
  readonly missing: readonly string[];
}

/** One picture in an atlas, in pixels of its image. */
export interface Frame {
  /** Left, top, width and height. The last two are as it is shown, before any turn. */
  readonly box: readonly [number, number, number, number];
  /** It lies a quarter turn clockwise. */
  readonly turned?: boolean;
  /** If clear edges were cut off: where it goes from the left and the top, and the whole width and height. */
  readonly trim?: readonly [number, number, number, number];
}

/** One asset file to make from what was given. */
export interface ImportJob {
  /** That of the model, the atlas's JSON, or the file itself. */
  readonly path: string;
  /** An atlas gives its image, and its frames by name. A refusal rejects with a `MidplayError`. */
  prepare(): Promise<{ readonly file: CheckedFile; readonly frames?: ReadonlyMap<string, Frame> }>;
}

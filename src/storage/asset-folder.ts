/** The folder of a game's asset files: beside its levels in the source, and beside its page once it is built. */
export const assetFolderName = 'midplay-assets';

/** The kinds of file that hold assets, by the type of asset. */
export const extensionsOf = {
  model: ['glb'],
  image: ['png', 'jpg', 'webp'],
  font: ['ttf', 'otf', 'woff', 'woff2'],
  sound: ['mp3', 'ogg', 'wav', 'm4a', 'flac'],
} as const;

/** Whether this names a file of those kinds, directly in the folder, on any system. */
export function isAssetFileName(name: string): boolean {
  const [, stem = '', extension] = /^([\p{L}\p{N}_][\p{L}\p{N}\p{M}_-]{0,79})\.([a-z\d]+)$/u.exec(name) ?? [];
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem);
  return !isDevice && Object.values(extensionsOf).some((known) => known.some((each) => each === extension));
}

/** The asset files in a game's source. A refusal rejects with its reason. */
export interface AssetFolder {
  /** Undefined if there is no such file. */
  read(name: string): Promise<Uint8Array | undefined>;
  /** Resolves to false, and writes nothing, if other bytes have that name in any letter case and `replaces` isn't set. */
  write(name: string, bytes: Uint8Array, options?: { readonly replaces?: boolean }): Promise<boolean>;
  /** How many level files name it, of any game. */
  countNamers(name: string): Promise<number>;
  /** Leaves the file alone while any level file names it. */
  remove(name: string): Promise<void>;
}

export type WritableAssets = Omit<AssetFolder, 'remove'>;

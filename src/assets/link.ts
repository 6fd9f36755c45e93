import type { AssetSource, Media } from '../media/media';
import { createLink } from '../runtime/feature';
import type { Catalogue } from './catalogue';
import type { GivenFile, ImportJob } from './files/types';
import type { Importer } from './importing/importer';
import type { Loader } from './loading/loader';
import type { AssetSaving } from './saving';

export type { DownloadFolder } from './download-folder';

/** Dropped files, sorted by what should become of them. */
export interface SortedFiles {
  readonly jobs: readonly ImportJob[];
  /** Those that are no assets, such as a mod or a kit's licence. */
  readonly others: readonly GivenFile[];
  readonly refused: readonly { readonly path: string; readonly error: unknown }[];
}

/** What the editor may reach in the running feature. Through this, it imports none of the feature's libraries. */
export interface AssetsRuntime {
  readonly source: AssetSource;
  readonly media: Media;
  readonly catalogue: Catalogue;
  readonly loader: Loader;
  readonly importer: Importer;
  readonly saving: AssetSaving;
  /** Without one, each level has its own assets. */
  readonly hasSharedFile: boolean;
  sort(files: readonly GivenFile[]): Promise<SortedFiles>;
  /** Makes an asset of each piece of a kit, in one undo step. Returns their ids. */
  split(id: string): string[];
}

export const assetsLink = /* @__PURE__ */ createLink<AssetsRuntime>();

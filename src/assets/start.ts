import { usageError } from '../document/problem';
import { type AssetSource, useMedia } from '../media/media';
import { cores } from '../runtime/core';
import type { FeatureContext } from '../runtime/feature';
import { assetEvent } from '../storage/asset-changes';
import type { AssetLibrary, AssetOptions } from './api';
import { AssetBytes } from './bytes/asset-bytes';
import { StoredBytes } from './bytes/stored-bytes';
import { Catalogue } from './catalogue';
import type { Decoding } from './decoding/types';
import { Importer } from './importing/importer';
import { AssetRecords } from './importing/records';
import { sortFiles } from './importing/sort-files';
import { assetKind } from './kind';
import { createLibrary } from './library';
import { type AssetsRuntime, assetsLink } from './link';
import { Loader } from './loading/loader';
import { OpenFiles } from './loading/open-files';
import { createSource } from './loading/source';
import { withDefaults } from './mods/limits';
import { AssetZips } from './mods/zips';
import { AssetSaving } from './saving';

/** Builds the feature's parts, and joins them. */
export function startAssets(context: FeatureContext, options: AssetOptions, decoding: Decoding): AssetLibrary {
  const limits = withDefaults(options.modLimits);
  const core = cores.get(context.document);
  const media = useMedia(context);
  if (!core || media.source) throw usageError('Pass `assets()` to `midplay.use`, and only once.');
  const { document, mods } = core;

  function announce(ids: ReadonlySet<string>): void {
    media.announce(ids);
    context.requestFrame();
  }

  const levelId = () => document.files[0].id;
  const catalogue = new Catalogue(context.document);
  const stored = new StoredBytes(core);
  const bytes = new AssetBytes({ document, stored, folder: options.folder });
  const files = new OpenFiles(decoding.decoders);
  const loader = new Loader({ context, catalogue, bytes, files, onChange: announce });
  const zips = new AssetZips({ mods, catalogue, stored, bytes, files, loader, limits });
  const source: AssetSource = createSource({ catalogue, loader, ...decoding });
  const runtime: AssetsRuntime = {
    source,
    media,
    catalogue,
    loader,
    importer: new Importer({ document: context.document, levelId, catalogue, stored, bytes, files, loader }),
    saving: new AssetSaving({ document, catalogue, stored, bytes }),
    hasSharedFile: document.files.length > 1,
    sort: sortFiles,
    split(id) {
      const ids: string[] = [];
      context.document.edit('Split into pieces', (tx) => {
        ids.push(...new AssetRecords(context.document, catalogue, tx).split(id, loader.shown(id)?.pieces ?? []));
      });
      return ids;
    },
  };

  media.source = source;
  mods.zips = zips;
  assetsLink.share(context, runtime);
  context.onDispose(() => {
    const ids = new Set([...document.ids(assetKind), ...source.ids('image')]);
    media.source = undefined;
    mods.zips = undefined;
    media.announce(ids);
  });

  context.on('change', ({ records }) => records.some(({ kind }) => kind === assetKind.name) && catalogue.invalidate());
  context.watch(assetKind, (ids) => {
    loader.follow(ids);
    announce(ids);
  });
  // Features that started earlier have yet to hear of the game's own textures.
  announce(new Set(decoding.lent?.keys()));
  const askedFor = new Set<string>();
  context.on('level', () => {
    const used = catalogue.used();
    const spare = loader.ids.filter((id) => !used.has(id) && !askedFor.has(id));
    loader.drop(spare);
    announce(new Set(spare));
  });
  stored.watch(context);
  if (globalThis.window) followDisk(context, loader);
  return createLibrary({ runtime, mods, zips, askedFor });
}

/** The Vite plugin, or a folder that the designer chose, says when a file has changed. */
function followDisk(context: FeatureContext, loader: Loader): void {
  function onChange(event: Event): void {
    const name: unknown = event instanceof CustomEvent && event.detail?.name;
    if (typeof name === 'string') loader.reread(name);
  }
  window.addEventListener(assetEvent, onChange);
  context.onDispose(() => window.removeEventListener(assetEvent, onChange));
}

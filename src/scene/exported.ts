import type { Matrix4, Object3D } from 'three';
import type { JsonObject } from '../document/json';
import type { Kind } from '../document/kind';
import { createLink, type Feature, type FeatureContext } from '../runtime/feature';
import type { CopiedObject } from './copy';

/** What an export needs of one of the world's models. */
export interface ExportedModel {
  /** Empty for the placeholder. */
  readonly id: string;
  readonly members: readonly { readonly id: string; readonly model: ExportedModel }[];
  copy(): CopiedObject;
}

/** One node of an exported file, for something that a feature draws by itself. Nothing in it is changed. */
export interface Exported {
  /** The record, or the part of one, that it stands for. It replaces whatever that has told the world's contents. */
  readonly source: { readonly kind: Kind; readonly id: string; readonly part?: string };
  /** By default, the record's. */
  readonly name?: string;
  /** What it shows, with all that is visible under that. Nodes that share one share their meshes. */
  readonly object?: Object3D;
  /** A prefab that it shows, as `prefabs.get` gives it. */
  readonly model?: ExportedModel;
  /** In the world. It takes the place of the transform of `object`, and is by default where that stands. */
  readonly matrix?: Matrix4;
  /** The record that it goes under, if that isn't its `parent`. */
  readonly owner?: { readonly kind: Kind; readonly id: string };
  readonly extras?: JsonObject;
  /** A sentence on what of it a file can't hold. */
  readonly leftOut?: string;
}

/** Gives what a feature shows now. `isWanted` tells whether a record will be used, for one that is costly to list. */
export type ExportLister = (isWanted: (record: Exported['source']) => boolean) => Iterable<Exported>;

/** How an export finds the features that have joined it. */
export const exportListersLink = /* @__PURE__ */ createLink<ReadonlySet<ExportLister>>();

const sharedListers: Feature<Set<ExportLister>> = {
  name: 'export',
  start(context) {
    const listers = new Set<ExportLister>();
    exportListersLink.share(context, listers);
    return listers;
  },
};

/** Puts what a feature draws by itself in every export. What it places through the world is there already. */
export function joinExport(context: FeatureContext, list: ExportLister): void {
  if (typeof list !== 'function') throw new TypeError('`joinExport` takes a function that lists what to export.');
  const listers = context.need(sharedListers);
  listers.add(list);
  context.onDispose(() => listers.delete(list));
}

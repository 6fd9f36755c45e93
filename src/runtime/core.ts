import type { LayeredDocument } from '../document/document';
import type { Document } from '../document/types';
import type { ModList } from '../mods/mods';
import type { Store } from '../storage/store';

/** What lies beneath the records. Assets keep bytes there, and are apart only so that a game may do without them. */
export interface Core {
  readonly document: LayeredDocument;
  readonly store: Store;
  readonly mods: ModList;
}

/** By the document that features hold. */
export const cores = new WeakMap<Document, Core>();

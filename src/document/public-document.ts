import type { Document } from './types';

/** The document as games, features and tools get it: the members that `Document` declares, and no way to the rest. */
export function createPublicDocument(document: Document): Document {
  return {
    get kinds() {
      return document.kinds;
    },
    get gestureId() {
      return document.gestureId;
    },
    get: (kind, id) => document.get(kind, id),
    ids: (kind) => document.ids(kind),
    stored: (kind, id) => document.stored(kind, id),
    origin: (kind, id, path) => document.origin(kind, id, path),
    edit: (label, change) => document.edit(label, change),
    begin: (label) => document.begin(label),
    undo: () => document.undo(),
    redo: () => document.redo(),
    save: () => document.save(),
    saveShared: () => document.saveShared(),
  };
}

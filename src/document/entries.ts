import type { Json, Path } from './json';

/** One change that a layer makes to a record: a value at a path, or its removal. */
export type Entry =
  | { readonly path: Path; readonly value: Json; readonly remove?: undefined }
  | { readonly path: Path; readonly value?: undefined; readonly remove: true };

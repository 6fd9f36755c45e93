import { isObject, type Path } from '../../document/json';

/** The path of every value in a record, with its nested objects opened up. */
export function storedPaths(record: unknown, parent: Path = []): Path[] {
  if (!isObject(record)) return parent.length > 0 ? [parent] : [];
  return Object.entries(record).flatMap(([key, field]) => storedPaths(field, [...parent, key]));
}

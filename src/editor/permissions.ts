import type { LayeredDocument } from '../document/document';
import type { Path } from '../document/json';
import type { Kind } from '../document/kind';
import { allows, moddableNames } from '../document/moddable';

/** Whether this user may change a record, or the field at a path in it. */
export function mayChange({ limit }: LayeredDocument, kind: Kind, id: string, path: Path = ['']): boolean {
  return allows(limit ?? true, kind, id, path);
}

/** Whether this user may change any record of a kind. */
export function mayChangeAny({ limit }: LayeredDocument, { name }: Kind): boolean {
  const names = moddableNames(limit ?? true, name);
  return names === true || names.length > 0;
}

/** Why this user can't add to a kind or delete from it, if they can't. */
export function cannotAdd({ limit }: LayeredDocument, { name }: Kind): string | undefined {
  const isFree = moddableNames(limit ?? true, name) === true;
  return isFree ? undefined : 'This game doesn’t let players add or delete these.';
}

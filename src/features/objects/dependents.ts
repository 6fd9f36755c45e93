import { ancestryOf, splitMarkedId } from './ids';
import { copiesPath, formKey } from './scene-index';

/** The records by what their objects depend on, so that a change in the scene leads straight to those it may concern. */
export class Dependents {
  readonly #byKey = new Map<string, Set<string>>();

  /** The ids that depend on a path, a form key or a copy's token. */
  on(key: string): Iterable<string> {
    return this.#byKey.get(key) ?? [];
  }

  add(id: string): void {
    for (const key of keysOf(id)) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<string>()).add(id));
  }

  delete(id: string): void {
    for (const key of keysOf(id)) {
      const ids = this.#byKey.get(key);
      if (ids?.delete(id) && ids.size === 0) this.#byKey.delete(key);
    }
  }
}

function keysOf(id: string): string[] {
  const { tokens, root } = ancestryOf(id);
  const { path, mark } = splitMarkedId(root);
  return [mark ? formKey(path, mark.form) : path, ...tokens, ...(tokens.length > 0 ? [copiesPath] : [])];
}

import { type Path, valueAt } from './json';
import type { Kind } from './kind';

/**
 * What mods and players may change: everything, or by kind name either all of a kind or some of its ids. Only `true`
 * allows adding and deleting. A tuned value is named with its field, as `"player.speed"`.
 */
export type Moddable = true | Readonly<Record<string, true | readonly string[]>>;

/** The names allowed in a kind, or true for all of it. */
export function moddableNames(moddable: Moddable, kindName: string): true | readonly string[] {
  return moddable === true || (valueAt(moddable, [kindName]) ? (moddable[kindName] ?? []) : []);
}

export function allows(moddable: Moddable, kind: Pick<Kind, 'name' | 'sparse'>, id: string, path: Path): boolean {
  const names = moddableNames(moddable, kind.name);
  if (names === true) return true;
  const field = `${[id, ...path].join('.')}.`;
  return path.length > 0 && names.some((name) => name === id || (kind.sparse && field.startsWith(`${name}.`)));
}

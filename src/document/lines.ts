import type { FieldPath } from './problem';
import { walkJson } from './walk-json';

/** The line, from 1, that an offset is on. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** The line of each path in sound JSON, in one pass. What is missing gets the line of whatever should hold it. */
export function linesOf(text: string, paths: readonly FieldPath[]): number[] {
  const keysAlong = (path: FieldPath) => path.map((_, depth) => JSON.stringify(path.slice(0, depth + 1)));
  const wanted = new Set(paths.flatMap(keysAlong));
  const lines = new Map<string, number>();
  // Nothing deeper than this can be wanted, since what holds it isn't.
  let deepest = 1;

  walkJson(text.replace(/^\uFEFF/, ''), {
    onValue(path, { line }) {
      if (path.length === 0 || path.length > deepest) return;
      const key = JSON.stringify(path);
      if (wanted.has(key)) lines.set(key, line);
      deepest = wanted.has(key) ? path.length + 1 : path.length;
    },
    onDamage({ line }) {
      throw new SyntaxError(`The JSON is damaged on line ${line}.`);
    },
  });
  return paths.map((path) => keysAlong(path).reduce((outer, key) => lines.get(key) ?? outer, 1));
}

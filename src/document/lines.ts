import { visit } from 'jsonc-parser';
import type { FieldPath } from './problem';

/** The line, from 1, that an offset is on. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** The line of each path in sound JSON, in one pass. What is missing gets the line of whatever should hold it. */
export function linesOf(text: string, paths: readonly FieldPath[]): number[] {
  const keysAlong = (path: FieldPath) => path.map((_, depth) => JSON.stringify(path.slice(0, depth + 1)));
  const wanted = new Set(paths.flatMap(keysAlong));
  const lines = new Map<string, number>();

  /** Returns whether there is anything to find inside. */
  function note(path: FieldPath, line: number): boolean {
    const key = JSON.stringify(path);
    if (wanted.has(key)) lines.set(key, line + 1);
    return path.length === 0 || wanted.has(key);
  }

  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => note(path(), line),
    onArrayBegin: (_offset, _length, line, _column, path) => note(path(), line),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => note(path(), line),
    // Without these, the parser never finds the end of what it was told to skip.
    onObjectEnd() {},
    onArrayEnd() {},
  });
  return paths.map((path) => keysAlong(path).reduce((outer, key) => lines.get(key) ?? outer, 1));
}

import { visit } from 'jsonc-parser';
import { isList, type Json } from './json';
import { lineAt } from './lines';
import { type ErrorCode, MidplayError } from './problem';

const maxDepth = 64;
const tooDeep = `it is nested deeper than ${maxDepth}`;

/** A file's text, or its parsed JSON. */
export type Source = string | object;

/** Parses a file into JSON of our own. Throws a `MidplayError` that gives the cause and, for damage, the line. */
export function readJson(source: Source, maxMegabytes: number): Json {
  if (typeof source !== 'string') countKeys(source);
  const text = typeof source === 'string' ? source.replace(/^\uFEFF/, '') : JSON.stringify(source);
  const limit = maxMegabytes * 1e6;
  // A character takes from one to three bytes, so most files need no counting.
  if (text.length > limit || (text.length * 3 > limit && new Blob([text]).size > limit)) {
    throw new MidplayError({ code: 'size', message: `it is over ${maxMegabytes} MB` });
  }
  try {
    const json: Json = JSON.parse(text);
    // JSON.parse lets a repeated key replace the first, which leaves fewer keys than the text has.
    if (countKeys(json) === countKeyEnds(text)) return json;
  } catch {
    // Most browsers give no line, so the slower parser says what is wrong.
  }
  assertNoMarkers(text);
  assertSound(text);
  return JSON.parse(text);
}

/** Counts the keys of every object. Throws for nesting that is too deep, and so for a cycle too. */
function countKeys(value: unknown, depth = 1): number {
  if (typeof value !== 'object' || !value) return 0;
  if (depth > maxDepth) throw new MidplayError({ code: 'depth', message: tooDeep });
  let count = 0;
  if (isList(value)) for (const item of value) count += countKeys(item, depth + 1);
  // Object.values is several times slower on an object of many records.
  else for (const key of Object.keys(value)) count += 1 + countKeys(Reflect.get(value, key), depth + 1);
  return count;
}

/** Never too few. It is too many when a string holds such an end, which costs only time. */
function countKeyEnds(text: string): number {
  const keyEnd = /"\s*:/g;
  let count = 0;
  while (keyEnd.test(text)) count++;
  return count;
}

function faultAt(text: string, offset: number, code: ErrorCode, cause: string): MidplayError {
  const line = lineAt(text, offset);
  return new MidplayError({ code, message: `line ${line}: ${cause}`, line, aroundPlace: { before: '', after: cause } });
}

function assertNoMarkers(text: string): void {
  const marker = /(?<![^\r\n])(?:<{7}|={7}|>{7})/.exec(text);
  if (!marker) return;
  const cause = `it has git’s merge markers (${marker[0]}); keep one side of each conflict, and delete the markers`;
  throw faultAt(text, marker.index, 'merge-markers', cause);
}

function assertSound(text: string): void {
  // The keys seen in each open object. An open list has none.
  const open: Set<string>[] = [];
  function begin(offset: number) {
    if (open.push(new Set()) > maxDepth) throw faultAt(text, offset, 'depth', tooDeep);
  }
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, offset) {
        const keys = open.at(-1);
        if (keys?.has(key)) {
          const cause = `${JSON.stringify(key)} stands twice in one object; remove or rename one`;
          throw faultAt(text, offset, 'repeated-key', cause);
        }
        keys?.add(key);
      },
      onError(_error, offset) {
        const [found] = text.slice(offset, offset + 20).split(/[\r\n]/);
        throw faultAt(text, offset, 'syntax', found ? `the JSON is damaged at “${found}”` : 'the file ends too soon');
      },
    },
    { disallowComments: true },
  );
}

import type { Json } from './json';

const maxDepth = 64;

/** A file's text, or its parsed JSON. */
export type Source = string | object;

/** Parses a file into JSON of our own. Throws an error that gives the cause and, for damage, the line. */
export function readJson(source: Source, maxMegabytes: number): Json {
  const text = typeof source === 'string' ? source.replace(/^\uFEFF/, '') : stringify(source);
  const limit = maxMegabytes * 1e6;
  // A character takes from one to three bytes, so most files need no counting.
  if (text.length > limit || (text.length * 3 > limit && new Blob([text]).size > limit)) {
    throw new Error(`it is over ${maxMegabytes} MB`);
  }
  checkSyntax(text);
  return JSON.parse(text);
}

function stringify(source: object): string {
  const checkDepth = (value: unknown, depth: number): void => {
    if (typeof value !== 'object' || !value) return;
    if (depth > maxDepth) throw new Error(`it is nested deeper than ${maxDepth}`);
    for (const field of Object.values(value)) checkDepth(field, depth + 1);
  };
  checkDepth(source, 1);
  return JSON.stringify(source);
}

const plainText = String.raw`[^"\\\0-\x1f]*`;
const stringToken = String.raw`"${plainText}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${plainText})*"`;
const scalarToken = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;

/** What may come next, as the letters that `checkSyntax` gives tokens: `"` for a string and `0` for other scalars. */
const value = '"0[{';

/** JSON.parse gives no line in most browsers, has no depth limit, and lets a repeated key replace the first. */
function checkSyntax(text: string): void {
  const token = new RegExp(String.raw`[ \t\r\n]*(?:(${stringToken})|([[\]{}:,])|(${scalarToken})|($)|)`, 'y');
  // The keys seen in each open object, and null for each open list.
  const open: (Set<string> | null)[] = [];
  let allowed = value;
  let isKey = false;

  for (;;) {
    const start = token.lastIndex;
    const [match = '', string, mark, scalar, end] = token.exec(text) ?? [];
    const type = mark ?? (string ? '"' : scalar ? '0' : end === '' ? '$' : '?');
    const fail = (cause: string) => {
      const line = text.slice(0, start + match.length).split('\n').length;
      return new Error(`line ${line}: ${cause}`);
    };
    if (!allowed.includes(type)) {
      const found = text
        .slice(start)
        .trimStart()
        .slice(0, 20)
        .split(/[\r\n]/)[0];
      throw fail(type === '$' ? 'the file ends too soon' : `the JSON is damaged at “${found}”`);
    }
    if (type === '$') return;
    if (type === '{' || type === '[') {
      if (open.push(type === '{' ? new Set() : null) > maxDepth) throw fail(`it is nested deeper than ${maxDepth}`);
    } else if (type === '}' || type === ']') open.pop();

    const keys = open.at(-1);
    if (isKey && string) {
      if (keys?.has(string)) throw fail(`${string} stands twice in one object; remove or rename one`);
      keys?.add(string);
      allowed = ':';
    } else if (type === '{') allowed = '"}';
    else if (type === '[') allowed = `${value}]`;
    else if (type === ':' || type === ',') allowed = type === ',' && keys ? '"' : value;
    else allowed = keys ? ',}' : keys === null ? ',]' : '$';
    isKey = allowed === '"' || allowed === '"}';
  }
}

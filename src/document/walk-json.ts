import type { FieldPath } from './problem';

/** A place in a file's text. */
export interface TextPlace {
  readonly offset: number;
  /** From 1. */
  readonly line: number;
}

export interface JsonVisitor {
  /** Called where each value starts. The path is good only during the call. */
  onValue?(path: FieldPath, place: TextPlace): void;
  /** Called where an object or a list starts. The outermost has a depth of 1. */
  onOpen?(depth: number, place: TextPlace): void;
  onRepeatedKey?(key: string, place: TextPlace): void;
  /** Called at the first token that JSON doesn't allow, and must throw. */
  onDamage(place: TextPlace): never;
}

/** Goes through JSON text in order, for what `JSON.parse` doesn't tell: where things are, and keys that stand twice. */
export function walkJson(text: string, visitor: JsonVisitor): void {
  const tokens = new Tokens(text);
  const path: (string | number)[] = [];
  const fail = () => visitor.onDamage(tokens.place);

  function readScalar(): unknown {
    try {
      return JSON.parse(tokens.current);
    } catch {
      return fail();
    }
  }

  function pass(token: string): void {
    if (tokens.current !== token) fail();
    tokens.advance();
  }

  function passKey(earlier: Set<string>): string {
    const key = readScalar();
    if (typeof key !== 'string') return fail();
    if (earlier.has(key)) visitor.onRepeatedKey?.(key, tokens.place);
    earlier.add(key);
    tokens.advance();
    pass(':');
    return key;
  }

  function passMembers(closer: ']' | '}'): void {
    visitor.onOpen?.(path.length + 1, tokens.place);
    tokens.advance();
    const keys = new Set<string>();
    for (let index = 0; tokens.current !== closer; index++) {
      if (index > 0) pass(',');
      path.push(closer === '}' ? passKey(keys) : index);
      passValue();
      path.pop();
    }
  }

  function passValue(): void {
    visitor.onValue?.(path, tokens.place);
    if (tokens.current === '{') passMembers('}');
    else if (tokens.current === '[') passMembers(']');
    else readScalar();
    tokens.advance();
  }

  passValue();
  pass('');
}

/** Cuts text into brackets, commas, colons, strings and bare words, without judging them. */
class Tokens {
  /** Empty at the end of the text. */
  current = '';
  place: TextPlace = { offset: 0, line: 1 };
  readonly #markOrWord = /[{}[\],:]|[^{}[\],:" \t\r\n]*/y;

  constructor(private readonly text: string) {
    this.advance();
  }

  advance(): void {
    const { text } = this;
    let offset = this.place.offset + this.current.length;
    let { line } = this.place;
    for (; offset < text.length && ' \t\r\n'.includes(text.charAt(offset)); offset++) {
      if (text[offset] === '\n' || (text[offset] === '\r' && text[offset + 1] !== '\n')) line++;
    }
    this.place = { offset, line };
    this.current = text[offset] === '"' ? this.#stringAt(offset) : this.#markOrWordAt(offset);
  }

  /** A regular expression would run out of stack on a long string with many escapes. */
  #stringAt(offset: number): string {
    const { text } = this;
    let end = offset + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    return text.slice(offset, end + 1);
  }

  #markOrWordAt(offset: number): string {
    this.#markOrWord.lastIndex = offset;
    return this.#markOrWord.exec(this.text)?.[0] ?? '';
  }
}

import { parseHex } from '../color-spaces';
import { paletteSource } from './palette';
import { Fault, linesOf, quote, type Source } from './source';

/** A `#` and a word start a comment, unless the word is a colour or looks meant as one, as "#OOFFOO" does. */
const comment =
  /^\s*;.*|\/\/.*|#(\s|#|$).*|^\s*#(?![\da-f]+\b|\w*\d|([a-fo]{3}|[a-fo]{8})\b|[a-fgilo]{6}\b|(\w)\3(\w)\4(\w)\5\b).*/is;
/** Three or four digits need their `#`, or numbers and words such as "bad" would pass. */
const hexColor = /^(?:#([\da-f]{3,4})|(?:#|0x)?([\da-f]{6}|[\da-f]{8}))$/i;

const wordsOf = (text: string) =>
  linesOf(text, comment).flatMap(({ line, text }) =>
    (text.match(/[^\s,;"'[\]-]+/g) ?? []).map((word) => ({ line, word })),
  );

export const isHexList = (text: string): boolean =>
  wordsOf(text.slice(0, 2000)).some(({ word }) => hexColor.test(word));

/** Hex colours, evenly spaced. */
export function findHexList(text: string): Source[] {
  const putsAlphaFirst = /^;\s*paint\.net/i.test(text);
  const words = wordsOf(text);
  const colors = words.map(({ line, word }) => {
    const [, short, long] = word.match(hexColor) ?? [];
    const digits = short?.replace(/./g, '$&$&') ?? long;
    if (!digits) throw new Fault(line, `${quote(word)} isn’t a hex colour such as #ff8800.`);
    return parseHex(`#${putsAlphaFirst ? digits.replace(/^(..)(.{6})$/, '$2$1') : digits}`);
  });
  return paletteSource(colors, words[0]?.line ?? 1);
}

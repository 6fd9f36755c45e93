import { decodeText } from '../../document/decode';
import { messageOf } from '../../plumbing/errors';
import { spellCount } from './limits';
import { badContent, damaged, tooLarge } from './refusal';

const deepest = 64;
const mostValues = 2_000_000;

/** The value of a text file's JSON. */
export function parseJsonFile(bytes: Uint8Array, what: string): unknown {
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    throw badContent(messageOf(error).replace('The file', () => what));
  }
  return parseJson(text, what);
}

/** Parses only what is shallow enough to walk and write again, and too short to fill the memory. */
export function parseJson(text: string, what: string): unknown {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') at = endOfString(text, at);
    else if (letter === '}' || letter === ']') depth--;
    else if (letter === ',') values++;
    else if (letter === '{' || letter === '[') {
      values++;
      if (++depth > deepest) throw tooLarge(`${what} has properties nested more than ${deepest} deep.`);
    }
    if (values > mostValues)
      throw tooLarge(`${what} has more than the ${spellCount(mostValues)} properties that it may.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^<{7} /m.test(text)) throw badContent(`${what} has the marks of an unfinished merge. Keep one side of it.`);
    throw damaged(what, `its text is cut short or garbled (${messageOf(error).replace(/\s+/g, ' ')})`);
  }
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

import { readStops, type Word } from './css-stops';
import { depthChange, Variables } from './css-variables';
import { Fault, type Source } from './source';

const gradientFunction = /^(-\w+-)?(repeating-)?(linear|radial|conic)-gradient\($/i;
/** A comment, a string, an address, a word with or without its opening bracket, or any other one character. */
const token = /\/\*.*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|url\([^)"']*\)?|[^\s(),:;{}/"']+\(?|\s+|./gis;

export const isCss = (text: string): boolean => /(linear|radial|conic)-gradient\s*\(/i.test(text);

/** Every gradient in a stylesheet or a scrap of one, named after its custom property or its rule. */
export function findCss(text: string): Source[] {
  const words = wordsOf(text);
  const variables = new Variables();
  const found: (Source & { isPrefixed: boolean })[] = [];
  const selectors: string[] = [];
  let statement: string[] = [];

  for (let word = words.next().value; word; word = words.next().value) {
    const { line, text } = word;
    const [isGradient, prefix, repeating] = text.match(gradientFunction) ?? [];
    const [first = '', second] = statement;
    const variable = second === ':' && /^(--|[$@])/.test(first) ? first : undefined;
    if (isGradient) {
      const inside = untilClosed(words);
      const read = () => {
        if (!inside) throw new Fault(line, 'this gradient’s bracket is never closed.');
        return readStops(argumentsOf(variables.expand(inside)), line, Boolean(repeating));
      };
      found.push({ name: variable?.replace(/^(--|[$@])/, '') ?? selectors.at(-1), line, read, isPrefixed: !!prefix });
    } else if (/^[;{}]$/.test(text)) {
      if (text === '{') selectors.push(statement.join(' ').replace(/ ?(:) ?| (,)|^[.#]/g, '$1$2'));
      else if (variable) variables.set(variable, statement.slice(2));
      if (text === '}') selectors.pop();
      statement = [];
    } else statement.push(text);
  }
  // Older sheets repeat each gradient for each browser.
  const standard = new Set(found.filter(({ isPrefixed }) => !isPrefixed).map(({ name }) => name));
  return found.filter(({ name, isPrefixed }) => !isPrefixed || !standard.has(name));
}

function* wordsOf(text: string): Generator<Word, undefined> {
  let line = 1;
  for (const [each] of text.matchAll(token)) {
    if (each.trim() && !each.startsWith('/*')) yield { line, text: each };
    line += each.split('\n').length - 1;
  }
}

/** Takes the words up to the closing bracket. */
function untilClosed(words: Iterator<Word, undefined>): Word[] | undefined {
  const inside: Word[] = [];
  let depth = 0;
  for (let word = words.next().value; word && word.text !== ';'; word = words.next().value) {
    depth += depthChange(word.text);
    if (depth < 0) return inside;
    inside.push(word);
  }
  return undefined;
}

/** Splits at commas. A function inside becomes one word. */
function argumentsOf(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [[]];
  let depth = 0;
  let last = '';
  for (const word of words) {
    const { text } = word;
    const part = parts.at(-1) ?? [];
    const open = depth > 0 ? part.pop() : undefined;
    const gap = last.endsWith('(') || text === ')' || text === ',' ? '' : ' ';
    if (open) part.push({ line: open.line, text: open.text + gap + text });
    else if (text === ',') parts.push([]);
    else part.push(word);
    depth += depthChange(text);
    last = text;
  }
  return parts;
}

import { readStops, type Word } from './css-stops';
import { Fault, type Source } from './source';

const gradientFunction = /^(-\w+-)?(repeating-)?(linear|radial|conic)-gradient\($/i;
/** A comment, a string, an address, a word with or without its opening bracket, or any other one character. */
const token = /\/\*.*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|url\([^)"']*\)?|[^\s(),:;{}/"']+\(?|\s+|./gis;

/** A variable is read again for each use, so a huge one is cut short. */
const longestColor = 200;

export const isCss = (text: string): boolean => /(linear|radial|conic)-gradient\s*\(/i.test(text);

/** Every gradient in a stylesheet or a scrap of one, named after its custom property or its rule. */
export function findCss(text: string): Source[] {
  const words = wordsOf(text);
  const variables = new Map<string, string>();
  const found: (Source & { isPrefixed: boolean })[] = [];
  const selectors: string[] = [];
  let statement: string[] = [];

  for (let word = words.next().value; word; word = words.next().value) {
    const { line, text } = word;
    const [isGradient, prefix, repeating] = text.match(gradientFunction) ?? [];
    const [first = '', second] = statement;
    const variable = second === ':' && /^(--|[$@])/.test(first) ? first : undefined;
    if (isGradient) {
      const parts = argumentsOf(words);
      const read = () => {
        if (!parts) throw new Fault(line, 'this gradient’s bracket is never closed.');
        const resolved = parts.map((part) => part.map((each) => ({ ...each, text: resolve(each.text, variables) })));
        return readStops(resolved, line, Boolean(repeating));
      };
      found.push({ name: variable?.replace(/^(--|[$@])/, '') ?? selectors.at(-1), line, read, isPrefixed: !!prefix });
    } else if (/^[;{}]$/.test(text)) {
      if (text === '{') selectors.push(statement.join(' ').replace(/ ?(:) ?| (,)|^[.#]/g, '$1$2'));
      else if (variable) variables.set(variable, statement.slice(2).join(' ').slice(0, longestColor));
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

/** Takes the words up to the closing bracket, split at commas. A function inside becomes one word. */
function argumentsOf(words: Iterator<Word, undefined>): Word[][] | undefined {
  const parts: Word[][] = [[]];
  let depth = 0;
  for (let word = words.next().value; word && word.text !== ';'; word = words.next().value) {
    const { text } = word;
    const part = parts.at(-1) ?? [];
    const open = depth > 0 ? part.pop() : undefined;
    if (open) part.push({ line: open.line, text: `${open.text} ${text}` });
    else if (text === ')') return parts;
    else if (text === ',') parts.push([]);
    else part.push(word);
    depth += Number(text.endsWith('(')) - Number(text === ')');
  }
  return undefined;
}

/** A word with its variable looked up, and that one's in turn. One that can't be is left for the message. */
function resolve(text: string, variables: ReadonlyMap<string, string>, depth = 0): string {
  const [, name = text, fallback] = text.match(/^var\( (\S+) (?:, (.*) )?\)$/i) ?? [];
  const value = variables.get(name) ?? fallback;
  return value && depth < 16 ? resolve(value, variables, depth + 1) : text.replace(/(?<=\() | (?=[),])/g, '');
}

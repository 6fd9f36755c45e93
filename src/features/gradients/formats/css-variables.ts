import type { Word } from './css-stops';
import { Fault } from './source';

/** In all of a file. A variable is read again for each use, and a few that repeat each other grow exponentially. */
const maxCharacters = 1_000_000;
const maxDepth = 16;

export const depthChange = (text: string): number => Number(text.endsWith('(')) - Number(text === ')');

/** The use of a variable that starts at a word, if one may: `var(--name, fallback)`, `$name` or `@name`. */
function useAt(texts: readonly string[], start: number) {
  if (texts[start]?.toLowerCase() !== 'var(') return { name: texts[start] ?? '', end: start + 1 };
  let end = start + 1;
  for (let depth = 1; depth > 0 && end < texts.length; end++) depth += depthChange(texts[end] ?? '');
  const fallback = texts[start + 2] === ',' ? texts.slice(start + 3, end - 1) : undefined;
  return { name: texts[start + 1] ?? '', fallback, end };
}

/** A stylesheet's custom properties, and its Sass or Less variables. The last value given to each counts. */
export class Variables {
  readonly #values = new Map<string, readonly string[]>();
  #spent = 0;

  set(name: string, value: readonly string[]): void {
    this.#values.set(
      name,
      value.filter((text) => !text.startsWith('!')),
    );
  }

  /** Puts each variable's words in its place, as CSS does. One that can't be found is left for the message. */
  expand(words: readonly Word[]): Word[] {
    const expanded: Word[] = [];
    const visit = (texts: readonly string[], lineAt: (index: number) => number, within: readonly string[]) => {
      for (let start = 0; start < texts.length; ) {
        const { name, fallback, end } = useAt(texts, start);
        const line = lineAt(start);
        const value = (within.includes(name) ? undefined : this.#values.get(name)) ?? fallback;
        const own = texts.slice(start, end);
        if (within.length > 0) this.#spend(own, line);
        if (value && within.length < maxDepth) visit(value, () => line, [...within, name]);
        else for (const text of own) expanded.push({ line, text });
        start = end;
      }
    };
    visit(
      words.map(({ text }) => text),
      (index) => words[index]?.line ?? 1,
      [],
    );
    return expanded;
  }

  #spend(texts: readonly string[], line: number): void {
    for (const text of texts) this.#spent += text.length;
    if (this.#spent > maxCharacters)
      throw new Fault(line, 'the file’s variables stand for too much text. Split it up.');
  }
}

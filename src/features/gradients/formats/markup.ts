import { Parser } from 'htmlparser2';
import type { Lineage } from './css/selectors';
import { type Declaration, readSheet } from './css/sheet';
import { Fault, lineFinder } from './source';

const maxDepth = 100;

/** An element of an SVG or HTML file. Its tag and its attributes' names are in lower case, with no prefix. */
export interface Tag {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly line: number;
  readonly parent?: Tag;
  readonly children: Tag[];
  /** What a selector may ask of it. The last is an id that no other has, which its `style` attribute goes by. */
  readonly traits: readonly string[];
  text: string;
}

const localName = (name: string) => name.replace(/^.*:/, '').toLowerCase();

/** A file's elements in order. */
export function readMarkup(text: string, language: 'html' | 'svg'): Tag[] {
  const lineAt = lineFinder(text);
  const elements: Tag[] = [];
  const open: Tag[] = [];
  const parser: Parser = new Parser(
    {
      onopentag(given, listed) {
        const line = lineAt(parser.startIndex);
        if (open.length >= maxDepth) throw new Fault(line, `elements are nested over ${maxDepth} deep.`);
        const attributes = new Map(Object.entries(listed).map(([key, value]) => [localName(key), value]));
        const name = localName(given);
        const classes = (attributes.get('class') ?? attributes.get('classname'))?.match(/\S+/g) ?? [];
        const ids = [attributes.get('id') ?? [], ` ${elements.length}`].flat();
        const traits = [given, ...classes.map((each) => `.${each}`), ...ids.map((id) => `#${id}`)];
        const tag = { name, attributes, line, parent: open.at(-1), children: [], traits, text: '' };
        tag.parent?.children.push(tag);
        elements.push(tag);
        open.push(tag);
      },
      onclosetag: () => open.pop(),
      ontext(piece) {
        const tag = open.at(-1);
        if (tag) tag.text += piece;
      },
    },
    { xmlMode: language === 'svg' },
  );
  parser.end(text);
  return elements;
}

export const lineageOf = ({ parent, traits }: Tag): Lineage => [...(parent ? lineageOf(parent) : []), traits];

/** What `<style>` elements and `style` attributes declare. */
export function stylesIn(elements: readonly Tag[]): Declaration[] {
  return elements.flatMap(({ name, attributes, text, line, traits }) => {
    if (name === 'style') return readSheet(text, line);
    const style = attributes.get('style');
    // Twice, so that it outweighs an id.
    const own = [...traits.slice(-1), ...traits.slice(-1)];
    return style
      ? readSheet(style, line, { label: attributes.get('id') ?? '', selectors: [[own]], conditions: [] })
      : [];
  });
}

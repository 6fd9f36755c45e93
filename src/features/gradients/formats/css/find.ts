import {
  type ComponentValue,
  type FunctionNode,
  isFunctionNode,
  isSimpleBlockNode,
} from '@csstools/css-parser-algorithms';
import { isTokenCloseParen } from '@csstools/css-tokenizer';
import { lineageOf, readMarkup, stylesIn } from '../markup';
import { Fault, type Source } from '../source';
import { Cascade } from './cascade';
import { splitAtCommas } from './selectors';
import { type Declaration, is, isVariable, readSheet } from './sheet';
import { readStops } from './stops';
import { joinWords } from './variables';
import { type Page, wearersOf } from './wearers';

const gradientFunction = /^(-\w+-)?(repeating-)?(linear|radial|conic)-gradient$/i;

/** A tag at the start of a line, which no stylesheet has. */
const hasHtml = (text: string) => /^[ \t]*<(!doctype|[a-z][\w-]*)[\s>]/im.test(text);

function gradientsIn(nodes: readonly ComponentValue[]): FunctionNode[] {
  return nodes.flatMap((node) => {
    if (isFunctionNode(node) && gradientFunction.test(node.getName())) return node;
    return isFunctionNode(node) || isSimpleBlockNode(node) ? gradientsIn(node.value) : [];
  });
}

/** A gradient gives a source for each way that its variables come out. */
function sourcesOf(node: FunctionNode, declaration: Declaration, page: Page): Source[] {
  const line = declaration.lineOf(node);
  const name = isVariable(declaration.name) ? declaration.name.replace(/^(--|[$@])/, '') : declaration.rule.label;
  const failing = (error: unknown): Source => ({
    name,
    line,
    read() {
      throw error;
    },
  });
  if (!isTokenCloseParen(node.endToken) || node.value.some(is(';')))
    return [failing(new Fault(line, 'this gradient’s bracket is never closed.'))];

  try {
    const wearers = wearersOf({ ...declaration, value: node.value }, page, line);
    const distinct = new Map<string, (typeof wearers)[number]>();
    for (const wearer of wearers) {
      const text = joinWords(wearer.expansion.words);
      if (!distinct.has(text)) distinct.set(text, wearer);
    }
    return [...distinct.values()].map((wearer) => ({
      name: distinct.size > 1 ? wearer.name || name : name,
      line,
      read() {
        const parts = splitAtCommas(wearer.expansion.words, ({ text }) => text);
        return readStops(parts, line, /repeating/i.test(node.getName()));
      },
    }));
  } catch (error) {
    return [failing(error)];
  }
}

/** Every gradient in a stylesheet, a scrap of one or a page, named after its custom property or its rule. */
export function findCss(text: string): Source[] {
  const markup = hasHtml(text) ? readMarkup(text, 'html') : undefined;
  const declarations = markup ? [...readSheet(markup.outside), ...stylesIn(markup.elements)] : readSheet(text);
  const found = declarations.flatMap((declaration) =>
    gradientsIn(declaration.value).map((node) => ({ node, declaration, isPrefixed: node.getName().startsWith('-') })),
  );
  const page = {
    cascade: new Cascade(declarations),
    elements: markup?.elements.map(lineageOf) ?? [],
    painters: new Set(found.flatMap(({ declaration }) => (isVariable(declaration.name) ? [] : declaration.rule))),
  };
  const sources = found.flatMap(({ node, declaration, isPrefixed }) =>
    sourcesOf(node, declaration, page).map((source) => ({ ...source, isPrefixed })),
  );
  // Older sheets repeat each gradient for each browser.
  const standard = new Set(sources.filter(({ isPrefixed }) => !isPrefixed).map(({ name }) => name));
  return sources.filter(({ name, isPrefixed }) => !isPrefixed || !standard.has(name));
}

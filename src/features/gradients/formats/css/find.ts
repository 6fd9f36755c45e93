import {
  type ComponentValue,
  type FunctionNode,
  isFunctionNode,
  isSimpleBlockNode,
} from '@csstools/css-parser-algorithms';
import { isTokenCloseParen } from '@csstools/css-tokenizer';
import { lineageOf, readMarkup, stylesIn } from '../markup';
import { Fault, limitStops, type Source } from '../source';
import { Cascade } from './cascade';
import { splitAtCommas } from './selectors';
import { type Declaration, is, isVariable, readSheet } from './sheet';
import { readStops } from './stops';
import { joinWords } from './variables';
import { Ambiguity, type Page, wearersOf } from './wearers';

const gradientFunction = /^(-\w+-)?(repeating-)?(linear|radial|conic)-gradient$/i;

/** Parts a file at the lines that start and end its HTML, if it has any. Each part keeps its line numbers. */
function partHtml(text: string): { css: string; html: string } {
  const start = text.search(/^[ \t]*<(!doctype|[a-z][\w-]*)[\s>]/im);
  const last = [...text.matchAll(/<\/?[a-z][^<>]*>[ \t]*$/gim)].at(-1);
  const end = last ? last.index + last[0].length : -1;
  if (start < 0 || end < start) return { css: text, html: '' };
  const blank = (part: string) => part.replace(/[^\n]+/g, '');
  const [before, html] = [text.slice(0, start), text.slice(start, end)];
  return { css: before + blank(html) + text.slice(end), html: blank(before) + html };
}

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
  const failing = (error: Fault): Source => ({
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
    if (error instanceof Ambiguity) return [failing(error)];
    throw error;
  }
}

/** Every gradient in a stylesheet, a scrap of one or a page, named after its custom property or its rule. */
export function findCss(text: string): Source[] {
  const { css, html } = partHtml(text);
  const elements = readMarkup(html, 'html');
  const declarations = [...readSheet(css), ...stylesIn(elements)];
  const found = declarations.flatMap((declaration) =>
    gradientsIn(declaration.value).map((node) => ({ node, declaration, isPrefixed: node.getName().startsWith('-') })),
  );
  limitStops(found.length, 1);
  const page = {
    cascade: new Cascade(declarations.filter(({ name, rule }) => isVariable(name) || rule.registers)),
    elements: elements.map(lineageOf),
    painters: new Set(
      found.flatMap(({ declaration }) => (isVariable(declaration.name) ? [] : [declaration.rule.label])),
    ),
  };
  const sources = found.flatMap(({ node, declaration, isPrefixed }) =>
    sourcesOf(node, declaration, page).map((source) => ({ ...source, isPrefixed })),
  );
  // Older sheets repeat each gradient for each browser.
  const standard = new Set(sources.filter(({ isPrefixed }) => !isPrefixed).map(({ name }) => name));
  return sources.filter(({ name, isPrefixed }) => !isPrefixed || !standard.has(name));
}

import {
  type ComponentValue,
  isFunctionNode,
  isSimpleBlockNode,
  isTokenNode,
  isWhiteSpaceOrCommentNode,
  parseListOfComponentValues,
} from '@csstools/css-parser-algorithms';
import { isTokenComment, isTokenEOF, isTokenOpenCurly, tokenize } from '@csstools/css-tokenizer';
import { Fault, lineFinder } from '../source';
import { type Lineage, readSelectors } from './selectors';

/** The selectors of nested rules multiply. */
const maxTraits = 500_000;

export interface Rule {
  /** Its selectors as they were written. What stands outside any rule has none, and belongs to the root. */
  readonly label?: string;
  readonly selectors: readonly Lineage[];
  /** The `@media` and such that it stands in. */
  readonly conditions: readonly string[];
  readonly isLayered?: boolean;
  /** The custom property that an `@property` rule registers. */
  readonly registers?: string;
}

/** A declaration, or with no name any other statement, such as a gradient pasted by itself. */
export interface Declaration {
  readonly rule: Rule;
  readonly name: string;
  readonly value: readonly ComponentValue[];
  readonly isImportant: boolean;
  lineOf(node: ComponentValue): number;
}

export const outermost: Rule = { selectors: [[[':root']]], conditions: [] };

export const textOf = (nodes: readonly ComponentValue[]): string => nodes.join('').replace(/\s+/g, ' ').trim();

/** Custom properties, and the variables of Sass and Less. */
export const isVariable = (name: string): boolean => /^(--|[$@])/.test(name);

export function parseValues(css: string, line = 1): ComponentValue[] {
  try {
    const tokens = tokenize({ css }).filter((token) => !isTokenComment(token));
    return parseListOfComponentValues(tokens).filter((node) => !(isTokenNode(node) && isTokenEOF(node.value)));
  } catch {
    // Faults of syntax are passed over, as in a browser, so this is the parser's one limit.
    throw new Fault(line, 'the brackets are nested too deeply.');
  }
}

/** Tells a token by its text. */
export const is = (text: string) => (node: ComponentValue) => isTokenNode(node) && node.value[1] === text;

/** The library's own `sourceIndices` walks all that is inside a node. */
function startOf(node: ComponentValue): number {
  const first = isFunctionNode(node) ? node.name : isSimpleBlockNode(node) ? node.startToken : node.tokens()[0];
  return first?.[2] ?? 0;
}

function ruleWithin(outer: Rule, prelude: readonly ComponentValue[]): Rule {
  const text = textOf(prelude);
  if (!text.startsWith('@')) {
    const selectors = readSelectors(prelude, outer.label === undefined ? undefined : outer.selectors);
    return { ...outer, selectors, label: text.replace(/\\|^[.#]/g, '').replace(/ ?, ?/g, ', ') };
  }
  if (/^@property /i.test(text)) return { ...outer, registers: text.split(' ')[1] };
  if (/^@layer\b/i.test(text)) return { ...outer, isLayered: true };
  // Whatever a sheet asks about, a browser of today has it. `@theme` is the root, in Tailwind's source.
  if (/^@(supports(?! not)|theme)\b/i.test(text)) return outer;
  return { ...outer, conditions: [...outer.conditions, text] };
}

/** The declarations of a stylesheet or of a scrap of one, in order. It starts on `firstLine`, within `rule`. */
export function readSheet(css: string, firstLine = 1, rule = outermost): Declaration[] {
  const lineAt = lineFinder(css);
  const lineOf = (node: ComponentValue) => firstLine - 1 + lineAt(startOf(node));
  const declarations: Declaration[] = [];
  let traits = 0;

  function declare(rule: Rule, nodes: readonly ComponentValue[]) {
    const colon = nodes.findIndex(is(':'));
    // No name has a function in it, so that is a gradient on a line of its own, with no semicolon after it.
    const unnamed = nodes.slice(0, Math.max(colon, 0)).findLastIndex(isFunctionNode) + 1;
    if (unnamed > 0) {
      declare(rule, nodes.slice(0, unnamed));
      declare(rule, nodes.slice(unnamed));
      return;
    }
    const bang = nodes.findIndex(is('!'));
    const name = textOf(nodes.slice(0, Math.max(colon, 0)));
    const value = nodes.slice(colon + 1, bang < 0 ? undefined : bang);
    const isImportant = bang >= 0 && /important/i.test(textOf(nodes.slice(bang)));
    declarations.push({ rule, name: isVariable(name) ? name : name.toLowerCase(), value, isImportant, lineOf });
  }

  function readBlock(rule: Rule, nodes: readonly ComponentValue[]) {
    let statement: ComponentValue[] = [];
    for (const node of nodes) {
      if (isSimpleBlockNode(node) && isTokenOpenCurly(node.startToken)) {
        const count = statement.filter(is(',')).length + 1;
        traits += (rule.selectors.flat(2).length + 2) * count + rule.selectors.length * statement.length;
        if (traits > maxTraits) throw new Fault(lineOf(node), 'the file has too many selectors. Split it up.');
        readBlock(ruleWithin(rule, statement), node.value);
      } else if (is(';')(node)) declare(rule, statement);
      else {
        if (statement.length > 0 || !isWhiteSpaceOrCommentNode(node)) statement.push(node);
        continue;
      }
      statement = [];
    }
    if (statement.length > 0) declare(rule, statement);
  }

  readBlock(rule, parseValues(css, firstLine));
  return declarations;
}

import {
  type ComponentValue,
  isFunctionNode,
  isSimpleBlockNode,
  isWhitespaceNode,
} from '@csstools/css-parser-algorithms';
import type { Cascade, Subject } from './cascade';
import { type Declaration, is, textOf } from './sheet';

const maxDepth = 16;

/** A part of a value: a function with all that is in it, a comma, or anything else between spaces. */
export interface Word {
  readonly line: number;
  readonly text: string;
}

/** A value with its variables put in. One that can't be found is left as it was written, for the message. */
export interface Expansion {
  readonly words: Word[];
  readonly missing: string[];
}

interface Place {
  readonly subject: Subject;
  readonly lineOf: (node: ComponentValue) => number;
  /** The declarations that are being put in, any of which would make a loop. */
  readonly within: readonly Declaration[];
}

export const joinWords = (words: readonly Word[]): string =>
  words
    .map(({ text }) => text)
    .join(' ')
    .replaceAll(' ,', ',');

/** Puts each variable's words in its place, as a browser does for that element. */
export function expand(cascade: Cascade, { value, lineOf }: Pick<Declaration, 'value' | 'lineOf'>, subject: Subject) {
  function put(declaration: Declaration | undefined, { subject, within }: Place, line: number) {
    if (!declaration || within.includes(declaration) || within.length >= maxDepth) return undefined;
    const expansion = visit(declaration.value, { subject, lineOf: () => line, within: [...within, declaration] });
    cascade.spend(joinWords(expansion.words).length + 16, line);
    return expansion;
  }

  /** An inherited value has the variables of the ancestor that it comes from. */
  function lookUp(name: string, place: Place, line: number): Expansion | undefined {
    const { initial, inherits = true } = cascade.registration(name);
    for (let { subject } = place; subject.lineage.length > 0; ) {
      const declaration = cascade.winner(name, subject, line);
      const keyword = declaration ? textOf(declaration.value).toLowerCase() : 'unset';
      if (keyword === 'initial' || (keyword === 'unset' && !inherits)) break;
      if (keyword !== 'unset' && keyword !== 'inherit') {
        const found = put(declaration, { ...place, subject }, line);
        if (initial && found?.missing.length !== 0) break;
        return found;
      }
      subject = { conditions: subject.conditions, lineage: subject.lineage.slice(0, -1) };
    }
    return put(initial, place, line);
  }

  function visitOne(node: ComponentValue, before: ComponentValue | undefined, place: Place): Expansion {
    const line = place.lineOf(node);
    const word = (text: string, missing: string[] = []) => ({ words: [{ line, text }], missing });
    if (isFunctionNode(node) && node.getName().toLowerCase() === 'var') {
      const comma = node.value.findIndex(is(','));
      const name = textOf(comma < 0 ? node.value : node.value.slice(0, comma));
      const found = lookUp(name, place, line);
      if (comma >= 0 && found?.missing.length !== 0) return visit(node.value.slice(comma + 1), place);
      return found ?? word(textOf([node]), [name]);
    }
    if (isFunctionNode(node) || isSimpleBlockNode(node)) {
      const { words, missing } = visit(node.value, place);
      return word(`${isFunctionNode(node) ? node.getName() : ''}(${joinWords(words)})`, missing);
    }
    // The variables of Sass and Less have no cascade: the last value counts.
    const text = before && is('$')(before) ? `$${node}` : String(node);
    return (/^[$@]/.test(text) && put(cascade.all(text).at(-1), place, line)) || word(text);
  }

  function visit(nodes: readonly ComponentValue[], place: Place): Expansion {
    const parts = nodes.flatMap((node, index) =>
      isWhitespaceNode(node) || is('$')(node) ? [] : visitOne(node, nodes[index - 1], place),
    );
    return { words: parts.flatMap(({ words }) => words), missing: parts.flatMap(({ missing }) => missing) };
  }

  return visit(value, { subject, lineOf, within: [] });
}

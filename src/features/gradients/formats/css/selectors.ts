import { type ComponentValue, isTokenNode, isWhitespaceNode } from '@csstools/css-parser-algorithms';
import { isTokenHash, isTokenIdent } from '@csstools/css-tokenizer';

/** What is said of one element: its tag, `#id`, `.class`, `[attribute]` and `:state`. */
export type Traits = readonly string[];

/** An element's traits, after those of its ancestors. A selector is one too. */
export type Lineage = readonly Traits[];

/** In tokens. A longer selector matches nothing. */
const maxLength = 200;
const rootNames = ['html', ':host'];

/** Splits a list at its commas. */
export function splitAtCommas<Part>(parts: readonly Part[], textOf: (part: Part) => string): Part[][] {
  const lists: Part[][] = [[]];
  for (const part of parts) {
    if (textOf(part) === ',') lists.push([]);
    else lists.at(-1)?.push(part);
  }
  return lists;
}

function lineageOf(nodes: readonly ComponentValue[]): Lineage {
  const lineage: string[][] = [];
  let traits: string[] | undefined;
  let prefix = '';
  for (const node of nodes) {
    const token = isTokenNode(node) ? node.value : undefined;
    const text = isTokenIdent(token) ? token[4].value : isTokenHash(token) ? `#${token[4].value}` : node.toString();
    if (isWhitespaceNode(node) || text === '>') traits = undefined;
    else if (text === '.' || text === ':') prefix += text;
    else {
      if (!traits) {
        traits = [];
        lineage.push(traits);
      }
      const trait = prefix + text;
      if (trait !== '*') traits.push(rootNames.includes(trait) ? ':root' : trait);
      prefix = '';
    }
  }
  return lineage;
}

/** The selectors of a rule, which may be nested in a rule with the selectors `outer`. */
export function readSelectors(prelude: readonly ComponentValue[], outer?: readonly Lineage[]): Lineage[] {
  const own = splitAtCommas(prelude, String)
    .filter(({ length }) => length <= maxLength)
    .map(lineageOf);
  if (!outer) return own.filter((lineage) => lineage.length > 0);
  return own.flatMap((lineage) =>
    outer.map((parent) => {
      const at = lineage.findIndex((traits) => traits.includes('&'));
      if (at < 0) return [...parent, ...lineage];
      const joined = [...(parent.at(-1) ?? []), ...(lineage[at] ?? []).filter((trait) => trait !== '&')];
      return lineage.toSpliced(at, 1, ...parent.slice(0, -1), joined);
    }),
  );
}

/** Whether whatever is said of an element in `lineage` is enough for a selector to match it. */
export function matches(selector: Lineage, lineage: Lineage): boolean {
  const fits = (part: number, element: number) => selector[part]?.every((trait) => lineage[element]?.includes(trait));
  if (!fits(selector.length - 1, lineage.length - 1)) return false;
  let part = selector.length - 2;
  for (let element = lineage.length - 2; element >= 0 && part >= 0; element--) if (fits(part, element)) part--;
  return part < 0;
}

const weightOf = (trait: string) => {
  if (trait.startsWith('#')) return 1e6;
  if (trait.startsWith(':where(')) return 0;
  return /^(\.|\[|:(?!:))/.test(trait) ? 1e3 : 1;
};

export const specificityOf = (selector: Lineage): number =>
  selector.flat().reduce((sum, trait) => sum + weightOf(trait), 0);

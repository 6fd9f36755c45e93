import { Fault, quote } from '../source';
import { type Cascade, listAt, type Subject } from './cascade';
import { type Lineage, matches } from './selectors';
import type { Declaration, Rule } from './sheet';
import { type Expansion, expand } from './variables';

/** A fault of one gradient, and not of the whole sheet. */
export class Ambiguity extends Fault {}

/** An element that a gradient is painted on. */
export interface Wearer {
  /** What tells it from the gradient's other wearers. */
  readonly name?: string;
  readonly expansion: Expansion;
}

export interface Page {
  readonly cascade: Cascade;
  /** The elements of the file's HTML, if it has any. */
  readonly elements: readonly Lineage[];
  /** The labels of the rules that paint a gradient of their own. */
  readonly painters: ReadonlySet<Rule['label']>;
}

const namesIn = ({ value }: Pick<Declaration, 'value'>) => value.join('').match(/--[^\s,)]+/g) ?? [];
const spell = (lineage: Lineage) => lineage.map((traits) => traits.join('')).join(' ');
const labelOf = (selector: Lineage) => spell(selector).replace(/^[.#]/, '');
const subjectOf = (selector: Lineage, { conditions }: Pick<Rule, 'conditions'>): Subject => ({
  lineage: [[':root'], ['body'], ...selector],
  conditions,
});

/** The rules of one selector, which a minifier may have split, and the variables that they set. */
interface Setter {
  readonly label?: string;
  readonly rules: Set<Rule>;
  readonly names: Set<string>;
}

const isRoot = ({ selectors }: Rule) => selectors.some((selector) => /^(:root|body|)$/.test(spell(selector)));
const isPlain = ({ selectors, conditions }: Rule) =>
  conditions.length === 0 && !selectors.flat(2).some((trait) => trait.startsWith(':'));

/** What sets any of some variables, or of those that they are made of, on some elements only. */
function settersOf(missing: readonly string[], { cascade, painters }: Page, line: number): Setter[] {
  const setters = new Map<string, Setter>();
  const reached = new Set(missing);
  for (const name of reached) {
    for (const declaration of cascade.all(name)) {
      const { rule } = declaration;
      cascade.spend(rule.selectors.length + declaration.value.length, line);
      if (painters.has(rule.label) || isRoot(rule)) continue;
      const key = [rule.label, ...rule.conditions].join();
      const setter = setters.get(key) ?? { label: rule.label, rules: new Set(), names: new Set() };
      setters.set(key, setter);
      setter.rules.add(rule);
      setter.names.add(name);
      for (const inner of namesIn(declaration)) reached.add(inner);
    }
  }
  return [...setters.values()];
}

/**
 * Which classes go with a rule that leaves its colours to others, as Tailwind's do. Rules that set the same variables
 * are alternatives. If those are all, each gives a gradient; beside others, only the page knows which go together.
 */
function companionsOf(missing: readonly string[], page: Page, line: number): { name?: string; rules: Rule[] }[] {
  const setters = settersOf(missing, page, line);
  const plain = setters.filter(({ rules }) => [...rules].every(isPlain));
  const alternatives = new Map<string, Setter[]>();
  for (const setter of plain.length > 0 ? plain : setters) listAt(alternatives, [...setter.names].join()).push(setter);

  const groups = [...alternatives.values()];
  const open = groups.find((group) => group.length > 1);
  if (open && groups.length > 1) {
    const example = `<div class="… ${groups
      .slice(0, 3)
      .map(([setter]) => setter?.label)
      .join(' ')}">`;
    throw new Ambiguity(
      line,
      `${quote(missing[0] ?? '')} is set by classes that could go together in many ways. Add the HTML that uses them, such as ${example}, to the file.`,
    );
  }
  if (open) return open.map(({ label, rules }) => ({ name: label, rules: [...rules] }));
  return [{ rules: groups.flat().flatMap(({ rules }) => [...rules]) }];
}

/** The elements that a sheet paints a gradient on, each with the gradient's words there. `use` has just its arguments. */
export function wearersOf(use: Declaration, page: Page, line: number): Wearer[] {
  const { cascade, elements } = page;
  const { rule } = use;
  const wear = (name: string | undefined, subject: Subject) => ({ name, expansion: expand(cascade, use, subject) });
  const [first = []] = rule.selectors;
  if (namesIn(use).length === 0) return [wear(undefined, subjectOf(first, rule))];
  const isWhole = ({ expansion }: Wearer) => expansion.missing.length === 0;
  const isWorn = (lineage: Lineage) => {
    cascade.spend(rule.selectors.length, line);
    return rule.selectors.some((selector) => matches(selector, lineage));
  };

  const own = rule.selectors.map((selector) => wear(labelOf(selector), subjectOf(selector, rule)));
  // Such as `.button.danger` is to `.button`.
  const variants = rule.selectors
    .flatMap((selector) => [...cascade.asking(selector.at(-1)?.at(-1) ?? '')])
    .filter(([selector, setter]) => isWorn(selector) && setter !== rule)
    .map(([selector, setter]) => {
      const conditions = [...rule.conditions, ...setter.conditions];
      return wear(labelOf(selector), subjectOf(selector, { conditions }));
    });
  const inPage = elements.filter(isWorn).map((lineage) => {
    const classes = lineage.at(-1)?.flatMap((trait) => (trait.startsWith('.') ? trait.slice(1) : []));
    return wear(classes?.join(' '), subjectOf(lineage, rule));
  });
  const known = [...own, ...variants, ...inPage].filter(isWhole);
  // With HTML, a rule that nothing wears paints nothing.
  if (known.length > 0 || (elements.length > 0 && inPage.length === 0)) return known;
  const missing = own[0]?.expansion.missing ?? [];
  return companionsOf(missing, page, line).map(({ name, rules }) =>
    wear(name, { ...subjectOf(first, rule), companions: rules }),
  );
}

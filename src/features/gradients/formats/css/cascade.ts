import { Fault } from '../source';
import { type Lineage, matches, specificityOf } from './selectors';
import type { Declaration, Rule } from './sheet';

/** In all of a file: declarations tried, and characters put in. Variables that repeat each other grow exponentially. */
const maxWork = 3_000_000;

/** An element, as far as it is known. */
export interface Subject {
  readonly lineage: Lineage;
  /** The `@media` and such that hold. */
  readonly conditions: readonly string[];
  /** Rules that apply to it whatever their selectors. */
  readonly companions?: readonly Rule[];
}

interface Entry {
  readonly declaration: Declaration;
  readonly selector: Lineage;
  /** What decides between two that apply, the weightiest first. */
  readonly rank: readonly number[];
}

/** What `@property` says. */
interface Registration {
  initial?: Declaration;
  inherits?: boolean;
}

function outranks({ rank }: Entry, other: Entry): boolean {
  const at = rank.findIndex((part, index) => part !== other.rank[index]);
  return (rank[at] ?? 0) > (other.rank[at] ?? 0);
}

export function listAt<Key, Item>(lists: Map<Key, Item[]>, key: Key): Item[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

/** Tells which of a sheet's declarations gives a property its value on an element. */
export class Cascade {
  /** By a property's name and one trait that an element needs, so that few are tried. */
  readonly #entries = new Map<string, Entry[]>();
  readonly #byRule = new Map<Rule, Entry[]>();
  readonly #byTrait = new Map<string, Map<Lineage, Rule>>();
  readonly #byName = new Map<string, Declaration[]>();
  readonly #registered = new Map<string, Registration>();
  #work = 0;

  constructor(declarations: readonly Declaration[]) {
    for (const [order, declaration] of declarations.entries()) {
      const { rule, name, isImportant } = declaration;
      if (rule.registers) {
        this.#register(rule.registers, declaration);
        continue;
      }
      listAt(this.#byName, name).push(declaration);
      this.spend(rule.selectors.length, 1);
      for (const selector of rule.selectors) {
        const rank = [Number(isImportant), Number(!rule.isLayered), specificityOf(selector), order];
        const entry = { declaration, selector, rank };
        listAt(this.#entries, `${name} ${selector.at(-1)?.at(-1) ?? '*'}`).push(entry);
        listAt(this.#byRule, rule).push(entry);
        for (const trait of selector.at(-1) ?? [])
          this.#byTrait.set(trait, (this.#byTrait.get(trait) ?? new Map<Lineage, Rule>()).set(selector, rule));
      }
    }
  }

  #register(property: string, declaration: Declaration): void {
    const registration = this.#registered.get(property) ?? {};
    if (declaration.name === 'initial-value') registration.initial = declaration;
    if (declaration.name === 'inherits') registration.inherits = !/false/i.test(declaration.value.join(''));
    this.#registered.set(property, registration);
  }

  /** Every declaration of a property, whatever it applies to. */
  all(name: string): readonly Declaration[] {
    return this.#byName.get(name) ?? [];
  }

  /** The selectors that ask for a trait of the element itself, each with its rule. */
  asking(trait: string): ReadonlyMap<Lineage, Rule> {
    return this.#byTrait.get(trait) ?? new Map();
  }

  registration(name: string): Registration {
    return this.#registered.get(name) ?? {};
  }

  /** The declaration that wins on the element itself. */
  winner(name: string, { lineage, conditions, companions = [] }: Subject, line: number): Declaration | undefined {
    const candidates = ['*', ...(lineage.at(-1) ?? [])].flatMap((trait) => this.#entries.get(`${name} ${trait}`) ?? []);
    const added = companions.flatMap((rule) => this.#byRule.get(rule) ?? []);
    this.spend(candidates.length + added.length + lineage.length, line);
    const applies = ({ declaration, selector }: Entry) =>
      matches(selector, lineage) && declaration.rule.conditions.every((each) => conditions.includes(each));
    let best: Entry | undefined;
    for (const entry of [...candidates.filter(applies), ...added.filter((each) => each.declaration.name === name)])
      if (!best || outranks(entry, best)) best = entry;
    return best?.declaration;
  }

  spend(work: number, line: number): void {
    this.#work += work;
    if (this.#work > maxWork) throw new Fault(line, 'the file’s variables stand for too much text. Split it up.');
  }
}

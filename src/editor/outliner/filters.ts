import { isEqual } from '../../document/json';
import { el, setAttributes } from '../dom';
import { clearSearch, createSearch } from '../panel/search';
import type { Redraw } from '../redraw';
import type { Item } from '../selection/selection';
import type { Branch } from '../tree/branch';
import type { Filter } from '../tree/tree';
import type { Marks } from '../tree/tree-row';
import type { Section } from './sections';

export interface FiltersNeeds {
  readonly redraw: Redraw;
  marksOf(item: Item): Marks;
}

const byMark = new Map<string, (marks: Marks, branch: Branch) => unknown>([
  ['Edited', ({ isEdited }) => isEdited],
  ['Modded', ({ mod }) => mod !== undefined],
  ['Faulty', ({ fault }, branch) => fault ?? branch.look().warning],
]);

const option = (label: string, value: string) => setAttributes(el('option', '', label), { value });
const group = (label: string, options: HTMLElement[]) => setAttributes(el('optgroup', '', ...options), { label });

/** The outliner's search box, and its choice of one kind or one mark. */
export class Filters {
  readonly search = createSearch('Search the level');
  readonly #choice = setAttributes(el('select', 'only'), { 'aria-label': 'Show only', title: 'Show only' });
  readonly element = el('div', 'filters', this.search.element, this.#choice);
  #labels?: string[];
  #known?: { readonly inputs: unknown; readonly filter?: Filter };

  constructor(private readonly needs: FiltersNeeds) {}

  get isOn(): boolean {
    return Boolean(this.search.element.value.trim() || this.#choice.value);
  }

  /** What to say when they leave nothing. */
  get excuse(): string {
    const only = this.#choice.value && this.#choice.selectedOptions[0]?.label;
    return only ? `Nothing matches under “${only}”. Choose “All” to look in the whole level.` : 'Nothing matches.';
  }

  /** It stays the same function for as long as it would choose the same branches. */
  get filter(): Filter | undefined {
    const { redraw, marksOf } = this.needs;
    const hasMark = byMark.get(this.#choice.value);
    const inputs = [this.search.element.value, this.#choice.value, hasMark && redraw.revision];
    if (this.#known && isEqual(inputs, this.#known.inputs)) return this.#known.filter;
    const filter: Filter = (branch) =>
      this.search.matchesFolded(branch.words) && (!hasMark || Boolean(hasMark(marksOf(branch.item), branch)));
    this.#known = { inputs, filter: hasMark || this.search.element.value.trim() ? filter : undefined };
    return this.#known.filter;
  }

  /** Offers these sections, and returns those that are chosen. */
  among(sections: readonly Section[]): readonly Section[] {
    this.#offer(sections.map(({ heading }) => heading.label));
    setAttributes(this.#choice, { 'data-on': Boolean(this.#choice.value) || undefined });
    const chosen = sections.filter(({ heading }) => `kind ${heading.label}` === this.#choice.value);
    return chosen.length > 0 ? chosen : sections;
  }

  clear(): void {
    this.#choice.value = '';
    clearSearch(this.search.element);
  }

  #offer(labels: string[]): void {
    if (isEqual(labels, this.#labels)) return;
    this.#labels = labels;
    const { value } = this.#choice;
    const kinds = labels.map((label) => option(label, `kind ${label}`));
    const marks = [...byMark.keys()].map((mark) => option(mark, mark));
    this.#choice.replaceChildren(option('All', ''), group('Kind', kinds), group('Mark', marks));
    this.#choice.value = value;
    if (this.#choice.selectedIndex < 0) this.#choice.value = '';
  }
}

import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import { el, setText } from '../dom';
import type { Item } from '../selection/selection';
import type { StartedTool, ToolHost } from '../tools/tool-host';
import type { Branch } from '../tree/branch';
import { findLine } from '../tree/lines';
import { TreeView, type TreeViewNeeds } from '../tree/tree-view';
import type { Widget } from '../widget';
import { Filters } from './filters';
import type { Section, Sections } from './sections';

export interface OutlinerNeeds extends TreeViewNeeds {
  readonly document: LayeredDocument;
  readonly toolHost: ToolHost;
  readonly sections: Sections;
}

/** A level with no more rows than this starts with every heading open. A larger one starts as its table of contents. */
const fewRows = 20;

const acceptAll = () => true;

/** Everything in the level, in one list. */
export class Outliner implements Widget {
  readonly element: HTMLElement;
  readonly #filters;
  readonly #view;
  readonly #empty = el('p', 'note');
  readonly #seen = new WeakSet<Section>();
  #level?: string;
  #tool?: StartedTool;
  #openedForTool?: Section;
  #selected?: readonly Item[];

  constructor(private readonly needs: OutlinerNeeds) {
    this.#filters = new Filters(needs);
    this.#view = new TreeView(needs, { label: 'Level' });
    const { scroller } = this.#view;
    this.element = el('div', 'outliner', this.#filters.element, scroller.element, this.#empty);
    this.#filters.element.addEventListener('input', () => {
      scroller.scrollToTop(0);
      if (!this.#filters.isOn) this.#view.forgetSelection();
    });
    this.#filters.search.element.addEventListener('keydown', (event) => this.#onSearchKey(event));
  }

  refresh(): void {
    const { document, sections, selection, toolHost } = this.needs;
    // It catches up at the drop, so that a drag costs the same in any level.
    if (document.gestureId !== undefined) return;
    this.#openIfFew(sections.all);
    const isPicked = selection.items !== this.#selected;
    this.#selected = selection.items;
    const isNewLevel = document.files[0].id !== this.#level;
    this.#level = document.files[0].id;
    if (this.#filters.isOn && (isNewLevel || (isPicked && this.#filtersOutSelection()))) this.#filters.clear();

    const shown = this.#filters.among(sections.all);
    const [only] = shown.length < sections.all.length ? shown : [];
    if (only) only.heading.isOpen = true;
    // A tool that came with a selection is already at that thing's row.
    const isNewTool = toolHost.chosen !== this.#tool && !(isPicked && selection.items.length > 0);
    const [own] = isNewTool ? this.#ownSections() : [];
    this.#tool = toolHost.chosen;
    if (isNewTool) this.#openForTool(own);
    this.#show(shown);

    const { scroller } = this.#view;
    if (own && !this.#filters.isOn) this.#scrollToSection(own);
    this.#empty.hidden = scroller.lines.length > 0;
    setText(this.#empty, this.#filters.isOn ? this.#filters.excuse : 'The level is empty. Add to it with a tool.');
  }

  dispose(): void {
    this.#view.scroller.dispose();
  }

  focusSearch(): void {
    this.#filters.search.element.focus();
    this.#filters.search.element.select();
  }

  /** Whether the thing selected last has a name that can be changed. */
  get canRename(): boolean {
    const line = this.#selectedLine();
    return Boolean(line?.tree.source.renamerOf(line.branch.item));
  }

  rename(): void {
    if (this.#filtersOutSelection()) this.#filters.clear();
    this.#view.forgetSelection();
    this.refresh();
    this.#view.rename();
  }

  /** What "all" is: what the filters have found, or else all beside the selected thing, or else the tool's own. */
  get everything(): Item[] {
    if (this.#filters.isOn && !this.element.hidden) return this.#found();
    const line = this.#selectedLine();
    // What is there to be used, as a prefab is, doesn't go along with the things that use it.
    const things = this.#ownSections((kind) => !kind.resource);
    const own = things.length > 0 ? things : this.#ownSections();
    const sources = line ? [line.tree.source] : own.map(({ tree }) => tree.source);
    return (line?.branch.parent?.children() ?? sources.flatMap((source) => source.roots())).map(({ item }) => item);
  }

  /** What goes along with something else that was found is left out, or it would be moved twice. */
  #found(): Item[] {
    const { filter } = this.#filters;
    const found = new Set(
      this.#filters
        .among(this.needs.sections.all)
        .flatMap(({ tree }) => tree.shown(filter ?? (tree.source.isScattered ? acceptAll : undefined))),
    );
    const goesAlong = ({ parent }: Branch): boolean => parent !== undefined && (found.has(parent) || goesAlong(parent));
    return [...found].filter((branch) => !goesAlong(branch)).map(({ item }) => item);
  }

  #show(sections: readonly Section[]): void {
    // One kind alone is listed flat, if some of it is under things of other kinds.
    const isFlat = sections.length < this.needs.sections.all.length && sections[0]?.tree.source.isScattered;
    this.#view.show(
      sections.map(({ tree }) => tree),
      this.#filters.filter ?? (isFlat ? acceptAll : undefined),
    );
  }

  /** What was opened only for the last tool folds again, unless something in it is selected. */
  #openForTool(section?: Section): void {
    const last = this.#openedForTool;
    if (last && !last.kinds.some((kind) => this.needs.selection.ids(kind).length > 0)) last.heading.isOpen = false;
    this.#openedForTool = section?.heading.isOpen ? undefined : section;
    if (section) section.heading.isOpen = true;
  }

  /** Shows as much of it as there is room for. */
  #scrollToSection({ tree }: Section): void {
    const { scroller } = this.#view;
    const start = scroller.lines.indexOf({ tree });
    if (start + tree.shown().length >= scroller.linesInView) scroller.scrollToTop(start);
    else scroller.scrollToTop(0);
    scroller.draw();
  }

  #ownSections(accepts: (kind: Kind) => boolean = acceptAll): Section[] {
    const { toolHost, sections } = this.needs;
    return [...new Set(toolHost.chosen?.tool.kinds.filter(accepts).flatMap((kind) => sections.of(kind) ?? []))];
  }

  #selectedLine() {
    const { selection, sections } = this.needs;
    const item = selection.items.at(-1);
    const section = item && sections.of(item.kind);
    return section && findLine([section.tree], item);
  }

  #filtersOutSelection(): boolean {
    const line = this.#filters.isOn && this.#selectedLine();
    if (!line) return false;
    const isShown = this.#filters.among(this.needs.sections.all).some(({ tree }) => tree === line.tree);
    const whole = line.branch.item.part === undefined ? line.branch : (line.branch.parent ?? line.branch);
    return !isShown || this.#filters.filter?.(whole) === false;
  }

  #openIfFew(sections: readonly Section[]): void {
    const fresh = sections.filter((section) => !this.#seen.has(section));
    if (fresh.length === 0) return;
    const rows = sections.reduce((sum, { tree }) => sum + tree.source.roots().length, 0);
    for (const section of fresh) {
      this.#seen.add(section);
      section.heading.isOpen = rows <= fewRows;
    }
  }

  /** Down and Enter go on to the first thing found, so that it can be framed and edited with no pointer. */
  #onSearchKey(event: KeyboardEvent): void {
    if ((event.key !== 'ArrowDown' && event.key !== 'Enter') || event.isComposing) return;
    event.preventDefault();
    this.refresh();
    const { scroller } = this.#view;
    if (scroller.lines.length === 0) return;
    this.#view.choose(this.#filters.isOn ? 1 : 0);
    scroller.element.focus();
  }
}

import type { Action, Item, ToolContext } from 'midplay/editor/shell';

/** What the plot on show can do to its chosen point. */
export interface Plot {
  readonly element: HTMLElement;
  remove(): void;
  duplicate(): void;
}

/** The point of a curve or a terrace that the panel's fields show. It is highlighted once it has been clicked or changed. */
export class ChosenPoint {
  index = 0;
  #plot?: Plot;
  #highlightedIn?: readonly Item[];

  /** While it is highlighted, it takes the keys that would act on its node. */
  constructor(private readonly tool: ToolContext) {
    const command = (name: string, label: string, keys: string[], run: Action['run']) =>
      tool.command({ name, label, keys, when: () => this.isHighlighted, run });
    command('noise.removePoint', 'Remove point', ['Delete', 'Backspace'], () => this.#plot?.remove());
    command('noise.duplicatePoint', 'Duplicate point', ['Mod+KeyD'], () => this.#plot?.duplicate());
    command('noise.deselectPoint', 'Deselect point', ['Escape'], () => this.#letGo());

    // A click on its node changes no selection, but it means the whole node. A gradient's key takes over too.
    const isOther = (target: EventTarget) =>
      target instanceof Element && target.matches('[role=treeitem], [role=option], .key-bar');
    const onPress = (press: Event) => press.composedPath().some(isOther) && this.#letGo();
    const page = tool.stage.ownerDocument;
    page.addEventListener('pointerdown', onPress, true);
    tool.onDispose(() => page.removeEventListener('pointerdown', onPress, true));
  }

  get isHighlighted(): boolean {
    return this.#highlightedIn === this.tool.selection.items && !!this.#plot?.element.offsetParent;
  }

  /** Starts afresh, at the first point of another plot. */
  showIn(plot: Plot): void {
    this.#plot = plot;
    this.index = 0;
    this.#letGo();
  }

  highlight(index = this.index): void {
    this.index = index;
    this.#highlightedIn = this.tool.selection.items;
  }

  #letGo(): void {
    this.#highlightedIn = undefined;
  }
}

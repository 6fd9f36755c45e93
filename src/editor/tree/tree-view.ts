import type { Emitter } from '../../plumbing/events';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Redraw } from '../redraw';
import { type Item, wholeOf } from '../selection/selection';
import { findLine, type Line, Lines } from './lines';
import { openRenameField } from './rename-field';
import { dragRows, type Where } from './row-drag';
import { Scroller } from './scroller';
import type { Filter, Tree } from './tree';
import { partAt, type TreeRowNeeds } from './tree-row';

export interface TreeViewNeeds extends TreeRowNeeds {
  readonly events: Emitter<EditorEvents>;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
}

interface TreeViewOptions {
  readonly label: string;
  /** Whether choosing a row also frames it in the world. */
  readonly frames?: boolean;
}

const isInField = ({ target }: Event) => target instanceof HTMLInputElement;

/** Trees in a list, which shows the shared selection and changes it by pointer and by key. */
export class TreeView {
  readonly scroller: Scroller;
  #revision = -1;
  #selected?: readonly Item[];
  /** The line that the keys move from, and the one that a range extends from. */
  #cursor?: Line;
  #anchor?: Line;

  constructor(
    private readonly needs: TreeViewNeeds,
    private readonly options: TreeViewOptions,
  ) {
    this.scroller = new Scroller(needs, options.label);
    const { element, sheet } = this.scroller;
    element.addEventListener('keydown', (event) => event.target === element && this.#onKey(event));
    element.addEventListener('contextmenu', (event) => isInField(event) || this.#onMenu(event));
    sheet.addEventListener('pointerdown', (event) => event.button === 0 && !isInField(event) && this.#onPress(event));
    sheet.addEventListener('dblclick', (event) => isInField(event) || this.#onDoubleClick(event));
    sheet.addEventListener('pointermove', (event) => needs.events.emit('hover', this.#lineAt(event)?.branch?.item));
    sheet.addEventListener('pointerleave', () => needs.events.emit('hover', undefined));
  }

  /** Catches up with the trees, and scrolls to what has been selected since the last call. */
  show(trees: readonly Tree[], filter?: Filter): void {
    const { selection, redraw } = this.needs;
    const { scroller } = this;
    const picked = selection.items === this.#selected ? undefined : selection.items.at(-1);
    const found = picked && findLine(trees, picked, filter !== undefined);
    // A thing may be selected a frame before it has a row.
    if (found || !picked) this.#selected = selection.items;
    if (found) {
      found.tree.reveal(found.branch);
      this.#cursor = found;
      this.#anchor = found;
    }

    const lines = new Lines(trees, filter);
    if (!found && redraw.revision === this.#revision && lines.isSameAs(scroller.lines)) return;
    this.#revision = redraw.revision;
    // When the cursor's row has gone, Down goes on to the one that followed it.
    const hasLostCursor = lines.filter === scroller.lines.filter && lines.indexOf(this.#cursor) < 0;
    if (hasLostCursor && !found) this.#cursor = lines.at(Math.min(scroller.cursor, lines.length) - 1);
    scroller.setLines(lines);
    scroller.cursor = lines.indexOf(this.#cursor);
    if (found) scroller.scrollTo(scroller.cursor);
    scroller.draw();
  }

  /** Has the next `show` scroll to the selection again. */
  forgetSelection(): void {
    this.#selected = undefined;
  }

  /** Moves the cursor to a line and selects it, or all from the anchor to there. */
  choose(index: number, extend = false): void {
    const { selection, events } = this.needs;
    const { scroller } = this;
    const { lines } = scroller;
    const from = extend ? lines.indexOf(this.#anchor) : -1;
    this.#cursor = lines.at(index);
    if (from < 0) this.#anchor = this.#cursor;
    scroller.cursor = index;
    scroller.scrollTo(index);
    const items = lines.itemsBetween(from < 0 ? index : from, index);
    if (items.length === 0) return;
    selection.set(items);
    this.#selected = selection.items;
    if (this.options.frames) events.emit('reveal', undefined);
  }

  /** Starts renaming the cursor's row. Returns whether it can be renamed. */
  rename(): boolean {
    const { scroller } = this;
    const { tree, branch } = scroller.lines.at(scroller.cursor) ?? {};
    const rename = branch && tree?.source.renamerOf(branch.item);
    if (rename) openRenameField(scroller, branch.label, (name) => this.needs.feedback.attempt(() => rename(name)));
    return Boolean(rename);
  }

  #indexAt(event: MouseEvent): number {
    return Math.floor(this.scroller.placeOf(event));
  }

  #lineAt(event: MouseEvent): Line | undefined {
    return this.scroller.lines.at(this.#indexAt(event));
  }

  #onPress(press: PointerEvent): void {
    const { selection } = this.needs;
    const index = this.#indexAt(press);
    const line = this.scroller.lines.at(index);
    if (!line) return;
    // What was being typed goes to what was selected.
    this.scroller.element.focus({ preventScroll: true });
    const part = partAt(press);
    const item = line.branch?.item;
    if (!item || (part === 'fold' && isOpen(line) !== undefined)) setOpen(line, !isOpen(line));
    else if (part === 'hide') selection.mark('hidden', [item], !selection.isHidden(item));
    else if (part === 'lock') selection.mark('locked', [item], !selection.isLocked(item));
    else if (press.ctrlKey || press.metaKey) this.#toggle(line, item);
    else if (press.shiftKey || !(line.tree.source.move ?? line.tree.source.moverOf?.(item)))
      this.choose(index, press.shiftKey);
    else {
      // A press on one of several selected rows may be the start of dragging them all.
      if (!selection.has(item)) this.choose(index);
      dragRows(this.scroller, press, {
        click: () => this.choose(index),
        over: (at) => this.#openHeadingAt(at),
        drop: (to, where) => this.#moveTo(to, where),
      });
    }
  }

  #toggle(line: Line, item: Item): void {
    const { selection } = this.needs;
    selection.toggle(item);
    this.#selected = selection.items;
    this.#cursor = line;
    this.#anchor = line;
  }

  /** The name renames, and the icon frames. */
  #onDoubleClick(event: MouseEvent): void {
    const part = partAt(event);
    if (!this.#lineAt(event)?.branch || (part && part !== 'symbol')) return;
    if (part || !this.rename()) this.needs.events.emit('reveal', undefined);
  }

  #onMenu(event: MouseEvent): void {
    const { selection, events } = this.needs;
    event.preventDefault();
    // From the keyboard, it is for the selection as it stands.
    const item = event.target === this.scroller.element ? undefined : this.#lineAt(event)?.branch?.item;
    if (item && !selection.has(item)) this.choose(this.#indexAt(event));
    events.emit('menu', event);
  }

  #moveTo(index: number, where: Where): void {
    const { selection, feedback } = this.needs;
    const { tree, branch } = this.scroller.lines.at(index) ?? {};
    if (!tree || (branch && selection.has(branch.item))) return;
    const from = this.#cursor;
    const moveUnder = from?.branch && from.tree.source.moverOf?.(from.branch.item);
    if (moveUnder) {
      const owner = where === 'inside' ? branch : branch?.parent;
      feedback.attempt(() => moveUnder(selection.items, owner && wholeOf(owner.item)));
      // The rows are somewhere else now, perhaps in something that is folded.
      this.forgetSelection();
    } else if (branch && tree === from?.tree) {
      feedback.attempt(() => tree.source.move?.(selection.items, branch.item, where));
    }
  }

  /** So that a row can be dragged to one under a heading that is folded. */
  #openHeadingAt(index: number): void {
    const line = this.scroller.lines.at(index);
    if (!line || line.branch || isOpen(line) || !line.tree.source.moverOf) return;
    setOpen(line, true);
    this.needs.redraw.invalidate();
  }

  #onKey(event: KeyboardEvent): void {
    const { lines, cursor, linesInView: page } = this.scroller;
    const line = lines.at(cursor);
    const steps: Record<string, number> = {
      ...{ ArrowUp: -1, PageUp: -page, Home: -Infinity },
      ...{ ArrowDown: 1, PageDown: page, End: Infinity },
    };
    const step = steps[event.key];
    const isSideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    if (step) {
      const index = Math.min(Math.max(cursor + step, 0), lines.length - 1);
      if (event.altKey) this.#moveTo(index, step < 0 ? 'before' : 'after');
      else this.choose(index, event.shiftKey);
    } else if (!line) return;
    else if (isSideways && event.altKey) this.#moveTo(cursor - 1, 'inside');
    else if (isSideways) this.#goSideways(line, event.key === 'ArrowRight');
    else if (event.key === 'Enter' && line.branch) this.needs.events.emit('reveal', undefined);
    else if (event.key === 'Enter') setOpen(line, !isOpen(line));
    else if (event.key !== 'F2' || !this.rename()) return;
    event.preventDefault();
  }

  /** Right opens and then goes in. Left closes and then goes out. */
  #goSideways(line: Line, isInwards: boolean): void {
    const { lines, cursor } = this.scroller;
    const wasOpen = lines.filter ? undefined : isOpen(line);
    if (wasOpen === !isInwards) setOpen(line, isInwards);
    else if (isInwards && wasOpen) this.choose(cursor + 1);
    else if (!isInwards && line.branch) {
      const outer = lines.indexOf({ tree: line.tree, branch: lines.filter ? undefined : line.branch.parent });
      if (outer >= 0 && (line.branch.parent || line.tree.heading)) this.choose(outer);
    }
  }
}

const isOpen = ({ tree, branch }: Line) => (branch ? tree.isOpen(branch) : tree.heading?.isOpen);

function setOpen({ tree, branch }: Line, opens: boolean): void {
  if (branch) tree.setOpen(branch, opens);
  else if (tree.heading) tree.heading.isOpen = opens;
}

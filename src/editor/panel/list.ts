import { isEqual } from '../../document/json';
import type { Emitter } from '../../plumbing/events';
import { el, followDrag, setAttributes, setText } from '../dom';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Redraw } from '../redraw';
import type { Item } from '../selection/selection';
import type { Widget } from '../widget';
import { createListRow, type ListRowNeeds, rowHeight } from './list-row';
import { createSearch } from './search';
import { type Line, Tree } from './tree';
import type { ListOptions } from './types';

export interface ListNeeds extends ListRowNeeds {
  readonly events: Emitter<EditorEvents>;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
}

/** A list or tree that shows and changes the shared selection. */
export class List implements Widget {
  readonly element: HTMLElement;
  readonly #sheet = el('div', 'rows');
  readonly #scroller = el('div', 'list', this.#sheet);
  readonly #empty = el('p', 'note');
  readonly #rows: ReturnType<typeof createListRow>[] = [];
  readonly #search;
  readonly #tree;
  readonly #height;
  #lines: Line[] = [];
  #seen: unknown;
  #selected?: readonly Item[];
  /** The line that the keys move from, and the one that a range extends from. */
  #cursor = -1;
  #anchor = 0;

  constructor(
    private readonly needs: ListNeeds,
    private readonly options: ListOptions,
  ) {
    this.#height = options.height ?? 8;
    this.#tree = new Tree(options.expanded ?? false);
    this.#search = createSearch(`Search ${options.label.toLowerCase()}`);
    this.element = el('div', 'stack', this.#search.element, this.#scroller, this.#empty);

    const scroller = this.#scroller;
    setAttributes(scroller, { role: 'tree', tabindex: 0, 'aria-label': options.label, 'aria-multiselectable': true });
    scroller.style.maxHeight = `${this.#height * rowHeight}px`;
    scroller.addEventListener('scroll', () => this.#draw());
    scroller.addEventListener('keydown', (event) => event.target === scroller && this.#onKey(event));
    this.#sheet.addEventListener('pointerdown', (event) => event.button === 0 && this.#onPress(event));
    this.#sheet.addEventListener('dblclick', (event) => {
      if (partAt(event) || isInField(event)) return;
      if (options.rename) this.#rename();
      else needs.events.emit('reveal', undefined);
    });
  }

  refresh(): void {
    const { redraw, selection } = this.needs;
    const now = [redraw.revision, this.options.watch?.()];
    if (isEqual(now, this.#seen)) return;
    this.#seen = now;

    const rows = this.options.rows();
    const chosen = selection.items === this.#selected ? undefined : selection.items.at(-1);
    this.#selected = selection.items;
    if (chosen) this.#tree.reveal(rows, chosen);
    const query = this.#search.element.value;
    this.#lines = this.#tree.lines(rows, query ? this.#search.matches : undefined);

    const hasMore = this.#lines.length > this.#height || this.#lines.some(({ isOpen }) => isOpen === false);
    this.#search.element.hidden = !query && !hasMore && !this.#search.element.matches(':focus');
    this.#scroller.hidden = this.#lines.length === 0;
    this.#empty.hidden = this.#lines.length > 0;
    setText(this.#empty, query ? 'Nothing matches.' : this.options.empty);
    this.#sheet.style.height = `${this.#lines.length * rowHeight}px`;
    if (chosen) this.#followSelection();
    this.#draw();
  }

  #followSelection(): void {
    const isSelected = (line?: Line) => line && this.needs.selection.has(line.row.item);
    if (!isSelected(this.#lines[this.#cursor])) {
      this.#cursor = this.#lines.findIndex(isSelected);
      this.#anchor = this.#cursor;
    }
    if (this.#cursor < 0) return;
    const top = this.#cursor * rowHeight;
    const scroller = this.#scroller;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, top - (this.#height - 1) * rowHeight), top);
  }

  #draw(): void {
    const first = Math.floor(this.#scroller.scrollTop / rowHeight);
    const lines = this.#lines.slice(first, first + this.#height + 1);
    const isTree = this.#lines.some(({ isOpen }) => isOpen !== undefined);
    for (const row of this.#rows.splice(lines.length)) row.element.remove();
    lines.forEach((line, slot) => {
      const row = this.#rows[slot] ?? createListRow(this.needs);
      if (!this.#rows[slot]) this.#sheet.append(row.element);
      this.#rows[slot] = row;
      row.show(line, first + slot, isTree);
    });
  }

  /** How many lines down the pointer is, with the fraction. */
  #placeOf({ clientY }: MouseEvent): number {
    return (clientY - this.#sheet.getBoundingClientRect().top) / rowHeight;
  }

  #onPress(press: PointerEvent): void {
    const { selection } = this.needs;
    const index = Math.floor(this.#placeOf(press));
    const line = this.#lines[index];
    if (!line || isInField(press)) return;
    const { item } = line.row;
    const part = partAt(press);
    if (part === 'fold' && line.isOpen !== undefined) this.#tree.setOpen(item, !line.isOpen);
    else if (part === 'hide') selection.mark('hidden', [item], !selection.isHidden(item));
    else if (part === 'lock') selection.mark('locked', [item], !selection.isLocked(item));
    else if (press.ctrlKey || press.metaKey) selection.toggle(item);
    else if (press.shiftKey || !this.options.move) this.#choose(index, press.shiftKey);
    else {
      // A press on one of several selected rows may be the start of dragging them all.
      if (!selection.has(item)) this.#choose(index, false);
      this.#drag(press, () => this.#choose(index, false));
    }
  }

  #choose(index: number, extend: boolean): void {
    this.#cursor = index;
    if (!extend) this.#anchor = index;
    const range = this.#lines.slice(Math.max(0, Math.min(this.#anchor, index)), Math.max(this.#anchor, index) + 1);
    this.needs.selection.set(range.map(({ row }) => row.item));
    if (this.options.frames) this.needs.events.emit('reveal', undefined);
  }

  #drag(press: PointerEvent, click: () => void): void {
    const marker = el('div', 'drop-marker');
    const targetOf = (event: PointerEvent) => {
      const place = Math.min(Math.max(this.#placeOf(event), 0), this.#lines.length - 0.01);
      const where = place % 1 < 0.25 ? 'before' : place % 1 > 0.75 ? 'after' : 'inside';
      return { index: Math.floor(place), where } as const;
    };
    followDrag(this.#sheet, press, {
      click,
      move: (event) => {
        const { index, where } = targetOf(event);
        marker.style.top = `${index * rowHeight}px`;
        this.#sheet.append(setAttributes(marker, { 'data-where': where }));
        marker.scrollIntoView({ block: 'nearest' });
      },
      abort: () => marker.remove(),
      drop: (event) => {
        marker.remove();
        const { index, where } = targetOf(event);
        this.#moveTo(index, where);
      },
    });
  }

  #moveTo(index: number, where: 'before' | 'after' | 'inside'): void {
    const { needs, options } = this;
    const target = this.#lines[index]?.row.item;
    if (!target || needs.selection.has(target)) return;
    needs.feedback.attempt(() => options.move?.(needs.selection.items, target, where));
  }

  #onKey(event: KeyboardEvent): void {
    const line = this.#lines[this.#cursor];
    const steps: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
    const step = steps[event.key];
    const isSideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    if (step) {
      const index = Math.min(Math.max(this.#cursor + step, 0), this.#lines.length - 1);
      if (event.altKey) this.#moveTo(index, step < 0 ? 'before' : 'after');
      else this.#choose(index, event.shiftKey);
    } else if (isSideways && event.altKey) this.#moveTo(this.#cursor - 1, 'inside');
    else if (isSideways && line) this.#tree.setOpen(line.row.item, event.key === 'ArrowRight');
    else if (event.key === 'F2') this.#rename();
    else if (event.key === 'Enter') this.needs.events.emit('reveal', undefined);
    else return;
    event.preventDefault();
  }

  #rename(): void {
    const row = this.#lines[this.#cursor]?.row;
    if (!row || !this.options.rename) return;
    const field = setAttributes(el('input', 'rename'), { value: row.label, 'aria-label': 'Name' });
    field.style.top = `${this.#cursor * rowHeight}px`;
    field.addEventListener('blur', () => {
      const name = field.value.trim();
      field.remove();
      if (name && name !== row.label) this.needs.feedback.attempt(() => this.options.rename?.(row.item, name));
    });
    this.#sheet.append(field);
    field.focus();
    field.select();
  }
}

const isInField = ({ target }: Event) => target instanceof HTMLInputElement;

function partAt({ target }: Event): string | undefined {
  const part = target instanceof Element ? target.closest('[data-part]')?.getAttribute('data-part') : undefined;
  return part === 'fold' || part === 'hide' || part === 'lock' ? part : undefined;
}

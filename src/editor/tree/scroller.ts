import { newId } from '../../document/id';
import { el, setAttributes, zoomOf } from '../dom';
import { Lines } from './lines';
import { createTreeRow, rowHeight, type TreeRow, type TreeRowNeeds } from './tree-row';

/** A scrolling list that has elements only for the lines in view. */
export class Scroller {
  /** As tall as all the lines. The rows stand on it. */
  readonly sheet = el('div', 'rows');
  readonly element = el('div', 'list', this.sheet);
  lines = new Lines([]);
  /** The index of the line that the keys act on. */
  cursor = -1;
  readonly #rows: TreeRow[] = [];
  #showsCursor = false;
  readonly #id = newId();
  readonly #resizes = new ResizeObserver(() => {
    if (this.#showsCursor) this.scrollTo(this.cursor);
    this.draw();
  });

  constructor(
    private readonly needs: TreeRowNeeds,
    label: string,
  ) {
    setAttributes(this.element, { role: 'tree', tabindex: 0, 'aria-label': label, 'aria-multiselectable': true });
    this.element.addEventListener('scroll', () => this.draw());
    this.#resizes.observe(this.element);
  }

  get linesInView(): number {
    return Math.floor(this.element.clientHeight / rowHeight);
  }

  setLines(lines: Lines): void {
    this.lines = lines;
    this.element.hidden = lines.length === 0;
    this.sheet.style.height = `${lines.length * rowHeight}px`;
  }

  /** How many lines down the pointer is, with the fraction. */
  placeOf({ clientY }: MouseEvent): number {
    return (clientY - this.sheet.getBoundingClientRect().top) / (rowHeight * zoomOf(this.sheet));
  }

  /** Scrolls as little as shows a line. One that is far off comes to the middle, among its neighbours. */
  scrollTo(index: number): void {
    if (index < 0) return;
    const { scrollTop, clientHeight } = this.element;
    const top = index * rowHeight;
    const nearest = Math.min(Math.max(scrollTop, top + rowHeight - clientHeight), top);
    const isFar = Math.abs(nearest - scrollTop) > 2 * rowHeight;
    this.element.scrollTop = isFar ? top + (rowHeight - clientHeight) / 2 : nearest;
  }

  scrollToTop(index: number): void {
    if (index >= 0) this.element.scrollTop = index * rowHeight;
  }

  draw(): void {
    const { lines, element } = this;
    const first = Math.floor(element.scrollTop / rowHeight);
    const count = Math.max(Math.min(this.linesInView + 2, lines.length - first), 0);
    for (const row of this.#rows.splice(count)) row.element.remove();
    for (let slot = 0; slot < count; slot++) {
      const index = first + slot;
      const line = lines.at(index);
      const row = this.#rows[slot] ?? this.#addRow();
      if (line) row.show(line, index, lines.filter);
      setAttributes(row.element, { id: `${this.#id}-${index}`, 'data-cursor': index === this.cursor || undefined });
    }
    this.#showsCursor = this.cursor >= first && this.cursor < first + this.linesInView;
    setAttributes(element, { 'aria-activedescendant': this.#rows[this.cursor - first]?.element.id });
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  #addRow(): TreeRow {
    const row = createTreeRow(this.needs);
    this.sheet.append(row.element);
    this.#rows.push(row);
    return row;
  }
}

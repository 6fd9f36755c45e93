import { type Item, keyOfItem } from '../selection/selection';
import type { Row } from './types';

/** A row where it stands in the list. */
export interface Line {
  readonly row: Row;
  readonly depth: number;
  /** Undefined for a row with no children. */
  readonly isOpen?: boolean;
}

/** Turns nested rows into the lines on show, and remembers which are open. */
export class Tree {
  readonly #open = new Map<string, boolean>();

  constructor(private readonly startsOpen: boolean) {}

  setOpen(item: Item, isOpen: boolean): void {
    this.#open.set(keyOfItem(item), isOpen);
  }

  /** Opens the way to an item. Returns whether it is among these rows. */
  reveal(rows: readonly Row[], target: Item): boolean {
    return rows.some(({ item, children = [] }) => {
      if (item.kind === target.kind && item.id === target.id && item.part === target.part) return true;
      const holdsIt = this.reveal(children, target);
      if (holdsIt) this.setOpen(item, true);
      return holdsIt;
    });
  }

  /** With `matches`, the rows that match at any depth, as a flat list. */
  lines(rows: readonly Row[], matches?: (text: string) => boolean): Line[] {
    const lines: Line[] = [];
    const visit = (row: Row, depth: number) => {
      const { children = [] } = row;
      const isOpen = children.length > 0 ? (this.#open.get(keyOfItem(row.item)) ?? this.startsOpen) : undefined;
      if (!matches) lines.push({ row, depth, isOpen });
      else if (matches(`${row.label} ${row.detail ?? ''}`)) lines.push({ row, depth: 0 });
      if (matches || isOpen) for (const child of children) visit(child, depth + 1);
    };
    for (const row of rows) visit(row, 0);
    return lines;
  }
}

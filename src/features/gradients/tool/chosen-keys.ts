import type { Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import { type Key, lean } from '../keys';
import { type Gradient, type GradientKey, gradientKind } from '../kind';
import { copyOf } from './reshape';

/** Which of a gradient's keys are chosen, and what can be done to them. Keys go by their stored order. */
export class ChosenKeys {
  #indices: readonly number[] = [0];
  /** The selection under which they were last touched. */
  #highlightedIn?: readonly Item[];
  /** How many keys there were when they were chosen. */
  #chosenAmong = 0;

  constructor(
    private readonly tool: ToolContext,
    readonly id: string,
    private readonly onTouch: () => void,
  ) {}

  get gradient(): Gradient | undefined {
    return this.tool.document.get(gradientKind, this.id);
  }

  get all(): readonly GradientKey[] {
    return this.gradient?.keys ?? [];
  }

  /** Once an undo has added or taken keys, the same places hold others, so just one of them stays chosen. */
  get indices(): readonly number[] {
    const { length } = this.all;
    const left = this.#indices.filter((index) => index < length);
    if (left.length === 0) return [length - 1];
    return length === this.#chosenAmong ? left : left.slice(0, 1);
  }

  /** The one chosen last, which the fields show. */
  get last(): number {
    return this.indices.at(-1) ?? 0;
  }

  get keys(): GradientKey[] {
    const { all } = this;
    return this.indices.flatMap((index) => all[index] ?? []);
  }

  /** The fields always show a key, but it is highlighted only once it has been clicked or changed. */
  get isHighlighted(): boolean {
    return this.#highlightedIn === this.tool.selection.items;
  }

  /** Chooses keys without taking Delete and the like from the selection. */
  show(indices: readonly number[]): void {
    if (indices.length > 0) this.#indices = [...new Set(indices.toReversed())].reverse();
    this.#chosenAmong = this.all.length;
  }

  highlight(indices = this.indices): void {
    this.show(indices);
    this.#highlightedIn = this.tool.selection.items;
    this.onTouch();
  }

  letGo(): void {
    this.#highlightedIn = undefined;
    this.show([this.last]);
  }

  write(tx: Transaction, keys: readonly Key[]): void {
    tx.change(gradientKind, this.id, { keys: keys.map(lean) });
  }

  /** Some keys, with a change made to those that are chosen. */
  changed(change: (key: Key) => Partial<Key>, keys: readonly Key[] = this.all): Key[] {
    const chosen = new Set(this.#indices.some((index) => index < keys.length) ? this.#indices : this.indices);
    return keys.map((key, index) => (chosen.has(index) ? { ...key, ...change(key) } : key));
  }

  change(tx: Transaction, change: (key: Key) => Partial<Key>): void {
    this.highlight();
    this.write(tx, this.changed(change));
  }

  recolour(label: string, colorOf: (own: string) => string): void {
    this.tool.edit(label, (tx) => this.change(tx, ({ color }) => ({ color: colorOf(color) })));
  }

  /** Adds a key that is made from each chosen one, and chooses those. */
  insert(label: string, make: (keys: readonly Key[], key: Key) => Key): void {
    const { all, indices } = this;
    const keys = all.flatMap((key, index) => (indices.includes(index) ? [key, make(all, key)] : [key]));
    if (this.tool.edit(label, (tx) => this.write(tx, keys)))
      this.highlight(indices.map((index) => index + indices.filter((other) => other <= index).length));
  }

  duplicate(): void {
    this.insert(this.spell('Duplicate'), copyOf);
  }

  get cannotRemove(): string | false {
    return this.all.length <= this.indices.length && 'A gradient needs at least one key.';
  }

  remove(): void {
    if (this.cannotRemove) throw new Error(this.cannotRemove);
    const { all, indices } = this;
    const left = all.filter((_, index) => !indices.includes(index));
    if (this.tool.edit(this.spell('Remove'), (tx) => this.write(tx, left)))
      this.highlight([Math.min(...indices, left.length - 1)]);
  }

  /** The name of a step, such as "Move keys". */
  spell(verb: string): string {
    return `${verb} ${this.indices.length > 1 ? 'keys' : 'key'}`;
  }
}

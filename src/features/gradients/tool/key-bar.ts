import type { Document, Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, type Widget } from 'midplay/editor/widgets';
import { toHex } from '../color-spaces';
import { inTimeOrder, type Key, lean } from '../keys';
import { type Gradient, type GradientKey, gradientKind } from '../kind';
import { sampleGradient } from '../sample';
import { copyOf, indexNearest, tidyTime } from './reshape';
import { swatchOf } from './swatch';

const bars = new WeakMap<Document, Set<KeyBar>>();

/** A gradient with a handle for each key. Keys keep their stored order, so one can pass another and stay chosen. */
export class KeyBar implements Widget {
  readonly #spot = el('span', 'spot');
  readonly #strip = setAttributes(el('div', 'strip', this.#spot), { title: 'Click to add a key' });
  readonly #handles = el('div', 'handles');
  readonly element = el('div', 'key-bar', this.#strip, this.#handles);
  /** The index of the key that the fields show. */
  chosen = 0;
  #shown?: Gradient;
  #marked?: string;
  #spotted?: number;
  /** The selection under which the chosen key was last touched. */
  #highlightedIn?: readonly Item[];
  readonly #resetAll;
  readonly #listening = new AbortController();

  constructor(
    private readonly tool: ToolContext,
    private readonly id: string,
    private readonly spotTime?: () => number | undefined,
  ) {
    this.#strip.addEventListener('pointerdown', (press) => press.button === 0 && this.#add(press));
    this.#resetAll = tool.originMark('keys', () => [{ kind: gradientKind, id, path: ['keys'] }]);
    this.element.prepend(this.#resetAll.element);
    // A click on what is selected already changes no selection, but it means the whole of that.
    const isRow = (target: EventTarget) =>
      target instanceof Element && target.matches('[role=treeitem], [role=option]');
    tool.stage.ownerDocument.addEventListener(
      'pointerdown',
      (press) => press.composedPath().some(isRow) && this.letGo(),
      {
        capture: true,
        signal: this.#listening.signal,
      },
    );
    this.#touch();
  }

  /** Of the bars that can be seen, the one used last. */
  static onShow(document: Document): KeyBar | undefined {
    return [...(bars.get(document) ?? [])].findLast(({ element }) => element.offsetParent);
  }

  dispose(): void {
    this.#listening.abort();
    bars.get(this.tool.document)?.delete(this);
  }

  #touch(): void {
    const { document } = this.tool;
    bars.get(document)?.delete(this);
    bars.set(document, (bars.get(document) ?? new Set<KeyBar>()).add(this));
  }

  /** The fields always show a key, but it is highlighted only once it has been clicked or changed. */
  get isHighlighted(): boolean {
    return this.#highlightedIn === this.tool.selection.items;
  }

  #highlight(index = this.chosen): void {
    this.chosen = index;
    this.#highlightedIn = this.tool.selection.items;
    this.#touch();
  }

  letGo(): void {
    this.#highlightedIn = undefined;
    this.#handles.querySelector<HTMLElement>(':focus')?.blur();
  }

  get key(): GradientKey | undefined {
    return this.keys[this.chosen];
  }

  get keys(): readonly GradientKey[] {
    return this.tool.document.get(gradientKind, this.id)?.keys ?? [];
  }

  write(tx: Transaction, keys: readonly Key[]): void {
    tx.change(gradientKind, this.id, { keys: keys.map(lean) });
  }

  /** Changes the chosen key. */
  change(tx: Transaction, fields: Partial<Key>): void {
    this.#highlight();
    if (this.key) this.write(tx, this.keys.with(this.chosen, { ...this.key, ...fields }));
  }

  /** Adds a key that is made from the chosen one, and chooses it. */
  insert(label: string, make: (keys: readonly Key[], key: Key) => Key): void {
    const { key, chosen } = this;
    const keys: readonly Key[] = this.keys;
    if (key && this.tool.edit(label, (tx) => this.write(tx, keys.toSpliced(chosen + 1, 0, make(keys, key)))))
      this.#focus(chosen + 1);
  }

  duplicate(): void {
    this.insert('Duplicate key', copyOf);
  }

  get cannotRemove(): string | false {
    return this.keys.length < 2 && 'A gradient needs at least one key.';
  }

  remove(): void {
    if (this.cannotRemove) throw new Error(this.cannotRemove);
    this.tool.edit('Remove key', (tx) => this.write(tx, this.keys.toSpliced(this.chosen, 1)));
    this.#focus(Math.min(this.chosen, this.keys.length - 1));
  }

  refresh(): void {
    const gradient = this.tool.document.get(gradientKind, this.id);
    if (!gradient) return;
    const { keys } = gradient;
    const handles = this.#handles;
    this.#followSpot();
    this.chosen = Math.min(this.chosen, keys.length - 1);
    this.#resetAll.refresh();
    const marked = `${this.chosen} ${this.isHighlighted}`;
    if (gradient === this.#shown && marked === this.#marked) return;
    this.#strip.style.background = swatchOf(gradient);
    this.#shown = gradient;
    this.#marked = marked;

    while (handles.children.length > keys.length) handles.lastElementChild?.remove();
    while (handles.children.length < keys.length) handles.append(this.#createHandle(handles.children.length));
    for (const [index, handle] of handles.querySelectorAll('button').entries()) {
      const { time = 0, color = '' } = keys[index] ?? {};
      Object.assign(handle.style, { left: `${time * 100}%`, color: color.slice(0, 7) });
      // The two keys of a hard edge lean apart, so that each can be reached.
      const twin = keys.findIndex((other, at) => other.time === time && at !== index);
      const side = twin < 0 ? undefined : twin > index ? 'left' : 'right';
      const isChosen = index === this.chosen;
      setAttributes(handle, {
        'aria-current': isChosen,
        'aria-pressed': isChosen && this.isHighlighted,
        'data-side': side,
      });
    }
  }

  #followSpot(): void {
    const time = this.spotTime?.();
    this.#spot.hidden = time === undefined;
    if (time !== undefined && time !== this.#spotted) {
      this.#spot.style.left = `${tidyTime(time) * 100}%`;
      this.chosen = indexNearest(this.keys, time);
    }
    this.#spotted = time;
  }

  #focus(index: number): void {
    this.#highlight(index);
    this.refresh();
    this.#handles.querySelectorAll('button')[index]?.focus();
  }

  #createHandle(index: number): HTMLElement {
    const handle = el('button', 'key');
    handle.addEventListener('focus', () => this.#highlight(index));
    handle.addEventListener(
      'pointerdown',
      (press) => press.button === 0 && this.#drag(press, 'Move key', this.keys, index),
    );
    handle.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const key = this.keys[index];
      if (!direction || !key) return;
      const time = tidyTime(key.time + direction * (event.shiftKey ? 0.1 : event.altKey ? 0.001 : 0.01));
      this.tool.edit('Move key', (tx) => this.write(tx, this.keys.with(index, { ...key, time })));
      event.preventDefault();
    });
    return setAttributes(handle, {
      'aria-label': `Key ${index + 1}`,
      title: 'Drag, or nudge with ← and →: Shift for more, Alt for less',
    });
  }

  #add(press: PointerEvent): void {
    const { left, width } = this.#strip.getBoundingClientRect();
    const time = tidyTime((press.clientX - left) / width);
    if (!this.#shown) return;
    // The step of the stretch that it splits, or a flat band would turn into a fade.
    const step = inTimeOrder(this.keys).findLast((other) => other.time <= time)?.step ?? 'linear';
    const key = { time, color: toHex(sampleGradient(this.#shown, time)), step };
    const next = this.keys.findIndex((other) => other.time > time);
    const index = next < 0 ? this.keys.length : next;
    this.#drag(press, 'Add key', this.keys.toSpliced(index, 0, key), index);
  }

  /** Starts from `keys`, and moves one of them by as far as the pointer goes. */
  #drag(press: PointerEvent, label: string, keys: readonly GradientKey[], index: number): void {
    const key = keys[index];
    const gesture = this.tool.begin(label);
    const { width } = this.#strip.getBoundingClientRect();
    if (keys !== this.keys) gesture.preview((tx) => this.write(tx, keys));
    this.#highlight(index);
    const finish = () => {
      gesture.commit();
      this.#focus(index);
    };
    followDrag(this.element, press, {
      move: (_, [x]) =>
        key &&
        gesture.preview((tx) => this.write(tx, keys.with(index, { ...key, time: tidyTime(key.time + x / width) }))),
      click: finish,
      drop: finish,
      abort: gesture.cancel,
    });
  }
}

import type { Document } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { el, setAttributes, type Widget } from 'midplay/editor/widgets';
import { type Gradient, gradientKind } from '../kind';
import { ChosenKeys } from './chosen-keys';
import { isAdding, KeyDrags } from './key-drags';
import { indexNearest, tidyTime } from './reshape';
import { shifting } from './snap';
import { swatchOf } from './swatch';

const bars = new WeakMap<Document, Set<KeyBar>>();

export interface KeyBarOptions {
  /** A time to mark, whose key is chosen whenever it changes. */
  time?(): number | undefined;
  /** Whether it was opened under a picker, and so is what a palette that comes in is meant for. */
  readonly isInPicker?: boolean;
}

/** A gradient with a handle for each key. Keys keep their stored order, so one can pass another and stay chosen. */
export class KeyBar implements Widget {
  readonly #spot = el('span', 'spot');
  readonly #strip = setAttributes(el('div', 'strip', this.#spot), { title: 'Click to add a key' });
  readonly #handles = setAttributes(el('div', 'handles'), { title: 'Drag across keys to select them' });
  readonly element = el('div', 'key-bar', this.#strip, this.#handles);
  readonly chosen: ChosenKeys;
  #shown?: Gradient;
  #marked?: string;
  #spotted?: number;
  readonly #drags;
  readonly #resetAll;
  readonly #listening = new AbortController();

  constructor(
    private readonly tool: ToolContext,
    id: string,
    readonly options: KeyBarOptions = {},
  ) {
    this.chosen = new ChosenKeys(tool, id, () => this.#touch());
    this.#drags = new KeyDrags({
      tool,
      chosen: this.chosen,
      element: this.element,
      strip: this.#strip,
      spot: () => this.#spotted,
      focus: () => this.focus(),
    });
    this.#strip.addEventListener('pointerdown', (press) => press.button === 0 && this.#drags.add(press));
    this.#handles.addEventListener('pointerdown', (press) => {
      if (press.button === 0 && press.target === this.#handles) this.#drags.box(press);
    });
    this.#resetAll = tool.originMark('keys', () => [{ kind: gradientKind, id, path: ['keys'] }]);
    this.element.prepend(this.#resetAll.element);
    // A click on what is selected already changes no selection, but it means the whole of that.
    const isRow = (target: EventTarget) =>
      target instanceof Element && target.matches('[role=treeitem], [role=option]');
    const letGo = (press: Event) => press.composedPath().some(isRow) && this.letGo();
    tool.stage.ownerDocument.addEventListener('pointerdown', letGo, { capture: true, signal: this.#listening.signal });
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

  letGo(): void {
    this.chosen.letGo();
    this.#handles.querySelector<HTMLElement>(':focus')?.blur();
  }

  /** Gives the keyboard to the chosen keys. */
  focus(): void {
    this.refresh();
    this.#handles.querySelectorAll('button')[this.chosen.last]?.focus();
  }

  refresh(): void {
    const { gradient } = this.chosen;
    if (!gradient) return;
    this.#followSpot();
    this.#resetAll.refresh();
    const { keys } = gradient;
    const { indices, last, isHighlighted } = this.chosen;
    const marked = `${indices} ${isHighlighted}`;
    if (gradient === this.#shown && marked === this.#marked) return;
    this.#strip.style.background = swatchOf(gradient);
    this.#shown = gradient;
    this.#marked = marked;

    const handles = this.#handles;
    while (handles.children.length > keys.length) handles.lastElementChild?.remove();
    while (handles.children.length < keys.length) handles.append(this.#createHandle(handles.children.length));
    for (const [index, handle] of handles.querySelectorAll('button').entries()) {
      const { time = 0, color = '' } = keys[index] ?? {};
      Object.assign(handle.style, { left: `${time * 100}%`, color: color.slice(0, 7) });
      // The two keys of a hard edge lean apart, so that each can be reached.
      const twin = keys.findIndex((other, at) => other.time === time && at !== index);
      setAttributes(handle, {
        'aria-current': index === last,
        'aria-pressed': indices.includes(index) && (isHighlighted || indices.length > 1),
        'data-side': twin < 0 ? undefined : twin > index ? 'left' : 'right',
      });
    }
  }

  #followSpot(): void {
    const time = this.options.time?.();
    this.#spot.hidden = time === undefined;
    if (time !== undefined && time !== this.#spotted) {
      this.#spot.style.left = `${tidyTime(time) * 100}%`;
      this.chosen.show([indexNearest(this.chosen.all, time)]);
    }
    this.#spotted = time;
  }

  #createHandle(index: number): HTMLElement {
    const { chosen } = this;
    const handle = el('button', 'key');
    const withThis = () => (chosen.indices.includes(index) ? [...chosen.indices, index] : [index]);
    handle.addEventListener('focus', () => chosen.highlight(withThis()));
    handle.addEventListener('pointerdown', (press) => {
      if (press.button !== 0) return;
      // The browser would focus it, and so choose it again.
      press.preventDefault();
      const others = chosen.indices.filter((other) => other !== index);
      if (!isAdding(press)) chosen.highlight(withThis());
      else chosen.highlight(others.length < chosen.indices.length ? others : [...others, index]);
      this.focus();
      if (!isAdding(press)) this.#drags.drag(press, chosen.spell('Move'), chosen.all);
    });
    handle.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!direction) return;
      const shift = direction * (event.shiftKey ? 0.1 : event.altKey ? 0.001 : 0.01);
      this.tool.edit(chosen.spell('Move'), (tx) => chosen.change(tx, shifting(chosen.keys, shift)));
      event.preventDefault();
    });
    return setAttributes(handle, {
      'aria-label': `Key ${index + 1}`,
      title: 'Drag, or nudge with ← and →: Shift for more, Alt for less\nShift-click to select several',
    });
  }
}

import type { Transaction } from '../../../document/types';
import type { Widget } from '../../../editor/button';
import { el, followDrag, setAttributes } from '../../../editor/dom';
import type { ToolContext } from '../../../editor/tool';
import { toHex } from '../color-spaces';
import { type Gradient, type GradientKey, gradientKind } from '../kind';
import { sampleGradient } from '../sample';
import { swatchOf } from './swatch';

const tidyTime = (time: number) => Math.round(Math.min(Math.max(time, 0), 1) * 1000) / 1000;

/** A gradient with a handle for each key. Keys keep their stored order, so one can pass another and stay chosen. */
export class KeyBar implements Widget {
  readonly #strip = setAttributes(el('div', 'strip'), { title: 'Click to add a key' });
  readonly #handles = el('div', 'handles');
  readonly element = el('div', 'key-bar', this.#strip, this.#handles);
  /** The index of the key that the fields show. */
  chosen = 0;
  #shown?: Gradient;

  constructor(
    private readonly tool: ToolContext,
    private readonly id: string,
  ) {
    this.#strip.addEventListener('pointerdown', (press) => press.button === 0 && this.#add(press));
  }

  get keys(): readonly GradientKey[] {
    return this.tool.document.get(gradientKind, this.id)?.keys ?? [];
  }

  write(tx: Transaction, keys: readonly GradientKey[]): void {
    // Leaving the default out keeps the file as short as a person would write it.
    tx.change(gradientKind, this.id, {
      keys: keys.map(({ step, ...key }) => (step === 'linear' ? key : { ...key, step })),
    });
  }

  remove(): void {
    if (this.keys.length > 1) this.tool.edit('Remove key', (tx) => this.write(tx, this.keys.toSpliced(this.chosen, 1)));
  }

  refresh(): void {
    const gradient = this.tool.document.get(gradientKind, this.id);
    if (!gradient) return;
    const { keys } = gradient;
    const handles = this.#handles;
    this.chosen = Math.min(this.chosen, keys.length - 1);
    if (gradient !== this.#shown) this.#strip.style.background = swatchOf(gradient);
    this.#shown = gradient;

    while (handles.children.length > keys.length) handles.lastElementChild?.remove();
    while (handles.children.length < keys.length) handles.append(this.#createHandle(handles.children.length));
    for (const [index, handle] of handles.querySelectorAll('button').entries()) {
      const { time = 0, color = '' } = keys[index] ?? {};
      Object.assign(handle.style, { left: `${time * 100}%`, color: color.slice(0, 7) });
      setAttributes(handle, { 'aria-pressed': index === this.chosen });
    }
  }

  #createHandle(index: number): HTMLElement {
    const handle = el('button', 'key');
    handle.addEventListener('focus', () => Object.assign(this, { chosen: index }));
    handle.addEventListener(
      'pointerdown',
      (press) => press.button === 0 && this.#drag(press, 'Move key', this.keys, index),
    );
    handle.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
      const key = this.keys[index];
      if (direction && key) {
        const time = tidyTime(key.time + direction * (event.shiftKey ? 0.1 : 0.01));
        this.tool.edit('Move key', (tx) => this.write(tx, this.keys.with(index, { ...key, time })));
      } else if (event.code === 'Delete' || event.code === 'Backspace') this.remove();
      else return;
      event.preventDefault();
    });
    return setAttributes(handle, { 'aria-label': `Key ${index + 1}`, title: 'Drag, or nudge with ← and →' });
  }

  #add(press: PointerEvent): void {
    const { left, width } = this.#strip.getBoundingClientRect();
    const time = tidyTime((press.clientX - left) / width);
    if (!this.#shown) return;
    const key = { time, color: toHex(sampleGradient(this.#shown, time)), step: 'linear' } as const;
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
    this.chosen = index;
    const finish = () => {
      gesture.commit();
      this.#handles.querySelectorAll('button')[index]?.focus();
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

export const keyBarStyles = /* css */ `
  .key-bar { padding: 2px 8px 0; touch-action: none; }
  .key-bar .strip { height: 36px; border-radius: 5px; box-shadow: 0 0 0 1px #fff2; cursor: copy; }
  .key-bar .handles { position: relative; height: 24px; }
  .key-bar .key {
    position: absolute; top: 5px; width: 15px; height: 15px; margin-left: -7.5px; rotate: 45deg;
    border: 2px solid #7d8499; border-radius: 0 50% 50%; background: currentColor; cursor: ew-resize;
  }
  .key-bar .key[aria-pressed='true'] { z-index: 1; border-color: #fff; box-shadow: 0 0 0 2px var(--accent); }
`;

import type { BindingApi } from '@tweakpane/core';
import { isEqual } from '../../document/json';
import type { Gesture } from '../../document/types';
import { isTypedIn, setAttributes } from '../dom';
import type { Block, Control } from './block';
import type { Input } from './inputs';
import { mixedAmong, showMixed } from './mixed';
import { createOriginMark } from './origin-mark';
import { retypeNumber } from './typed-number';
import type { Binding } from './types';

export interface BoundOptions {
  readonly label: string;
  readonly hint?: string;
  disabled(): string | false | undefined;
}

/** A Tweakpane input on a scratch copy of a value, since Tweakpane writes to what it shows even as it refreshes. */
export class BoundControl implements Control {
  readonly #scratch: { value?: unknown } = {};
  readonly #mark;
  #blade: BindingApi;
  #shape: unknown;
  /** The value that the scratch copy stands for. */
  #shown: unknown;
  #isRefreshing = false;
  /** The blade's text fields, checkbox or dropdown, and at which of them the edited things differ. */
  #fields: Element[] = [];
  #mixed: boolean[] = [];
  #comparedAt = -1;
  /** A field was blanked, or holds refused text. Tweakpane redraws only what changes, so that takes a new blade. */
  #isSpoilt = false;
  /** The field whose typed or chosen value Tweakpane is reading now. */
  #entered?: { readonly index: number; isHeard: boolean };
  /** Tweakpane has no cancel, so a cancelled drag goes on sending values until it is released. */
  #drag?: { gesture: Gesture; restore?(): void };

  constructor(
    private readonly block: Block,
    private readonly binding: Binding<unknown>,
    private readonly input: Input,
    private readonly options: BoundOptions,
  ) {
    this.#mark = createOriginMark(block.session, options.label, () => binding.places?.() ?? []);
    this.#blade = this.#createBlade(binding.get() ?? input.empty);
  }

  refresh(): void {
    this.#noticeCancel();
    const value = this.binding.get();
    this.#blade.hidden = value === undefined;
    if (value === undefined) return;

    if (!isTypedIn(this.#blade.element)) this.#show(value);
    const reason = this.options.disabled() || this.#mark.refresh();
    this.#blade.disabled = Boolean(reason);
    setAttributes(this.#blade.element, { title: reason || (this.options.hint ?? this.options.label) });
  }

  dispose(): void {
    this.#drag?.gesture.commit();
  }

  #show(value: unknown): void {
    this.#compare();
    if (!this.#drag && (this.#isSpoilt || !isEqual(this.input.shape?.(value), this.#shape))) {
      const old = this.#blade;
      const hadFocus = old.element.matches(':focus-within');
      this.#blade = this.#createBlade(value, this.block.folder.children.indexOf(old));
      old.dispose();
      if (hadFocus)
        this.#blade.element.querySelector<HTMLElement>('select, :checked, [type=checkbox], [tabindex]')?.focus();
    } else if (!isEqual(value, this.#shown)) {
      this.#copy(value);
      this.#isRefreshing = true;
      this.#blade.refresh();
      this.#isRefreshing = false;
    }
    showMixed(this.#blade.element, this.#fields, this.#mixed);
  }

  /** Reading thousands of things is too much for every frame. */
  #compare(): void {
    const { revision } = this.block.session;
    if (revision === this.#comparedAt) return;
    const mixed = mixedAmong(this.binding.all?.() ?? []);
    this.#isSpoilt ||= this.#mixed.some((wasMixed, index) => wasMixed && !mixed[index]);
    this.#mixed = mixed;
    this.#comparedAt = revision;
  }

  #copy(value: unknown): void {
    this.#shown = value;
    this.#scratch.value = this.input.toPane?.(value) ?? value;
  }

  #createBlade(value: unknown, index?: number): BindingApi {
    const { label } = this.options;
    this.#copy(value);
    this.#shape = this.input.shape?.(value);
    this.#isSpoilt = false;
    const blade = this.block.folder.addBinding(this.#scratch, 'value', { ...this.input.params(value), label, index });
    blade.on('change', ({ last }) => this.#isRefreshing || this.#change(last));
    blade.element.prepend(this.#mark.element);
    // An arrow key that is released elsewhere never ends its drag.
    blade.element.addEventListener('focusout', () => this.#release());
    const fields = [...blade.element.querySelectorAll('input:not([type=radio]), select')];
    this.#fields = fields;
    const suffixes = fields.length === 2 || fields.length === 3 ? [' x', ' y', ' z'] : [''];
    for (const [index, suffix] of suffixes.entries()) fields[index]?.setAttribute('aria-label', label + suffix);
    blade.element.addEventListener('change', (event) => this.#beforeEntry(event), { capture: true });
    blade.element.addEventListener('change', () => this.#afterEntry());
    return blade;
  }

  #beforeEntry(event: Event): void {
    const { target } = event;
    if (!(target instanceof Element)) return;
    // By the field and not the control, since a colour's picker holds numbers too.
    const retype = target.closest('.tp-txtv-num') ? retypeNumber : this.input.retype;
    const isRead = this.block.session.attempt(() => {
      if (retype && target instanceof HTMLInputElement && target.type === 'text') target.value = retype(target.value);
    });
    if (isRead) this.#entered = { index: this.#fields.indexOf(target), isHeard: false };
    else {
      event.stopPropagation();
      this.#isSpoilt = true;
    }
  }

  /** Tweakpane says nothing of a value that is the same as the first thing's, though it is news to the others. */
  #afterEntry(): void {
    const entered = this.#entered;
    if (entered && !entered.isHeard && (this.#mixed[entered.index] ?? this.#mixed[0])) this.#change(true);
    this.#entered = undefined;
  }

  #change(isLast: boolean): void {
    const { binding, input, block, options } = this;
    const before = binding.get();
    const shown = this.#scratch.value;
    const value = input.fromPane?.(shown, !isLast || Boolean(this.#drag), before) ?? shown;
    // If the blade shows something other than what is kept, the next refresh must put it right.
    this.#shown = isEqual(input.toPane?.(value) ?? value, shown) ? value : undefined;
    const entered = this.#entered;
    if (entered) entered.isHeard = true;
    if (this.#drag || this.#mixed.includes(true) || !isEqual(value, before)) {
      this.#drag ??= { restore: this.#snapshot(before), gesture: block.session.begin(`Change ${options.label}`) };
      this.#drag.gesture.preview((tx) => binding.set(value, tx, entered?.index));
    }
    if (isLast) this.#release();
    block.session.invalidate();
  }

  #snapshot(before: unknown): (() => void) | undefined {
    const { binding, block } = this;
    if (binding.snapshot || binding.places) return binding.snapshot?.();
    // It may live outside the document. Setting it in a gesture that is then cancelled is right either way.
    return () => {
      const gesture = block.session.begin('');
      gesture.preview((tx) => binding.set(before, tx));
      gesture.cancel();
    };
  }

  #noticeCancel(): void {
    const drag = this.#drag;
    if (!drag || this.block.session.document.gesture) return;
    drag.restore?.();
    drag.restore = undefined;
  }

  #release(): void {
    this.#noticeCancel();
    this.#drag?.gesture.commit();
    this.#drag = undefined;
  }
}

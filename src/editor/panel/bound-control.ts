import type { BindingApi } from '@tweakpane/core';
import { isEqual } from '../../document/json';
import type { Gesture } from '../../document/types';
import { isTypedIn, setAttributes } from '../dom';
import type { Redraw } from '../redraw';
import { BladeFields, mixedAmong } from './blade-fields';
import type { Block, Control } from './block';
import { adjusting, type Input, numbersOf } from './inputs';
import { createOriginMark, type OriginMarkNeeds } from './origin-mark';
import { isScrubbed } from './scrub';
import type { Binding } from './types';

export interface BoundOptions {
  readonly label: string;
  readonly hint?: string;
  disabled(): string | false | undefined;
}

export interface BoundControlNeeds extends OriginMarkNeeds {
  readonly redraw: Redraw;
}

/** A Tweakpane input on a scratch copy of a value, since Tweakpane writes to what it shows even as it refreshes. */
export class BoundControl implements Control {
  readonly #scratch: { value?: unknown } = {};
  readonly #mark;
  #blade: BindingApi;
  #fields: BladeFields;
  #shape: unknown;
  /** The value that the scratch copy stands for. Undefined once the blade shows one that wasn't kept. */
  #shown: unknown;
  #isRefreshing = false;
  #mixed: readonly boolean[] = [];
  #comparedAt = -1;
  /** The frame in which something was last typed or chosen. */
  #enteredIn = -1;
  /** Tweakpane has no cancel, so a cancelled drag goes on sending values until it is released. */
  #drag?: { gesture: Gesture; isRelative: boolean; restore?(): void };

  constructor(
    private readonly needs: BoundControlNeeds,
    private readonly block: Block,
    private readonly binding: Binding<unknown>,
    private readonly input: Input,
    private readonly options: BoundOptions,
  ) {
    this.#mark = createOriginMark(needs, options.label, () => binding.places?.() ?? []);
    this.#blade = this.#createBlade(binding.get() ?? input.empty);
    this.#fields = this.#createFields();
  }

  refresh(): void {
    this.#noticeCancel();
    const value = this.binding.get();
    this.#blade.hidden = value === undefined;
    if (value === undefined) return;

    this.#compare();
    const isOutworn = !this.#fields.canShow(this.#mixed) || !isEqual(this.input.shape?.(value), this.#shape);
    if (isOutworn && !this.#drag) this.#replaceBlade(value);
    else if (this.#shown === undefined || !isTypedIn(this.#blade.element)) this.#show(value);
    const forbidden = this.#mark.refresh();
    const reason = this.options.disabled() || forbidden;
    this.#blade.disabled = Boolean(reason);
    setAttributes(this.#blade.element, { title: reason || (this.options.hint ?? this.options.label) });
  }

  dispose(): void {
    this.#drag?.gesture.commit();
  }

  #replaceBlade(value: unknown): void {
    const old = this.#blade;
    // Just after an entry, Tab may be taking the focus to the next field of this blade.
    if (this.#enteredIn === this.needs.redraw.frame || (isTypedIn(old.element) && this.#fields.hasNewText)) return;
    const refocus = this.#fields.keepFocus();
    this.#blade = this.#createBlade(value, this.block.folder.children.indexOf(old));
    this.#fields = this.#createFields();
    old.dispose();
    this.#fields.show(this.#mixed);
    refocus(this.#fields);
  }

  #show(value: unknown): void {
    if (!isEqual(value, this.#shown)) {
      this.#copy(value);
      this.#isRefreshing = true;
      this.#blade.refresh();
      this.#isRefreshing = false;
      this.#fields.noticeChange();
    }
    this.#fields.show(this.#mixed);
  }

  /** Reading thousands of things is too much for every frame. */
  #compare(): void {
    const { revision } = this.needs.redraw;
    if (revision === this.#comparedAt) return;
    this.#mixed = mixedAmong(this.binding.all?.() ?? []);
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
    const blade = this.block.folder.addBinding(this.#scratch, 'value', { ...this.input.params(value), label, index });
    blade.on('change', ({ last }) => this.#isRefreshing || this.#change(last));
    blade.element.prepend(this.#mark.element);
    // An arrow key that is released elsewhere never ends its drag.
    blade.element.addEventListener('focusout', () => this.#release());
    return blade;
  }

  #createFields(): BladeFields {
    return new BladeFields(this.#blade.element, {
      label: this.options.label,
      retype: this.input.retype,
      attempt: (job) => this.needs.feedback.attempt(job),
      onEntry: () => {
        this.#enteredIn = this.needs.redraw.frame;
      },
      onSameValue: () => this.#change(true),
      adjust: (index, change) => this.#adjust(index, change),
    });
  }

  #adjust(index: number, change: (own: number) => number): void {
    const { binding, input, needs, options } = this;
    const adjusted = adjusting(input, (own, axis) => (axis === index ? change(own) : own));
    if (!binding.adjust && this.#mixed[index]) throw new Error('These differ here. Type one number for them all.');
    needs.edits.edit(`Change ${options.label}`, (tx) =>
      binding.adjust ? binding.adjust(adjusted, tx) : binding.set(adjusted(binding.get()), tx, index),
    );
  }

  #change(isLast: boolean): void {
    const { binding, input, needs, options } = this;
    const before = binding.get();
    const shown = this.#scratch.value;
    const value = input.fromPane?.(shown, !isLast || Boolean(this.#drag), before) ?? shown;
    // If the blade shows something other than what is kept, the next refresh must put it right.
    this.#shown = isEqual(input.toPane?.(value) ?? value, shown) ? value : undefined;
    const axis = this.#fields.noticeChange();
    if (this.#drag || this.#mixed.includes(true) || !isEqual(value, before)) {
      this.#drag ??= {
        isRelative: this.#mixed.includes(true) && isScrubbed(this.#blade.element),
        restore: this.#snapshot(before),
        gesture: needs.edits.begin(`Change ${options.label}`),
      };
      // Things that differ are each scrubbed from their own value, by as much as the first.
      const [from, to] = [before, value].map(numbersOf);
      const follow = adjusting(input, (own, at) => own + (to?.[at] ?? 0) - (from?.[at] ?? 0));
      const { gesture, isRelative } = this.#drag;
      gesture.preview((tx) =>
        isRelative && binding.adjust ? binding.adjust(follow, tx) : binding.set(value, tx, axis),
      );
    }
    if (isLast) this.#release();
    needs.redraw.invalidate();
  }

  #snapshot(before: unknown): (() => void) | undefined {
    const { binding, needs } = this;
    if (binding.snapshot || binding.places) return binding.snapshot?.();
    // It may live outside the document. Setting it in a gesture that is then cancelled is right either way.
    return () => {
      const gesture = needs.edits.begin('');
      gesture.preview((tx) => binding.set(before, tx));
      gesture.cancel();
    };
  }

  #noticeCancel(): void {
    const drag = this.#drag;
    if (!drag || this.needs.document.gesture) return;
    drag.restore?.();
    drag.restore = undefined;
  }

  #release(): void {
    this.#noticeCancel();
    this.#drag?.gesture.commit();
    this.#drag = undefined;
  }
}

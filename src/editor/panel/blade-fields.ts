import { isEqual, isList } from '../../document/json';
import { setAttributes } from '../dom';
import { nameControls } from './control-names';
import { readAdjustment, retypeNumber } from './typed-number';

/** For each of a control's fields (a vector has one an axis), whether the things that it edits differ there. */
export function mixedAmong(values: readonly unknown[]): boolean[] {
  const [first, ...others] = values.filter((value) => value !== undefined);
  if (!isList(first)) return [others.some((other) => !isEqual(other, first))];
  return first.map((part, axis) => others.some((other) => isList(other) && other[axis] !== part));
}

export interface BladeFieldsNeeds {
  readonly label: string;
  /** Rewrites what is typed in a field that isn't a number's. It may throw. */
  retype?(text: string): string;
  /** Shows what `job` throws. Returns whether it got by. */
  attempt(job: () => void): boolean;
  /** A mixed field was given the value that the first thing has, of which Tweakpane says nothing. */
  onSameValue(): void;
  /** Something was typed or chosen, whatever comes of it. */
  onEntry(): void;
  /** Something such as `+=5` was typed in the field of this index. It may throw. */
  adjust(index: number, change: (own: number) => number): void;
}

/** The text fields, checkbox or dropdown of one blade, with what Tweakpane lacks: mixed values, and refusals that say why. */
export class BladeFields {
  /** A field is blank that shouldn't be, or holds refused text. Tweakpane redraws only what changes. */
  #isSpoilt = false;
  readonly #fields: Element[];
  #mixed: readonly boolean[] = [];
  #isDrawnOver = true;
  #hasNewText = false;
  /** The field whose typed or chosen value Tweakpane is reading now. */
  #entered?: { readonly index: number; isHeard: boolean };

  constructor(
    private readonly row: HTMLElement,
    private readonly needs: BladeFieldsNeeds,
  ) {
    this.#fields = [...row.querySelectorAll('input:not([type=radio]), select')];
    nameControls(row, needs.label);
    for (const name of ['input', 'focusin']) row.addEventListener(name, () => (this.#hasNewText = name === 'input'));
    row.addEventListener('change', (event) => this.#beforeEntry(event), { capture: true });
    // On each field, after Tweakpane's own listener, which may stop the event there.
    for (const field of row.querySelectorAll('input, select'))
      field.addEventListener('change', () => this.#afterEntry());
  }

  /** Whether something has been typed since a field was last entered. */
  get hasNewText(): boolean {
    return this.#hasNewText;
  }

  /** Returns what puts the focus in another blade where it now is in this one. */
  keepFocus(): (next: BladeFields) => void {
    const index = this.#fields.findIndex((field) => field.matches(':focus'));
    const isOnRow = this.row.matches(':focus');
    const isInside = this.row.matches(':focus-within');
    return (next) => {
      const other = () => next.row.querySelector(':checked:not(option), [tabindex]');
      const target = isOnRow ? setAttributes(next.row, { tabindex: -1 }) : isInside && (next.#fields[index] ?? other());
      if (target instanceof HTMLElement) target.focus({ preventScroll: true });
      if (target instanceof HTMLInputElement && target.type === 'text') target.select();
    };
  }

  /** Notes that Tweakpane has a new value. Returns the index of the field that it was entered in, if it was. */
  noticeChange(): number | undefined {
    this.#isDrawnOver = true;
    if (this.#entered) this.#entered.isHeard = true;
    return this.#entered?.index;
  }

  /** Whether this blade can show these. If not, it takes a new one. */
  canShow(mixed: readonly boolean[]): boolean {
    return !this.#isSpoilt && this.#mixed.every((wasMixed, index) => !wasMixed || mixed[index]);
  }

  /** Puts a dash in place of each value that isn't the same for all. */
  show(mixed: readonly boolean[]): void {
    // Only when due, since a refresh also comes between a click on a field and its `change` event.
    if (!this.#isDrawnOver && isEqual(mixed, this.#mixed)) return;
    this.#isDrawnOver = false;
    this.#isSpoilt = !this.canShow(mixed);
    this.#mixed = mixed;
    setAttributes(this.row, { 'data-mixed': mixed.includes(true) || undefined });
    const fields = this.#fields.filter((_, index) => mixed[index]);
    if (mixed[0]) fields.push(...this.row.querySelectorAll('[type=radio]'));
    for (const field of fields) blank(field, mixed.length > 1 ? '—' : 'Mixed');
  }

  #beforeEntry(event: Event): void {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const index = this.#fields.indexOf(target);
    this.needs.onEntry();
    let isForPane = false;
    this.needs.attempt(() => {
      isForPane = !(target instanceof HTMLInputElement && target.type === 'text') || this.#read(target, index);
    });
    if (isForPane) this.#entered = { index, isHeard: false };
    else {
      event.stopPropagation();
      this.#isSpoilt = true;
    }
  }

  /** Rewrites what was typed for Tweakpane to read, or deals with it. Returns whether it is left for Tweakpane. */
  #read(field: HTMLInputElement, index: number): boolean {
    // By the field and not the control, since a colour's picker holds numbers too.
    const isNumber = Boolean(field.closest('.tp-txtv-num'));
    const change = isNumber && !this.needs.retype ? readAdjustment(field.value) : undefined;
    if (change) this.needs.adjust(index, change);
    else field.value = (isNumber ? retypeNumber : this.needs.retype)?.(field.value) ?? field.value;
    return !change;
  }

  #afterEntry(): void {
    const entered = this.#entered;
    if (entered && !entered.isHeard && (this.#mixed[entered.index] ?? this.#mixed[0])) this.needs.onSameValue();
    this.#entered = undefined;
  }
}

function blank(field: Element, placeholder: string): void {
  if (field instanceof HTMLSelectElement) field.selectedIndex = -1;
  else if (field.matches('[type=text]')) Object.assign(field, { value: '', placeholder });
  // Unchecked, so that a click ticks them all.
  else Object.assign(field, { checked: false, indeterminate: true });
}

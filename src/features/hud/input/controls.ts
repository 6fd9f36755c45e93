import { isControl } from '../kind';
import { clamp, mainAxis, spanOf } from '../layout/placement';
import { asGiven, chosenAmong } from '../state/lists';
import { type HudValue, isEnabled } from '../state/values';
import type { ShownElement } from '../view/shown';
import type { InputTarget } from './target';

/** What each control does when it is worked, whatever works it. */
export class Controls {
  /** What the open text field held as it was opened. */
  #before: HudValue | undefined;

  constructor(private readonly hud: InputTarget) {}

  isUsable(shown: ShownElement): boolean {
    return isControl(shown.element) && isEnabled(shown.element, (name) => this.hud.read(shown, name));
  }

  valueOf(shown: ShownElement): HudValue | undefined {
    return this.hud.read(shown, shown.element.value ?? '');
  }

  /** The option that the pointer or the keys are on, or else the one that it has. */
  optionOf(shown: ShownElement): number {
    const { option } = this.hud.touched;
    return option?.of === shown ? option.index : Math.max(chosenAmong(shown.options, this.valueOf(shown)), 0);
  }

  /** The option of a radio group at a point of the screen. */
  radioOptionAt({ element, place, warp, options }: ShownElement, x: number, y: number): number {
    const axis = mainAxis(element);
    const { start, length } = spanOf(place, axis);
    const along = warp.applyInverse({ x, y })[axis ? 'y' : 'x'] - start;
    return clamp(Math.floor((along / length) * options.length), 0, options.length - 1);
  }

  highlight(shown: ShownElement, index: number): void {
    this.hud.touch({ option: { of: shown, index } });
  }

  /** Presses a button, flips a checkbox, takes an option, or opens a dropdown or a text field. */
  activate(shown: ShownElement, { isSpelling = false } = {}): void {
    const { hud } = this;
    const { type, actions } = shown.element;
    if (type === 'input' || (type === 'select' && hud.touched.open !== shown)) {
      this.#open(shown, isSpelling);
      return;
    }
    // Taken first, since a listener may take the item out of its list.
    const told = shown.row?.told;
    if (type === 'checkbox') hud.change(shown, !this.valueOf(shown));
    if (type === 'select' || type === 'radio') {
      const option = shown.options[this.optionOf(shown)];
      this.close();
      if (!option) return;
      hud.change(shown, asGiven(option, this.valueOf(shown)));
    }
    hud.run(actions, told);
  }

  /** Closes the dropdown or the text field that is open. A text that has changed runs its actions only now. */
  close(): void {
    const { open } = this.hud.touched;
    if (!open) return;
    this.hud.touch({ open: undefined, isSpelling: false, option: undefined });
    if (open.element.type === 'input' && this.valueOf(open) !== this.#before)
      this.hud.run(open.element.actions, open.row?.told);
  }

  #open(shown: ShownElement, isSpelling: boolean): void {
    const { hud } = this;
    if (hud.touched.open === shown && hud.touched.isSpelling === isSpelling) return;
    this.close();
    this.#before = this.valueOf(shown);
    if (shown.element.type === 'input') hud.touch({ open: shown, isSpelling });
    else if (shown.options.length > 0) hud.touch({ open: shown, option: { of: shown, index: this.optionOf(shown) } });
  }
}

import { runOf } from '../kind';
import { type Direction, directions, linkStops, mostLinked, nearest } from '../layout/focus-links';
import { clamp, mainAxis, spanOf } from '../layout/placement';
import { fractionOf, valueAtFraction } from '../state/values';
import type { ShownElement, ShownScene } from '../view/shown';
import type { Controls } from './controls';
import { spell } from './spelling';
import { focusable, stopsOf } from './stops';
import type { InputTarget } from './target';

export type MenuCommand = Direction | 'next' | 'previous' | 'accept' | 'back';

export interface Press {
  /** A held key moves again, but never presses again. */
  readonly isRepeat: boolean;
  readonly isGamepad?: boolean;
}

const isDirection = (command: MenuCommand): command is Direction => command in directions;

/** How many rows with nothing to focus are scrolled past at one press. */
const mostSkipped = 100;

/** Moves a focus through the controls of the top scene that takes keys. */
export class Menu {
  /** By scene, so that closing a submenu returns to the button that opened it. */
  readonly #focused = new Map<string, { readonly id: string; readonly row: number }>();

  constructor(
    private readonly hud: InputTarget,
    private readonly controls: Controls,
  ) {}

  get scene(): ShownScene | undefined {
    if (!this.hud.isLive) return undefined;
    return this.hud.scenes().findLast(({ scene }) => scene.modal || scene.takesKeys);
  }

  /** Whether the gamepad has anything to work. */
  get isOpen(): boolean {
    return (this.scene ?? this.hud.touched.open) !== undefined;
  }

  /** Focuses a control if it is in the menu, and otherwise makes sure that one is. */
  focus(wanted?: ShownElement): ShownElement | undefined {
    const { scene } = this;
    const all = this.#focusable();
    const last = scene && this.#focused.get(scene.id);
    // A row that is scrolled away hands the focus to the nearest that is left.
    const away = ({ row }: ShownElement) => Math.abs((row?.index ?? 0) - (last?.row ?? 0));
    const [kept] = all.filter(({ id }) => id === last?.id).sort((a, b) => away(a) - away(b));
    const focused = wanted && all.includes(wanted) ? wanted : (kept ?? all[0]);
    if (scene && focused) this.#focused.set(scene.id, { id: focused.id, row: focused.row?.index ?? 0 });
    this.hud.touch({ focused });
    return focused;
  }

  /** A menu that is opened again starts at its first control. */
  forgetClosed(isOpen: (scene: string) => boolean): void {
    for (const scene of this.#focused.keys()) if (!isOpen(scene)) this.#focused.delete(scene);
  }

  /** Returns whether the menu has a use for the command. */
  command(command: MenuCommand, press: Press): boolean {
    const { hud, controls } = this;
    const { open } = hud.touched;
    if (open && this.#commandOpen(open, command, press)) return true;
    if (command === 'back') {
      const actions = this.scene?.scene.back ?? [];
      if (!press.isRepeat) hud.run(actions);
      return actions.length > 0;
    }
    const focused = this.focus();
    if (!focused) return open !== undefined;
    if (command === 'accept') {
      hud.reveal(focused);
      if (!press.isRepeat && !focused.scroller) controls.activate(focused, { isSpelling: press.isGamepad });
    } else if (!isDirection(command)) this.#tab(focused, command === 'next' ? 1 : -1);
    else if (!this.#adjust(focused, command)) this.#move(focused, command);
    return true;
  }

  /** Returns false for one that closes it and then moves on. */
  #commandOpen(open: ShownElement, command: MenuCommand, { isRepeat, isGamepad }: Press): boolean {
    const { hud, controls } = this;
    const isDropdown = open.element.type === 'select';
    if (isDirection(command) && isDropdown) {
      const { axis, sign } = directions[command];
      const index = clamp(controls.optionOf(open) + axis * sign, 0, open.options.length - 1);
      open.optionList?.reveal(index);
      controls.highlight(open, index);
    } else if (isDirection(command) && isGamepad) {
      hud.touch({ isSpelling: true });
      hud.change(open, spell(String(controls.valueOf(open) ?? ''), command, open.element.maxLength));
    } else if (command !== 'accept' && command !== 'back') {
      controls.close();
      return false;
    } else if (!isRepeat && command === 'accept' && isDropdown) controls.activate(open);
    else if (!isRepeat) controls.close();
    return true;
  }

  /** Returns whether the control used the arrow itself. */
  #adjust(focused: ShownElement, direction: Direction): boolean {
    const { hud, controls } = this;
    const { element, scroller, options, row } = focused;
    const { axis, sign } = directions[direction];
    if (scroller) {
      hud.scrolled();
      return scroller.axis === axis && scroller.scrollTo(scroller.offset + (sign * scroller.room) / 4);
    }
    if (element.type === 'radio') {
      const index = controls.optionOf(focused) + sign;
      const isWithin = axis === mainAxis(element) && index >= 0 && index < options.length;
      if (isWithin) controls.highlight(focused, index);
      return isWithin;
    }
    const run = runOf(element);
    if (element.type !== 'slider' || !element.value || run.axis !== axis) return false;
    const stride = element.step / Math.abs(element.max - element.min) || 0.05;
    const fraction = fractionOf(element, (name) => hud.read(focused, name)) + stride * sign * (run.isReversed ? -1 : 1);
    const told = row?.told;
    hud.change(focused, valueAtFraction(element, fraction));
    hud.run(element.actions, told);
    return true;
  }

  #move(from: ShownElement, direction: Direction): void {
    const { axis, sign } = directions[direction];
    const { list } = from;
    if (list?.rows?.grid.axis === axis) this.#bringRows(from, list, sign * list.rows.grid.lanes);
    const stops = stopsOf(this.#focusable());
    const stop = stops.find(({ shown }) => shown === from);
    if (!stop) return;
    const next = stops.length > mostLinked ? nearest(stop, stops, direction) : linkStops(stops).get(stop)?.[direction];
    this.#land(next?.shown, direction);
  }

  #tab(from: ShownElement, step: 1 | -1): void {
    const { list } = from;
    const isInRow = ({ row }: ShownElement) => row === from.row;
    const own = this.#focusable().filter(isInRow);
    if (list && own.at(step > 0 ? -1 : 0) === from) this.#bringRows(from, list, step);
    const all = this.#focusable();
    if (all.includes(from)) this.#land(all.at((all.indexOf(from) + step) % all.length));
  }

  /** Only the rows in view exist, so the next one that has a control is scrolled in before it is looked for. */
  #bringRows(from: ShownElement, list: ShownElement, step: number): void {
    const { rows, scroller, place } = list;
    if (!rows || !scroller || !from.row) return;
    const { grid } = rows;
    const origin = spanOf(place, grid.axis).start;
    for (let skipped = 1; skipped <= mostSkipped; skipped++) {
      // A grid's last line may be short.
      const index = Math.min(from.row.index + step * skipped, grid.count - 1);
      if (index < 0 || index === from.row.index) return;
      const { start, length } = spanOf(grid.cell(index), grid.axis);
      const before = scroller.offset;
      scroller.reveal({ start: start - origin, length });
      this.hud.scrolled();
      const all = this.#focusable();
      const found = all.find((shown) => shown.list === list && shown.row?.index === index);
      // In a short window, the row that the focus was on has now gone.
      if (found && !all.includes(from)) this.#land(found);
      if (found || (scroller.offset === before && index === grid.count - 1)) return;
    }
  }

  /** A radio group is entered at its near end. */
  #land(next: ShownElement | undefined, direction?: Direction): void {
    if (!next) return;
    this.focus(next);
    const { axis, sign } = directions[direction ?? 'down'];
    const isAlong = direction && next.element.type === 'radio' && axis === mainAxis(next.element);
    this.hud.touch({ option: isAlong ? { of: next, index: sign > 0 ? 0 : next.options.length - 1 } : undefined });
    this.hud.reveal(next);
  }

  #focusable(): ShownElement[] {
    const { scene } = this;
    return scene ? focusable(scene, (shown) => this.controls.isUsable(shown)) : [];
  }
}

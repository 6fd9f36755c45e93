import { isControl, runOf } from '../kind';
import type { Rect } from '../layout/placement';
import { fractionOf, isEnabled, valueAtFraction } from '../state/values';
import type { ShownElement, ShownScene } from '../view/hud-view';
import { activate, type InputTarget } from './target';

const directions = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export type MenuCommand = keyof typeof directions | 'next' | 'previous' | 'accept' | 'back';

/** Moves a focus through the controls of the top scene that takes keys. */
export class Menu {
  /** By scene, so that closing a submenu returns to the button that opened it. */
  readonly #focused = new Map<string, string>();

  constructor(private readonly hud: InputTarget) {}

  get scene(): ShownScene | undefined {
    if (!this.hud.isLive) return undefined;
    return this.hud.scenes().findLast(({ scene }) => scene.modal || scene.takesKeys);
  }

  /** Focuses a control if it is in the menu, and otherwise makes sure that one is. */
  focus(id?: string): ShownElement | undefined {
    const { scene } = this;
    const controls = this.#controls();
    const find = (wanted?: string) => controls.find((control) => control.id === wanted);
    const focused = scene && (find(id) ?? find(this.#focused.get(scene.id)) ?? controls[0]);
    if (scene && focused) this.#focused.set(scene.id, focused.id);
    this.hud.touch({ focused: focused?.id });
    return focused;
  }

  /** A menu that is opened again starts at its first control. */
  forgetClosed(isOpen: (scene: string) => boolean): void {
    for (const scene of this.#focused.keys()) if (!isOpen(scene)) this.#focused.delete(scene);
  }

  /** Returns whether the menu has a use for the command. A held key moves again, but never presses again. */
  command(command: MenuCommand, isRepeat: boolean): boolean {
    const { hud } = this;
    if (command === 'back') {
      const actions = this.scene?.scene.back ?? [];
      if (!isRepeat) hud.run(actions);
      return actions.length > 0;
    }
    const focused = this.focus();
    if (!focused) return false;
    const { element } = focused;
    const { axis, isReversed } = runOf(element);
    const controls = this.#controls();
    if (command === 'accept') {
      if (!isRepeat) activate(hud, element);
    } else if (command === 'next' || command === 'previous') {
      const index = controls.indexOf(focused) + (command === 'next' ? 1 : -1);
      this.focus(controls.at(index % controls.length)?.id);
    } else if (element.type === 'slider' && element.value && directions[command][axis]) {
      const stride = element.step / Math.abs(element.max - element.min) || 0.05;
      const fraction = fractionOf(element, hud.read) + stride * directions[command][axis] * (isReversed ? -1 : 1);
      hud.change(element.value, valueAtFraction(element, fraction));
      hud.run(element.actions);
    } else this.focus(neighbour(focused, controls, directions[command])?.id);
    return true;
  }

  #controls(): ShownElement[] {
    return this.scene?.elements.filter(({ element }) => isControl(element) && isEnabled(element, this.hud.read)) ?? [];
  }
}

/** The nearest control in a direction, or past the last one, the furthest the other way. */
function neighbour(from: ShownElement, controls: ShownElement[], [dx, dy]: readonly [number, number]) {
  const middle = ({ x, y, width, height }: Rect) => [x + width / 2, y + height / 2] as const;
  const [x, y] = middle(from.place);
  const scored = controls.flatMap((control) => {
    const [otherX, otherY] = middle(control.place);
    const along = (otherX - x) * dx + (otherY - y) * dy;
    const aside = Math.abs((otherX - x) * dy + (otherY - y) * dx);
    const isBeside = Math.abs(along) < (dx ? from.place.width : from.place.height) / 2;
    return isBeside || control === from ? [] : [{ control, isBehind: along < 0, cost: Math.round(along + 2 * aside) }];
  });
  return scored.sort((a, b) => Number(a.isBehind) - Number(b.isBehind) || a.cost - b.cost)[0]?.control;
}

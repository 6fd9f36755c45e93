import { isControl } from '../kind';
import { contains } from '../layout/placement';
import type { Scroller } from '../state/scroller';
import type { ShownElement } from '../view/shown';
import type { Controls } from './controls';
import type { InputTarget } from './target';

/** What is at a point of the screen. */
export interface Hit {
  /** Whether the HUD keeps a press there from the game. */
  readonly isTaken: boolean;
  readonly control?: ShownElement;
  /** Of an open dropdown or a radio group. */
  readonly option?: number;
  /** What a drag or the wheel would scroll there, and the element that is. An open dropdown's options have none. */
  readonly scroller?: Scroller;
  readonly box?: ShownElement;
}

export const nothing: Hit = { isTaken: false };

export function hitAt(hud: InputTarget, controls: Controls, x: number, y: number): Hit {
  const scenes = hud.scenes();
  const { open } = hud.touched;
  const list = open?.optionList;
  if (list && contains(list.rect, x, y))
    return { isTaken: true, control: open, option: list.indexAt(x, y), scroller: list.scroller };

  const takesPointer = ({ element, scroller }: ShownElement) =>
    isControl(element) || element.type === 'slot' || scroller?.overflows;
  for (const { scene, elements } of scenes.toReversed()) {
    const top = elements.findLast((shown) => takesPointer(shown) && shown.isAt(x, y));
    if (top && top.element.type !== 'slot') {
      const box = top.scroller ? top : top.scrolledBy;
      const control = controls.isUsable(top) ? top : undefined;
      const option = control?.element.type === 'radio' ? controls.radioOptionAt(control, x, y) : undefined;
      return { isTaken: true, control, option, box, scroller: box?.scroller };
    }
    if (scene.modal) return { isTaken: !top };
  }
  return nothing;
}

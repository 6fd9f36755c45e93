import { isControl, runOf } from '../kind';
import type { Stop } from '../layout/focus-links';
import type { Rect } from '../layout/placement';
import type { ShownElement, ShownScene } from '../view/shown';

export interface ShownStop extends Stop {
  readonly shown: ShownElement;
}

/**
 * What the focus can be on in a scene, in the order that Tab takes: each control that can be used, and each scroll box
 * or list that has none, so that it can still be scrolled.
 */
export function focusable({ elements }: ShownScene, isUsable: (shown: ShownElement) => boolean): ShownElement[] {
  const controls = new Set(elements.filter((shown) => isControl(shown.element) && shown.isInSight && isUsable(shown)));
  const worked = new Set<ShownElement>();
  for (const control of controls) for (let box = control.scrolledBy; box; box = box.scrolledBy) worked.add(box);
  return elements.filter((shown) => controls.has(shown) || (shown.scroller?.overflows && !worked.has(shown)));
}

export function stopsOf(all: readonly ShownElement[]): ShownStop[] {
  const windows = new Map<ShownElement, Rect>();
  return all.map((shown) => {
    const { element, scrolledBy, bounds } = shown;
    const window = scrolledBy && (windows.get(scrolledBy) ?? scrolledBy.bounds);
    if (scrolledBy && window) windows.set(scrolledBy, window);
    return {
      shown,
      rect: bounds,
      window,
      keeps: element.type === 'slider' && element.value ? runOf(element).axis : undefined,
    };
  });
}

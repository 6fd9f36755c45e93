import type { Overlay } from '../overlay';

const focusable = 'input, select, button, [tabindex="0"]';

/** Moves the focus to the next part of the screen, or the one before: the game, the bar, and each panel. */
export function focusNextRegion({ root, cover }: Overlay, step: 1 | -1): void {
  const isShown = (element: HTMLElement) => element.offsetParent !== null;
  const regions = [cover, ...[...root.querySelectorAll<HTMLElement>('[data-region]')].filter(isShown)];
  const at = regions.findIndex((region) => region.matches(':focus-within'));
  const next = regions.at((Math.max(at, 0) + step) % regions.length) ?? cover;
  const controls = next === cover ? [] : [...next.querySelectorAll<HTMLElement>(focusable)].filter(isShown);
  // Past the title, unless the panel is folded and has nothing else.
  (controls.find((control) => !control.matches('.title, .resizer')) ?? controls[0] ?? next).focus();
}

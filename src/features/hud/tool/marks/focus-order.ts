import type { ShownStop } from '../../input/stops';
import { allDirections, directions } from '../../layout/focus-links';
import type { EditedHud } from '../edited-hud';
import type { Reach } from '../reach';
import { isInView, type Mark, pointOf } from './mark';

const arrows = { up: '↑', down: '↓', left: '←', right: '→' };

const badgeOf = ({ rect }: ShownStop) => pointOf(rect, [0, 0.5]);

/** Each control's number in the order that Tab takes, on one thread. */
export function orderMarks({ stops, faults }: Reach): Mark[] {
  const numbered = stops.map((stop, index) => ({ stop, number: index + 1 })).filter(({ stop }) => isInView(stop.shown));
  const thread = numbered.slice(1).map(({ stop }, index): Mark => {
    const from = badgeOf(numbered[index]?.stop ?? stop);
    const to = badgeOf(stop);
    const rect = { ...from, width: Math.hypot(to.x - from.x, to.y - from.y) };
    return { look: 'thread', rect, style: { rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad` } };
  });
  const badges = numbered.map(({ stop, number }) => ({
    look: faults.has(stop.shown.id) ? 'order hud-lost' : 'order',
    rect: badgeOf(stop),
    label: String(number),
  }));
  return [...thread, ...badges];
}

/** Beside the control under the pointer, or else the selected one, the number that each arrow leads to. */
export function arrowMarks({ selected }: EditedHud, { stops, links }: Reach, hovered: string | undefined): Mark[] {
  const find = (id?: string) => stops.find(({ shown }) => shown.id === id && isInView(shown));
  const from = find(hovered) ?? find(selected.at(-1)?.id);
  if (!from) return [];
  return allDirections.flatMap((direction) => {
    const to = links.get(from)?.[direction];
    const { axis, sign } = directions[direction];
    const far = (sign + 1) / 2;
    const style = { translate: axis ? `0 ${sign * 6}px` : `${sign > 0 ? 30 : -54}px 0` };
    const rect = pointOf(from.rect, axis ? [0.75, far] : [far, 0.5]);
    return to ? { look: 'arrow', rect, style, label: `${arrows[direction]} ${stops.indexOf(to) + 1}` } : [];
  });
}

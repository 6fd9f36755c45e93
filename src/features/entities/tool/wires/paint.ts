import type { Listed } from '../../play/roster';
import type { End } from '../../wires/ends';
import { faultColor, glyphs } from '../looks';
import type { EntitiesToolState } from '../state';
import type { Dot, Pen } from '../view';
import { paintArc, pointOn, wireColor } from './arc';
import type { WireEditing } from './editing';
import { type HeldWire, wiresInto, wiresOf } from './touching';
import { nameOfEnd, summaryOf } from './wording';

const mostDrawn = 150;
/** Seconds of game time. */
const flashLength = 0.9;

export interface WiresInView {
  readonly wiring: WireEditing;
  /** Furthest first. */
  readonly near: readonly Listed[];
  readonly chosen: readonly Listed[];
}

/** The wires that start or end at some entities, as many as are worth drawing. */
function wiresAt({ ensemble }: EntitiesToolState, entries: readonly Listed[]): HeldWire[] {
  const ids = new Set(entries.map(({ id }) => id));
  const found: HeldWire[] = [];
  for (const entry of entries.toReversed()) {
    if (found.length >= mostDrawn) break;
    found.push(...wiresOf(entry), ...wiresInto(ensemble, entry.id, 16).filter(({ holder }) => !ids.has(holder.id)));
  }
  return found.slice(0, mostDrawn);
}

/** Draws wires: all that are near in the entities tool, and elsewhere those that are selected or have just fired. */
export function paintWires(state: EntitiesToolState, pen: Pen, { wiring, near, chosen }: WiresInView): void {
  const { tool, viewport, ensemble, sight, layout, lookOf } = state;
  const { circuit, roster } = ensemble;
  const lanes = new Map<string, number>();
  const laneFor = (key: string) => {
    const lane = lanes.get(key) ?? 0;
    lanes.set(key, lane + 1);
    return lane;
  };
  const entryAt = (end: End) => (end.sort === 'entity' ? roster.get(end.id) : undefined);

  for (const held of wiresAt(state, tool.isActive || tool.isPlaying ? near : chosen)) {
    const { holder, id, wire, source, target } = held;
    const [start, end] = [entryAt(source), entryAt(target)];
    const age = (circuit.now - (circuit.wires.get(holder.id, id)?.firedAt ?? -Infinity)) / flashLength;
    const isFlashing = tool.isPlaying && age < 1;
    const isArc = start && end && start !== end;
    const lane = laneFor(isArc ? [start.id, end.id].sort().join() : holder.id);
    if (
      (tool.isPlaying && !tool.isActive && !isFlashing) ||
      [start, end].some((each) => each && tool.selection.isHidden(each.owner))
    )
      continue;

    const isChosen = chosen.some((entry) => entry === start || entry === end);
    const isBroken = nameOfEnd(state, source) === undefined || nameOfEnd(state, target) === undefined;
    const color = isBroken
      ? faultColor
      : isFlashing
        ? '#ffffff'
        : isChosen
          ? wireColor
          : lookOf(holder.record.type).color;
    const isEditable = tool.isActive && holder.owner.id === holder.id && state.mayDrag(holder.id, ['wires']);
    const handle: Dot = isEditable ? { click: () => wiring.edit(holder.id, id) } : {};

    if (!isArc) {
      // It has only one place in the world, so it is a badge there.
      const other = source.sort === 'entity' ? target : source;
      const hint = `${nameOfEnd(state, other) ?? 'Its target is gone'}: ${summaryOf(wire)}`;
      const icon = other.sort === 'entity' ? glyphs.wire : glyphs.hud;
      const size = isFlashing ? 13 - 4 * age : 8.5;
      const at = sight.anchorOf(start ?? end ?? holder);
      pen.dot(at, {
        ...handle,
        hint,
        icon,
        color,
        size,
        shape: 'square',
        offset: [-26 - 21 * lane, 25 * layout.badgeSide],
      });
      continue;
    }
    const arc = { from: sight.anchorOf(start), to: sight.anchorOf(end), lane };
    if (isFlashing) paintArc(pen, layout, arc, { color: `${wireColor}${alphaOf(1 - age)}`, width: 3 + 6 * (1 - age) });
    paintArc(pen, layout, arc, { color, width: isChosen || isFlashing ? 2.25 : 1.5 });
    const middle = pointOn(layout, arc, 0.5);
    if (isFlashing) pen.dot(pointOn(layout, arc, Math.min(age * 2, 1)), { color, size: 5 });
    const isNamed = isFlashing || (isChosen && chosen.length === 1 && !viewport.mode);
    if (isNamed) pen.text(middle, summaryOf(wire), wireColor);
    if (isEditable) pen.dot(middle, { ...handle, color, size: 4.5, hint: isNamed ? undefined : summaryOf(wire) });
  }
}

const alphaOf = (opacity: number) =>
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

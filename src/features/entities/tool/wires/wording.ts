import { asWords, round } from 'midplay/editor/shell';
import type { Wire } from '../../kind';
import { type End, sceneKindName, targetOf } from '../../wires/ends';
import { titleOf } from '../looks';
import type { EntitiesToolState } from '../state';

/** The HUD's scenes, as names and ids. */
export function scenesOf({ tool }: EntitiesToolState): (readonly [name: string, id: string])[] {
  const kind = tool.document.kinds.find(({ name }) => name === sceneKindName);
  return kind ? tool.document.ids(kind).map((id) => [tool.titleOf({ kind, id }), id]) : [];
}

/** Undefined for one that is gone. */
export function nameOfEnd(state: EntitiesToolState, end: End): string | undefined {
  if (end.sort === 'hud') return 'HUD';
  if (end.sort === 'scene') return scenesOf(state).find(([, id]) => id === end.id)?.[0];
  const entry = state.ensemble.roster.get(end.id);
  return entry && titleOf(entry);
}

/** "Open", or for a HUD event its name. */
export const deedOf = (wire: Wire): string =>
  targetOf(wire, '').sort === 'hud' ? `Emit “${wire.event}”` : asWords(wire.action);

/** "2 s, once", or nothing. */
export const timingOf = ({ delay, once }: Wire): string =>
  [delay > 0 && `${round(delay, 2)} s`, once && 'once'].filter(Boolean).join(', ');

/** "Entered → Open (2 s)". */
export function summaryOf(wire: Wire): string {
  const timing = timingOf(wire);
  return `${asWords(wire.on)} → ${deedOf(wire)}${timing && ` (${timing})`}`;
}

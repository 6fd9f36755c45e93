import type { Transaction } from 'midplay';
import type { Binding, Panel, Place } from 'midplay/editor/shell';
import { longestDelay, type Wire } from '../../kind';
import { type End, sceneActions, sceneEvents, sourceOf, targetOf } from '../../wires/ends';
import type { EntitiesToolState } from '../state';
import { nameOfEnd, scenesOf } from './wording';

/** A wire in the chooser: one that is stored, or one that has yet to be. */
export interface EditedWire {
  readonly holder: string;
  get(): Wire | undefined;
  change(fields: Partial<Wire>, tx: Transaction): void;
  placesOf?(field: keyof Wire): Place[];
}

/** What stands in a dropdown of scenes for the HUD's events. No scene has this id. */
const hudEvents = '';

/** What a wire may start from, or do, at an end. */
function namesAt({ ensemble }: EntitiesToolState, end: End, side: 'source' | 'target'): readonly string[] {
  if (end.sort === 'hud') return ensemble.switchboard.hud?.events() ?? [];
  if (end.sort === 'scene') return side === 'source' ? sceneEvents : sceneActions;
  const type = ensemble.roster.get(end.id)?.type;
  return (side === 'source' ? type?.events : type && [...type.actions.keys()]) ?? [];
}

/** The fields of a wire that starts, or ends, at a scene or else at the HUD's events. */
export function hudEnd(state: EntitiesToolState, side: 'source' | 'target', scene: string | undefined): Partial<Wire> {
  const [event = ''] = namesAt(state, { sort: 'hud' }, side);
  const isScene = scene !== undefined;
  if (side === 'source') return { fromScene: scene, fromHud: !isScene, on: isScene ? sceneEvents[0] : event };
  return { scene, event: isScene ? undefined : event, action: isScene ? sceneActions[0] : 'emit' };
}

/** Lists "on this event, do that action", the delay and "only once". */
export function listWireForm(state: EntitiesToolState, panel: Panel, edited: EditedWire): void {
  const { holder } = edited;
  const bind = <Key extends keyof Wire>(key: Key): Binding<NonNullable<Wire[Key]>> => ({
    get: () => edited.get()?.[key] ?? undefined,
    set: (value, tx) => edited.change({ [key]: value }, tx),
    places: edited.placesOf && (() => edited.placesOf?.(key) ?? []),
  });

  function listEnd(form: Panel, side: 'source' | 'target', end: End): void {
    const [label, deed] = side === 'source' ? ['From', 'When'] : ['To', 'Do'];
    if (end.sort === 'entity') form.readout(label, () => nameOfEnd(state, end) ?? 'Something that is gone');
    else {
      const set = (id: string, tx: Transaction) => edited.change(hudEnd(state, side, id || undefined), tx);
      const scenes = () => scenesOf(state).map(([name, id]) => [`HUD scene: ${name}`, id] as const);
      form.choice(
        { get: () => end.id ?? hudEvents, set },
        { label, options: () => [...scenes(), ['HUD event', hudEvents] as const] },
      );
    }
    const names = namesAt(state, end, side);
    if (end.sort !== 'hud') {
      form.choice(bind(side === 'source' ? 'on' : 'action'), { label: deed, options: names });
      return;
    }
    const event = bind(side === 'source' ? 'on' : 'event');
    const options = () => [...new Set([...names, event.get() ?? ''])].map((name) => [name || '—', name] as const);
    form.choice(event, { label: side === 'source' ? 'When' : 'Emit', options, when: () => names.length > 0 });
    form.text(event, { label: names.length > 0 ? 'Or a new one' : 'Event', hint: 'The name of a HUD event' });
  }

  panel.dynamic(
    () => {
      const wire = edited.get();
      return wire && { source: sourceOf(wire, holder), target: targetOf(wire, holder) };
    },
    (form, { source, target }) => {
      listEnd(form, 'source', source);
      listEnd(form, 'target', target);
    },
  );
  const delay = bind('delay');
  // A maximum would give it a slider, an hour long.
  const setDelay: typeof delay.set = (seconds, tx) => delay.set(Math.min(seconds, longestDelay), tx);
  panel.number({ ...delay, set: setDelay }, { label: 'Delay', hint: 'In seconds of game time', min: 0, span: 5 });
  panel.toggle(bind('once'), { label: 'Only once', hint: 'Until the entities are respawned' });
}

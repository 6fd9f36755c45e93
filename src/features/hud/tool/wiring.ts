import { type Action, type HudElement, type HudScene, isControl } from '../kind';
import { isRowValue } from '../state/lists';
import { type HudValue, valuesIn } from '../state/values';
import type { EditedHud } from './edited-hud';
import { surveyed } from './survey';

type Wired = HudScene | HudElement;

const actionsOf = (record: Wired): readonly Action[] => ('back' in record ? record.back : record.actions);
const emittedBy = (record: Wired) =>
  actionsOf(record).flatMap((action) => (action.do === 'emit' && action.event) || []);
const awaitedBy = ({ triggers }: Wired) =>
  Object.values(triggers).flatMap(({ on, event }) => (on === 'event' && event) || []);

/** What the HUD does by itself, with no help from the game. */
export interface Wiring {
  /** The events that its controls emit, and those that its triggers wait for. */
  readonly emitted: ReadonlySet<string>;
  readonly awaited: ReadonlySet<string>;
  /** The scenes that it shows but never pushes. */
  readonly unstacked: ReadonlySet<string>;
  /** The values that its controls write, each with one of the right type. */
  readonly written: ReadonlyMap<string, HudValue>;
}

export const ownWiring = /* @__PURE__ */ surveyed(({ scenes, trees }: EditedHud): Wiring => {
  const elements = [...trees.branches.values()].map(({ element }) => element);
  const records = [...scenes.values(), ...elements];
  const actions = records.flatMap(actionsOf);
  const targetsOf = (...verbs: Action['do'][]) =>
    actions.flatMap((action) => (verbs.includes(action.do) && action.scene) || []);
  const triggered = [...scenes].flatMap(([id, { triggers }]) =>
    Object.values(triggers).some(({ effect }) => effect === 'show') ? id : [],
  );
  const unstacked = new Set([...triggered, ...targetsOf('show', 'toggle')]);
  for (const id of targetsOf('push', 'replace')) unstacked.delete(id);
  const written = new Map<string, HudValue>();
  for (const { type, value } of elements.filter(isControl))
    if (value && !isRowValue(value)) written.set(value, type === 'slider' ? 0 : type === 'checkbox' ? false : '');
  return {
    emitted: new Set(records.flatMap(emittedBy)),
    awaited: new Set(records.flatMap(awaitedBy)),
    unstacked,
    written,
  };
});

/** The names in a record that lead nowhere. */
export function wiringWarnings(hud: EditedHud, record: Wired, isInList = false): string[] {
  const { state, events } = hud.runtime;
  const { emitted, awaited, written } = ownWiring(hud);
  const isKnown = (name: string) => state.values.has(name) || written.has(name) || (isInList && isRowValue(name));
  const isLost = ({ do: verb, scene = '', element = '' }: Action) =>
    verb !== 'emit' && verb !== 'pop' && !hud.scenes.has(scene) && !hud.pieces.has(element);
  return [
    ...valuesIn(record).flatMap((name) => (isKnown(name) ? [] : `The game has no value "${name}".`)),
    ...emittedBy(record).flatMap((name) =>
      events.has(name) || awaited.has(name) ? [] : `Nothing listens for "${name}".`,
    ),
    ...awaitedBy(record).flatMap((name) =>
      events.has(name) || emitted.has(name) ? [] : `The game has no event "${name}".`,
    ),
    ...(actionsOf(record).some(isLost) ? ['An action has nothing to act on.'] : []),
    ...(actionsOf(record).some(({ do: verb, event }) => verb === 'emit' && !event)
      ? ['Choose the event to emit.']
      : []),
    ...Object.values(record.triggers).flatMap((trigger) =>
      trigger[trigger.on] ? [] : `Choose the ${trigger.on} that its trigger waits for.`,
    ),
  ];
}

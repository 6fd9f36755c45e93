import type { Action, HudElement, HudScene } from '../kind';
import { frameOf, placeScene } from '../layout/placement';
import { valuesIn } from '../state/values';
import type { EditedHud, Piece } from './edited-hud';
import { encloses } from './edits/fit';
import { screens } from './screens';

type Wired = HudScene | HudElement;

const actionsOf = (record: Wired): readonly Action[] => ('back' in record ? record.back : record.actions);
const emittedBy = (record: Wired) =>
  actionsOf(record).flatMap((action) => (action.do === 'emit' && action.event) || []);
const awaitedBy = ({ triggers }: Wired) =>
  Object.values(triggers).flatMap(({ on, event }) => (on === 'event' && event) || []);

const wiringByLayout = new WeakMap<object, Record<'emitted' | 'awaited' | 'unstacked', Set<string>>>();

/** The events that the HUD's own controls emit and its triggers wait for, and the scenes it shows but never pushes. */
export function ownWiring({ scenes, pieces }: EditedHud) {
  let wiring = wiringByLayout.get(pieces);
  if (!wiring) {
    const records = [...scenes.values(), ...[...pieces.values()].map(({ element }) => element)];
    const actions = records.flatMap(actionsOf);
    const targetsOf = (...verbs: Action['do'][]) =>
      actions.flatMap((action) => (verbs.includes(action.do) && action.scene) || []);
    const triggered = [...scenes].flatMap(([id, { triggers }]) =>
      Object.values(triggers).some(({ effect }) => effect === 'show') ? id : [],
    );
    const unstacked = new Set([...triggered, ...targetsOf('show', 'toggle')]);
    for (const id of targetsOf('push', 'replace')) unstacked.delete(id);
    wiring = { emitted: new Set(records.flatMap(emittedBy)), awaited: new Set(records.flatMap(awaitedBy)), unstacked };
    wiringByLayout.set(pieces, wiring);
  }
  return wiring;
}

/** The names in a record that lead nowhere. */
export function wiringWarnings(hud: EditedHud, record: Wired): string[] {
  const { state, events } = hud.runtime;
  const { emitted, awaited } = ownWiring(hud);
  const isLost = ({ do: verb, scene = '', element = '' }: Action) =>
    verb !== 'emit' && verb !== 'pop' && !hud.scenes.has(scene) && !hud.pieces.has(element);
  return [
    ...valuesIn(record).flatMap((name) => (state.values.has(name) ? [] : `The game has no value "${name}".`)),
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

/** Whether any of it is off a screen, by default the previewed one, or under its notch. */
export function fallsOff({ scenes, preview }: EditedHud, { element, place }: Piece, screen = preview.screen): boolean {
  const scene = scenes.get(element.scene);
  if (!scene || element.stretch === 'screen') return false;
  return !encloses(frameOf({ ...scene, widestAspect: 0 }, screen), place);
}

const fallenByLayout = new WeakMap<object, Map<string, string[]>>();

/** By element of the scene being edited, the names of the usual screens that it falls off. */
export function screensOverflowed(hud: EditedHud): Map<string, string[]> {
  let fallen = fallenByLayout.get(hud.pieces);
  if (fallen) return fallen;
  fallen = new Map();
  fallenByLayout.set(hud.pieces, fallen);
  const scene = hud.scenes.get(hud.scene ?? '');
  const tops = hud.trees.get(hud.scene ?? '') ?? [];
  if (!scene) return fallen;
  const shown = new Set(hud.shown.map(({ id }) => id));
  for (const [name, screen] of Object.entries(screens)) {
    for (const [id, place] of placeScene(scene, tops, screen, ({ id }) => shown.has(id))) {
      const piece = hud.pieces.get(id);
      if (piece && fallsOff(hud, { ...piece, place }, screen)) fallen.set(id, [...(fallen.get(id) ?? []), name]);
    }
  }
  return fallen;
}

export function elementWarnings(hud: EditedHud, piece: Piece): string[] {
  const { type, value, scene, actions } = piece.element;
  const popsInVain = actions.some((action) => action.do === 'pop') && ownWiring(hud).unstacked.has(scene);
  const isUnbound = (type === 'slider' || type === 'checkbox') && !value;
  return [
    ...(isUnbound ? ['Players can’t change it until it is bound to a value.'] : []),
    ...(popsInVain ? ['Pop won’t close this scene, which is shown and not pushed. Hide it instead.'] : []),
    ...(fallsOff(hud, piece) ? ['It falls off this screen.'] : []),
    ...hud.runtime.assets.missingFrom(piece.element).map((asset) => `The game lacks ${asset}.`),
    ...wiringWarnings(hud, piece.element),
  ];
}

import { newId, type Transaction } from 'midplay';
import type { Binding, Item, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { type Path, valueAt } from 'midplay/json';
import { type Comparison, hudElementKind, type Trigger } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { valuesAtHand } from '../names';
import { ownWiring } from '../wiring';
import { addName } from './fields';

const relations = {
  'is below': '<',
  'is at most': '<=',
  is: '=',
  'is not': '!=',
  'is at least': '>=',
  'is above': '>',
} as const;

/** A field of one record, as the type that `cast` makes of it. */
function fieldOf<Value>(
  { tool }: EditedHud,
  { kind, id }: Item,
  path: Path,
  cast: (stored: unknown) => Value,
): Binding<Value> {
  return {
    get: () => cast(valueAt(tool.document.get(kind, id), path)),
    set: (value, tx) => tx.set(kind, id, path, value),
    places: () => [{ kind, id, path }],
  };
}

/** A comparison of a value that holds as the value is now, or for a number, when it has fallen to a quarter. */
export function likelyComparison(
  hud: EditedHud,
  value = [...hud.runtime.state.values.keys(), ...valuesAtHand(hud).keys()][0] ?? '',
): Comparison {
  const now = hud.read(value) ?? valuesAtHand(hud).get(value) ?? 0;
  return typeof now === 'number' ? { value, is: '<', than: Math.round(now / 4) } : { value, is: '=', than: now };
}

export function addComparison(hud: EditedHud, panel: Panel<Comparison>, item: Item, path: Path): void {
  const name = fieldOf(hud, item, [...path, 'value'], String);
  const set: typeof name.set = (value, tx) => {
    for (const [key, field] of Object.entries(likelyComparison(hud, value)))
      tx.set(item.kind, item.id, [...path, key], field);
  };
  const than = <Value>(cast: (stored: unknown) => Value) => fieldOf(hud, item, [...path, 'than'], cast);
  const holdsA = (type: string) => ({
    label: 'This',
    when: (comparison: Comparison) => typeof comparison.than === type,
  });
  addName(hud, panel, 'While', { ...name, set }, () => valuesAtHand(hud).keys());
  panel.choice('is', { label: 'Compared', options: relations });
  panel.number(than(Number), holdsA('number'));
  panel.toggle(than(Boolean), holdsA('boolean'));
  panel.text(than(String), holdsA('string'));
}

/** Whether `visible` has any say: a comparison that shows its owner also hides it while it doesn't hold. */
export const heedsVisible = ({ triggers }: { readonly triggers: Readonly<Record<string, Trigger>> }) =>
  !Object.values(triggers).some(({ on, value, effect }) => on === 'value' && value && effect === 'show');

/** When a scene or an element shows. */
export function addTriggers(hud: EditedHud, panel: Panel<Readonly<Record<string, Trigger>>>, item: Item): void {
  const { tool, runtime } = hud;
  const { kind, id } = item;
  const triggers = () => Object.entries(valueAt(tool.document.get(kind, id), ['triggers']) ?? {});
  /** An event can only show what starts hidden and hide what starts shown, so a lone trigger sets the start. */
  const startOpposite = (tx: Transaction, effect: string) => tx.set(kind, id, ['visible'], effect === 'hide');
  panel.dynamic(
    () => triggers().map(([key, trigger]) => ({ key, on: valueAt(trigger, ['on']) })),
    (list, all) => {
      for (const { key, on } of all) {
        const path = ['triggers', key];
        const fields = list.at(key);
        const isLoneEvent = () => on === 'event' && triggers().length === 1;
        const effect = fieldOf(hud, item, [...path, 'effect'], String);
        const set: typeof effect.set = (chosen, tx) => {
          effect.set(chosen, tx);
          if (isLoneEvent()) startOpposite(tx, chosen);
        };
        fields.choice({ ...effect, set }, { label: 'Trigger', options: ['show', 'hide'], columns: 2 });
        if (on === 'value') addComparison(hud, fields, item, path);
        else {
          addName(hud, fields, 'On event', fieldOf(hud, item, [...path, 'event'], String), () => [
            ...runtime.events,
            ...ownWiring(hud).emitted,
          ]);
          fields.number('seconds', { label: 'For seconds', min: 0, max: 10, hint: 'With 0 it stays so' });
        }
        const run = () =>
          tool.edit('Remove trigger', (tx) => {
            // Nothing else may ever show an element. A scene is commonly opened by the game.
            if (isLoneEvent() && kind === hudElementKind) tx.set(kind, id, ['visible'], true);
            tx.set(kind, id, path, undefined);
          });
        fields.actions({ label: 'Remove trigger', icon: icons.close, run });
      }
    },
  );

  const add = (trigger: Partial<Trigger>) =>
    tool.edit('Add trigger', (tx) => {
      if (trigger.on === 'event' && triggers().length === 0) startOpposite(tx, 'show');
      tx.set(kind, id, ['triggers', newId()], trigger);
    });
  panel.actions(
    {
      label: 'When a value…',
      icon: icons.add,
      hint: 'Show or hide it while a comparison holds',
      run: () => add(likelyComparison(hud)),
    },
    {
      label: 'On an event…',
      icon: icons.add,
      hint: 'Show or hide it when something happens',
      run: () => add({ on: 'event' }),
    },
  );
}

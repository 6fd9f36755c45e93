import type { Transaction } from 'midplay';
import type { Binding, Panel, Place } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import type { Action } from '../../kind';
import { ancestorsOf } from '../../layout/tree';
import { type EditedHud, sceneItem } from '../edited-hud';
import { addScreen } from '../edits/create';
import { surveyed } from '../survey';
import { ownWiring } from '../wiring';
import { addName } from './fields';

const verbs = {
  'Open a scene (push)': 'push',
  'Close the top scene (pop)': 'pop',
  'Replace the top scene': 'replace',
  'Emit an event': 'emit',
  Show: 'show',
  Hide: 'hide',
  Toggle: 'toggle',
} as const;

/** Another verb keeps the target, if it can act on it. */
function withVerb({ scene, element }: Partial<Action> = {}, verb: Action['do']): Partial<Action> {
  if (verb === 'emit' || verb === 'pop') return { do: verb };
  const takesElement = verb !== 'push' && verb !== 'replace';
  return { do: verb, ...(scene && { scene }), ...(takesElement && element && { element }) };
}

/** Edits the list of actions at a place, which `read` gives. */
export function addActions<Subject>(
  hud: EditedHud,
  panel: Panel<Subject>,
  place: Place,
  read: () => readonly Action[],
): void {
  const { tool, runtime } = hud;
  const write = (tx: Transaction, actions: readonly Partial<Action>[]) =>
    tx.set(place.kind, place.id, place.path, actions);

  /** As `[label, "scene id"]` or `[label, "element id"]`. */
  function targets(verb: Action['do']): [string, string][] {
    const scenes = [...hud.scenes].map(([id, { name }]): [string, string] => [name, `scene ${id}`]);
    if (verb === 'push' || verb === 'replace') return [...scenes, ['A new screen…', 'new']];
    const elements = [...hud.trees.branches.values()].map((piece): [string, string] => {
      const names = [...ancestorsOf(piece), piece].map(({ element }) => element.name);
      return [[hud.scenes.get(piece.element.scene)?.name, ...names].join(' › '), `element ${piece.id}`];
    });
    return [...scenes, ...elements];
  }

  function addAction(fields: Panel<Subject>, index: number, verb: Action['do']) {
    const bind = <Value>(
      get: (action: Action) => Value,
      next: (value: Value, tx: Transaction) => Partial<Action>,
    ): Binding<Value> => ({
      get: () => read().map(get)[index],
      set: (value, tx) => write(tx, read().with(index, { do: verb, event: '', ...next(value, tx) })),
      places: () => [place],
    });
    fields.choice(
      bind(
        (action) => action.do,
        (chosen) => withVerb(read()[index], chosen),
      ),
      { label: index ? 'Then' : 'Do', options: verbs },
    );
    if (verb === 'emit') {
      addName(
        hud,
        fields,
        'Event',
        bind(
          ({ event }) => event,
          (event) => ({ event }),
        ),
        () => [...runtime.events, ...ownWiring(hud).awaited],
      );
    } else if (verb !== 'pop') {
      const target = bind(
        ({ scene, element }) => (element ? `element ${element}` : scene ? `scene ${scene}` : ''),
        (choice, tx) => {
          if (choice === 'new') return { scene: addScreen(hud, tx) };
          return choice.startsWith('scene ') ? { scene: choice.slice(6) } : { element: choice.slice(8) };
        },
      );
      const options = surveyed(() => targets(verb));
      fields.choice(target, { label: 'Which', options: () => options(hud) });
    }
    const others = () => read().toSpliced(index, 1);
    const scene = () => read()[index]?.scene ?? '';
    fields.actions(
      {
        label: 'Edit that scene',
        when: () => hud.scenes.has(scene()) && scene() !== hud.scene,
        run: () => tool.selection.set([sceneItem(scene())]),
      },
      {
        label: 'Do earlier',
        when: () => index > 0,
        run: () =>
          tool.edit('Reorder actions', (tx) =>
            write(tx, others().toSpliced(index - 1, 0, ...read().slice(index, index + 1))),
          ),
      },
      { label: 'Remove action', icon: icons.close, run: () => tool.edit('Remove action', (tx) => write(tx, others())) },
    );
  }

  panel.dynamic(
    () => read().map((action) => action.do),
    (fields, all) => {
      for (const [index, verb] of all.entries()) addAction(fields, index, verb);
    },
  );
  panel.actions({
    label: 'Add action',
    icon: icons.add,
    run: () => tool.edit('Add action', (tx) => write(tx, [...read(), { do: 'push' }])),
  });
}

import type { Action, Binding, Panel } from 'midplay/editor/shell';
import { el, icons, setAttributes } from 'midplay/editor/widgets';
import { prefabChoices } from 'midplay/world/tool';
import { counted, mostRooms } from '../../generator/options';
import { recipeFor } from '../../kit/recipe';
import { remember } from '../../remember';
import { placeOfMarkup, whyNotMarkable, writeMarkup } from '../markup/writing';
import type { Generating } from './generating';
import type { Scope } from './request';

const scopes = {
  'New dungeon': 'new',
  'From a door': 'door',
  'This dungeon': 'building',
  'All unpinned': 'level',
} as const;

function describeResult(generating: Generating): string | undefined {
  const { job, going, state } = generating;
  if (!job?.rooms) return undefined;
  const things = state.runtime.children.under(going).length;
  const inThem = things > 0 ? ` and the ${counted(things, 'thing')} in them` : '';
  const replaced = going.length > 0 ? `, in place of ${counted(going.length, 'room')}${inThem}` : '';
  return `${counted(generating.added().length, 'new room')}${replaced}.`;
}

function listProgress(generating: Generating, panel: Panel): void {
  const { tool } = generating.state;
  const bar = setAttributes(el('progress'), { 'aria-label': 'Generating' });
  const cancel = tool.button({ label: 'Cancel', hint: 'Stop generating', run: () => generating.job?.cancel() });
  panel.custom(
    {
      element: el('div', 'rooms-progress', bar, cancel.element),
      refresh() {
        setAttributes(bar, { value: generating.job?.progress.toFixed(2) });
        cancel.refresh();
      },
    },
    { when: () => generating.job?.isRunning === true },
  );
}

/** Which prefabs it uses. That is stored with each, so the game's own `generate` follows it too. */
function listPrefabs(generating: Generating, panel: Panel, hasEnds: () => boolean): void {
  const { state } = generating;
  const { tool, runtime } = state;
  const { prefabs } = runtime.placements;
  const disabled = () => whyNotMarkable(tool);
  const ids = remember(
    () => [prefabs.version, state.choice.kit],
    () => state.choice.kitIds().filter((id) => !runtime.measured(id).isWall),
  );
  const recipe = remember(
    () => [ids(), tool.revision],
    () => recipeFor(runtime.prefabs, ids()),
  );
  const role = (name: 'start' | 'end'): Binding<string> => ({
    get: () => recipe()[name] ?? '',
    places: () => [recipe()[name] ?? []].flat().map((id) => placeOfMarkup(id, 'role')),
    set(chosen, tx) {
      const holders = ids().filter((id) => id !== chosen && runtime.prefabs.markupOf(id)?.role === name);
      for (const id of holders) writeMarkup(tool, tx, id, { role: undefined });
      if (chosen) writeMarkup(tool, tx, chosen, { role: name });
    },
  });
  const options = (none: string) => () => [[none, ''] as const, ...prefabChoices(prefabs, ids())];
  panel.choice(role('start'), { label: 'Start room', options: options('Any'), disabled, when: hasEnds });
  panel.choice(role('end'), { label: 'End room', options: options('None'), disabled, when: hasEnds });
  panel.note(() => {
    const { start, end, prefabs: shares } = recipe();
    const once = [...new Set([start, end])].flatMap((id) =>
      id !== undefined && !shares[id]?.weight ? `“${prefabs.nameOf(id)}”` : [],
    );
    return hasEnds() && once.length > 0 && `Only there: ${once.join(' and ')}. A weight puts it elsewhere too.`;
  });
  panel.state(generating.settings).number('leastDistance', {
    ...{ label: 'Least distance', hint: 'The fewest doors on any way from the start to the end', min: 0, step: 1 },
    when: () => hasEnds() && recipe().end !== undefined,
  });

  const share = (id: string, key: 'weight' | 'least' | 'most'): Binding<number> => ({
    get: () => recipe().prefabs[id]?.[key] ?? (key === 'most' ? mostRooms : 0),
    set: (value, tx) => writeMarkup(tool, tx, id, { [key]: key === 'most' && value >= mostRooms ? undefined : value }),
    places: () => [placeOfMarkup(id, key)],
  });
  const listShares = (title: string, key: 'weight' | 'least' | 'most', hint: string) =>
    panel.section(
      title,
      (section) =>
        section.dynamic(
          // Those in use come first, in an order that holds while one is changed.
          () =>
            ids().toSorted((a, b) => Number(runtime.measured(b).hasOwnDoors) - Number(runtime.measured(a).hasOwnDoors)),
          (inner, listed) => {
            const range = key === 'weight' ? { min: 0, max: 10, step: 0.1 } : { min: 0, step: 1 };
            for (const id of listed)
              inner.number(share(id, key), { label: prefabs.nameOf(id), hint, disabled, ...range });
          },
        ),
      { open: false },
    );
  listShares('Weights', 'weight', 'How often it turns up, against the others. With 0 it is left out');
  listShares('At least', 'least', 'The fewest of it in the dungeon');
  listShares('At most', 'most', 'The most of it in the dungeon');
}

/** The tool's panel while a dungeon is generated. */
export function listGenerating(generating: Generating, panel: Panel, actions: { place: Action; roll: Action }): void {
  const { state, settings } = generating;
  const form = panel.state(settings);
  const hasEnds = () => settings.scope !== 'door';
  const scope: Binding<Scope> = { get: () => settings.scope, set: (chosen) => generating.choose(chosen) };
  const isOffered = (value: Scope) =>
    value === 'new' ||
    (value === 'building' ? generating.destination.buildings.length : state.runtime.layout.rooms.size) > 0;

  panel.choice(scope, {
    label: 'Make',
    hint: '“This dungeon” replaces the rooms that aren’t pinned in it, and “All unpinned” those of the whole level',
    options: () => Object.entries(scopes).filter(([, value]) => isOffered(value)),
  });
  form.number('count', {
    label: 'Count',
    hint: 'How many rooms, with those that are pinned. From a door, only the new ones',
    min: 1,
    step: 1,
    span: 100,
  });
  form.number('loops', { hint: 'Ways that lead round and back', min: 0, step: 1 });
  form.number('seed', { step: 1 });
  listProgress(generating, panel);
  panel.note(() => describeResult(generating));
  panel.note(() => generating.job?.reason, 'warning');
  panel.actions(actions.place, actions.roll);
  panel.actions(
    { label: 'Frame', icon: icons.frame, hint: 'Show all of it', run: () => generating.frame() },
    {
      label: 'Close',
      icon: icons.close,
      hint: 'Place nothing',
      run: () => Object.assign(state.viewport, { mode: undefined }),
    },
  );
  form.toggle('staysAbove', {
    label: 'No cellars',
    hint: 'Stairs lead no lower than where it starts, so nothing is buried',
    when: ({ isBounded }) => !isBounded,
  });
  form.toggle('isBounded', { label: 'Bounded' });
  form.vector('size', { label: 'Bounds', hint: 'Width, height and depth', min: 0, when: ({ isBounded }) => isBounded });
  listPrefabs(generating, panel, hasEnds);
}

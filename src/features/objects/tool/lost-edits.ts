import { isObject } from '../../../document/json';
import type { Transaction } from '../../../document/types';
import { icons } from '../../../editor/icons';
import { asWords } from '../../../editor/panel/inputs';
import type { Panel } from '../../../editor/panel/types';
import type { ToolContext } from '../../../editor/tool';
import { remembered } from '../../../prefabs/memo';
import { copyId, describeId, splitCopyId } from '../ids';
import { objectKind } from '../kind';
import type { Items } from './items';

/** Lists the records that have no object, to give each to another or to forget them. */
export function addLostEdits(tool: ToolContext, panel: Panel, items: Items): void {
  const { view } = items;
  const state = { chosen: '' };
  const lost = remembered(
    () => [view.revision],
    () => [...view.lost].filter((id) => tool.mayChange(objectKind, id)).sort(),
  );
  const chosen = () => (lost().includes(state.chosen) ? state.chosen : lost()[0]);

  function describe(id: string): string {
    const record = tool.document.get(objectKind, id) ?? {};
    const copied = record.copy && splitCopyId(id);
    return copied
      ? `A copy of ${describeId(copied.original)}`
      : `${describeId(id)}: ${Object.keys(record).map(asWords).join(', ').toLowerCase()}`;
  }

  function give(tx: Transaction, from: string, heir: string) {
    const stored = tool.document.stored(objectKind, from);
    const copied = tool.document.get(objectKind, from)?.copy && splitCopyId(from);
    const to = copied ? copyId(copied.token, heir) : heir;
    for (const [key, value] of Object.entries(isObject(stored) ? stored : {})) tx.set(objectKind, to, [key], value);
    tx.remove(objectKind, from);
  }

  const build = (section: Panel) => {
    section.note('These edits have no object in the scene. They are kept, and apply if it arrives.');
    section.choice(
      { get: chosen, set: (id) => Object.assign(state, { chosen: id }) },
      {
        label: 'Edits of',
        options: () =>
          lost()
            .slice(0, 200)
            .map((id) => [describe(id), id] as const),
      },
    );
    section.actions(
      {
        label: 'Give to the selected',
        icon: icons.paste,
        hint: 'For an object that the game has renamed, moved or remodelled',
        disabled: () => items.selected.length !== 1 && 'Select the one object that they belong to first.',
        run() {
          const [from, [heir]] = [chosen(), tool.selection.ids(objectKind)];
          if (from !== undefined && heir !== undefined) tool.edit('Give edits', (tx) => give(tx, from, heir));
        },
      },
      {
        label: 'Forget all',
        icon: icons.delete,
        run: () =>
          tool.edit('Forget edits', (tx) => {
            for (const id of lost()) tx.remove(objectKind, id);
          }),
      },
    );
  };
  panel.section('Not in the scene', build, { when: () => lost().length > 0 });
}

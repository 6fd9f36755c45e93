import type { Document, Transaction } from 'midplay';
import {
  asWords,
  compareNames,
  type LostEdit,
  type LostEditFinder,
  type Panel,
  type Recipient,
  type ToolContext,
} from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { isObject } from 'midplay/json';
import type { Object3D } from 'three';
import { ancestryOf, copyId, describeId, splitCopyId, splitSignedId } from '../ids';
import { objectKind } from '../kind';
import { memoize } from '../memo';
import type { Items } from './items';

function give(document: Document, tx: Transaction, from: string, recipient: string): void {
  const stored = document.stored(objectKind, from);
  const copied = document.get(objectKind, from)?.copy && splitCopyId(from);
  const to = copied ? copyId(copied.token, recipient) : recipient;
  for (const [key, value] of Object.entries(isObject(stored) ? stored : {})) tx.set(objectKind, to, [key], value);
  tx.remove(objectKind, from);
}

/** The name that the object of an id had. */
const nameIn = (id: string): string => splitSignedId(ancestryOf(id).root).path.replace(/^#|^.*(?<!\\)\//, '');

/** Finds the records that have no object, for the list of problems. */
export function lostObjectEdits(tool: ToolContext, items: Items): LostEditFinder {
  const { document } = tool;
  const { view } = items;

  /** What is selected comes first, then namesakes, then the rest by name. */
  function recipientsOf(id: string): Recipient[] {
    const selected = new Set(items.selected);
    const labelOf = (object: Object3D) =>
      object.parent?.parent ? `${items.nameOf(object)} in ${items.nameOf(object.parent)}` : items.nameOf(object);
    return [...view.index.entries]
      .filter(([object, { isNamed }]) => object.parent && (isNamed || selected.has(object)))
      .map(([object]) => ({
        label: selected.has(object) ? `${labelOf(object)} (selected)` : labelOf(object),
        rank: 2 * Number(selected.has(object)) + Number(object.name === nameIn(id)),
        give() {
          const recipient = items.idOf(object);
          if (recipient === undefined) throw new Error(`“${items.nameOf(object)}” can’t be edited.`);
          tool.edit('Give edits', (tx) => give(document, tx, id, recipient));
        },
      }))
      .sort((a, b) => b.rank - a.rank || compareNames(a.label, b.label));
  }

  return (problems) =>
    problems.flatMap((problem): LostEdit[] => {
      const { kind, id = '' } = problem;
      const record = kind === objectKind.name && view.lost.has(id) && document.get(objectKind, id);
      if (!record || !tool.mayChange(objectKind, id)) return [];
      // A copy whose original is there was refused, and its own problem says why.
      if (record.copy && items.objectOf({ id: splitCopyId(id)?.original ?? id })) return [];
      const fields = Object.keys(record).map(asWords).join(', ').toLowerCase();
      const what = record.copy
        ? `A copy of “${nameIn(id)}” has lost its original`
        : `The edits of “${nameIn(id)}” (${fields}) have no object in the scene`;
      return [
        {
          message: `${what}.`,
          replaces: [problem],
          advice:
            'If that object arrives later, they apply then. To give them to one that has no name, select it first.',
          recipients: () => recipientsOf(id),
          drop: () => tool.edit('Drop edits', (tx) => tx.remove(objectKind, id)),
        },
      ];
    });
}

/** Lists the records that have no object, to give each to another or to forget them. */
export function addLostEdits(tool: ToolContext, panel: Panel, items: Items): void {
  const { view } = items;
  const state = { chosen: '' };
  const lost = memoize(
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

  const build = (section: Panel) => {
    section.note('These edits have no object in the scene. They are kept, and apply if it arrives.');
    section.choice(
      {
        get: chosen,
        set(id) {
          state.chosen = id;
        },
      },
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
          const from = chosen();
          const [recipient] = tool.selection.ids(objectKind);
          if (from !== undefined && recipient !== undefined)
            tool.edit('Give edits', (tx) => give(tool.document, tx, from, recipient));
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

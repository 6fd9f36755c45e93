import type { Document, Kind, Transaction } from 'midplay';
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
import { isObject, valueAt } from 'midplay/json';
import { ancestryOf, copyId, describeId, splitCopyId, splitSignedId } from '../ids';
import { memoize } from '../memo';
import type { TreeIndex, TreeNode } from '../tree-index';

/** What a tool knows of the game's objects, in three.js or PixiJS. */
export interface EditedTree<Node extends TreeNode<Node>> {
  readonly kind: Kind<object>;
  /** "in the scene". */
  readonly where: string;
  readonly view: { readonly index: TreeIndex<Node>; readonly lost: ReadonlySet<string>; readonly revision: number };
  readonly selected: readonly Node[];
  idOf(object: Node): string | undefined;
  objectOf(item: { readonly id: string }): Node | undefined;
  nameOf(object: Node): string;
}

const isCopy = (record: object | undefined) => valueAt(record, ['copy']) === true;

function give(document: Document, kind: Kind<object>, tx: Transaction, from: string, recipient: string): void {
  const stored = document.stored(kind, from);
  const copied = isCopy(document.get(kind, from)) && splitCopyId(from);
  const to = copied ? copyId(copied.token, recipient) : recipient;
  for (const [key, value] of Object.entries(isObject(stored) ? stored : {})) tx.set(kind, to, [key], value);
  tx.remove(kind, from);
}

/** The name that the object of an id had. */
const nameIn = (id: string): string => splitSignedId(ancestryOf(id).root).path.replace(/^#|^.*(?<!\\)\//, '');

/** Finds the records that have no object, for the list of problems. */
export function lostObjectEdits<Node extends TreeNode<Node>>(
  tool: ToolContext,
  items: EditedTree<Node>,
): LostEditFinder {
  const { document } = tool;
  const { view, kind, where } = items;

  /** What is selected comes first, then namesakes, then the rest by name. */
  function recipientsOf(id: string): Recipient[] {
    const selected = new Set(items.selected);
    const labelOf = (object: Node) =>
      object.parent?.parent ? `${items.nameOf(object)} in ${items.nameOf(object.parent)}` : items.nameOf(object);
    return [...view.index.entries]
      .filter(([object, { isNamed }]) => object.parent && (isNamed || selected.has(object)))
      .map(([object, { path }]) => ({
        label: selected.has(object) ? `${labelOf(object)} (selected)` : labelOf(object),
        rank: 2 * Number(selected.has(object)) + Number(nameIn(path) === nameIn(id)),
        give() {
          const recipient = items.idOf(object);
          if (recipient === undefined) throw new Error(`“${items.nameOf(object)}” can’t be edited.`);
          tool.edit('Give edits', (tx) => give(document, kind, tx, id, recipient));
        },
      }))
      .sort((a, b) => b.rank - a.rank || compareNames(a.label, b.label));
  }

  return (problems) =>
    problems.flatMap((problem): LostEdit[] => {
      const { id = '' } = problem;
      const record = problem.kind === kind.name && view.lost.has(id) && document.get(kind, id);
      if (!record || !tool.mayChange(kind, id)) return [];
      // A copy whose original is there was refused, and its own problem says why.
      if (isCopy(record) && items.objectOf({ id: splitCopyId(id)?.original ?? id })) return [];
      const fields = Object.keys(record).map(asWords).join(', ').toLowerCase();
      const what = isCopy(record)
        ? `A copy of “${nameIn(id)}” has lost its original`
        : `The edits of “${nameIn(id)}” (${fields}) have no object ${where}`;
      return [
        {
          message: `${what}.`,
          replaces: [problem],
          advice:
            'If that object arrives later, they apply then. To give them to one that has no name, select it first.',
          recipients: () => recipientsOf(id),
          drop: () => tool.edit('Drop edits', (tx) => tx.remove(kind, id)),
        },
      ];
    });
}

/** Lists the records that have no object, to give each to another or to forget them. */
export function addLostEdits<Node extends TreeNode<Node>>(
  tool: ToolContext,
  panel: Panel,
  items: EditedTree<Node>,
): void {
  const { view, kind, where } = items;
  const state = { chosen: '' };
  const lost = memoize(
    () => [view.revision],
    () => [...view.lost].filter((id) => tool.mayChange(kind, id)).sort(),
  );
  const chosen = () => (lost().includes(state.chosen) ? state.chosen : lost()[0]);

  function describe(id: string): string {
    const record = tool.document.get(kind, id) ?? {};
    const copied = isCopy(record) && splitCopyId(id);
    return copied
      ? `A copy of ${describeId(copied.original)}`
      : `${describeId(id)}: ${Object.keys(record).map(asWords).join(', ').toLowerCase()}`;
  }

  const build = (section: Panel) => {
    section.note(`These edits have no object ${where}. They are kept, and apply if it arrives.`);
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
          const [recipient] = tool.selection.ids(kind);
          if (from !== undefined && recipient !== undefined)
            tool.edit('Give edits', (tx) => give(tool.document, kind, tx, from, recipient));
        },
      },
      {
        label: 'Forget all',
        icon: icons.delete,
        run: () =>
          tool.edit('Forget edits', (tx) => {
            for (const id of lost()) tx.remove(kind, id);
          }),
      },
    );
  };
  panel.section(`Not ${where}`, build, { when: () => lost().length > 0 });
}

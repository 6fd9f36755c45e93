import type { Document } from 'midplay';
import type { Action, Panel, ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { el, icons } from 'midplay/editor/widgets';
import { groupKind } from '../../parents/kind';
import { propKind } from '../../props/kind';
import { prefabKind, type StoredPrefab } from '../../stored/kind';
import { hasParts, type StoredPrefabs, storedPrefabsLink } from '../../stored/stored-prefabs';
import type { Parenting } from '../parents/parenting';
import { portraitOf } from '../portrait';
import { listColliderChoice } from './collider-choice';
import { PrefabMaking } from './making';
import { PrefabOpening } from './opening';

const prefabIcon =
  'M8 1.5l2.6 2.6L8 6.7 5.4 4.1zM8 9.3l2.6 2.6L8 14.5l-2.6-2.6zM4.1 5.4L6.7 8l-2.6 2.6L1.5 8zM11.9 5.4L14.5 8l-2.6 2.6L9.3 8z';

/** The buttons for the inspectors of props and groups. */
export interface PrefabActions {
  readonly forProps: readonly Action[];
  readonly forGroups: readonly Action[];
}

/** Those of each editor that has the tool. */
export const prefabActions = new WeakMap<Document, PrefabActions>();

function describeParts(record: StoredPrefab): string {
  const count = (parts: object, one: string, many: string) => {
    const { length } = Object.keys(parts);
    return length > 0 && `${length} ${length === 1 ? one : many}`;
  };
  const counts = [count(record.props, 'prop', 'props'), count(record.entities, 'entity', 'entities')];
  return hasParts(record) ? counts.filter(Boolean).join(', ') : 'the game’s own';
}

/** Adds the commands that make, edit and unpack prefabs, and puts prefabs in the outliner and the inspector. */
export function addPrefabEditing(tool: ToolContext, viewport: Viewport, parenting: Parenting): PrefabActions {
  const { document, selection } = tool;
  const stored = storedPrefabsLink.find(document);
  if (!stored) return { forProps: [], forGroups: [] };
  const making = new PrefabMaking(tool, viewport, parenting, stored);
  const opening = new PrefabOpening(tool, viewport, parenting, stored);
  const inEveryTool = true;

  const cannotUnpack = () => tool.cannotAdd(propKind) ?? tool.cannotAdd(groupKind);
  const toEdit = (): { prefab: string; prop?: string } | undefined => {
    const [prop] = opening.selectedProps;
    const prefab = prop === undefined ? selection.ids(prefabKind)[0] : document.get(propKind, prop)?.prefab;
    return prefab !== undefined && stored.ids.includes(prefab) ? { prefab, prop } : undefined;
  };
  const openPrefab = () => document.get(groupKind, opening.groupId ?? '')?.edits?.prefab;
  const isOpen = () => opening.groupId !== undefined;

  const make = tool.command({
    ...{ name: 'prefabs.make', label: 'Make prefab…', keys: 'Mod+Alt+KeyK', icon: prefabIcon, inEveryTool },
    when: () => selection.items.some(({ kind }) => kind !== prefabKind),
    disabled: () => making.whyNot(),
    run: () => making.make(),
  });
  const edit = tool.command({
    ...{ name: 'prefabs.edit', label: 'Edit prefab', icon: icons.rename, inEveryTool },
    hint: 'Change its parts, and every placed one follows',
    when: () => toEdit() !== undefined,
    disabled: () =>
      (isOpen() && 'Finish the prefab that is open first.') || tool.cannotAdd(prefabKind) || cannotUnpack(),
    run() {
      const { prefab, prop } = toEdit() ?? {};
      if (prefab !== undefined) opening.edit(prefab, prop);
    },
  });
  const unpack = tool.command({
    ...{ name: 'prefabs.unpack', label: 'Unpack', icon: icons.several, inEveryTool },
    hint: 'Make this one a group of its parts, which no longer follows the prefab',
    when: () => opening.selectedProps.length > 0,
    disabled: cannotUnpack,
    run: () => opening.unpackSelected(),
  });
  const finish = tool.command({
    ...{ name: 'prefabs.finish', label: 'Finish prefab', icon: icons.check, inEveryTool },
    when: isOpen,
    run: () => opening.finish(),
  });
  const discard = tool.command({
    ...{ name: 'prefabs.discard', label: 'Discard prefab edits', icon: icons.reset, inEveryTool },
    when: isOpen,
    run: () => opening.close(false),
  });

  function describeOpen(): string | undefined {
    const prefab = openPrefab();
    return prefab && `You are editing the prefab “${stored?.nameOf(prefab)}”. What you place joins it.`;
  }
  tool.hint(describeOpen, { inEveryTool, action: finish });
  viewport.draw(
    (pen) => {
      // A selected group has a box already.
      if (opening.groupId === undefined || selection.has({ kind: groupKind, id: opening.groupId })) return;
      const box = viewport.boundsOf({ kind: groupKind, id: opening.groupId }).expandByScalar(0.15);
      pen.box(box, undefined, { color: '#c9a2ff', dashed: true, width: 1.5 });
    },
    { inEveryTool },
  );

  tool.selectable(prefabKind, {
    noun: 'prefab',
    fixed: (items) =>
      (items.some(({ id }) => stored.isOfGame(id)) && 'The game’s code makes this prefab.') ||
      (items.some(({ id }) => id === openPrefab()) && 'Finish editing this prefab first.'),
  });
  tool.outline(prefabKind, {
    label: 'Prefabs',
    icon: prefabIcon,
    // A kit's grid is stored with each of its pieces, which the rooms tool shows.
    lists(id) {
      const record = document.get(prefabKind, id);
      return record !== undefined && (hasParts(record) || !record.room);
    },
    describe(id) {
      const record = document.get(prefabKind, id);
      return record && { detail: describeParts(record) };
    },
  });
  tool.inspector(prefabKind, (panel) => listPrefab(tool, viewport, stored, panel, edit));

  const isOpenSelected = () => selection.ids(groupKind).includes(opening.groupId ?? '');
  const forOpen = [finish, discard].map((action) => ({ ...action, when: isOpenSelected }));
  const actions = {
    forProps: [edit, unpack, make],
    forGroups: [{ ...make, when: () => !isOpenSelected() }, ...forOpen],
  };
  prefabActions.set(document, actions);
  tool.onDispose(() => prefabActions.delete(document));
  return actions;
}

function listPrefab(tool: ToolContext, viewport: Viewport, stored: StoredPrefabs, panel: Panel, edit: Action): void {
  const selected = () => tool.selection.ids(prefabKind);
  const only = () => (selected().length === 1 ? selected()[0] : undefined);
  const prefabs = panel.of(prefabKind, selected);
  panel.dynamic(
    () =>
      selected()
        .slice(0, 1)
        .map((id) => stored.modelOf(id).object.id),
    (inner) => {
      const { object } = portraitOf(stored.modelOf(selected()[0] ?? ''));
      inner.custom({ element: el('div', 'prefab-picture', viewport.thumbnail(object)) });
    },
  );
  tool.style('.prefab-picture { text-align: center; } .prefab-picture canvas { width: 96px; height: 96px; }');
  prefabs.text('name', { when: hasParts });
  prefabs.readout('Made of', describeParts);
  listColliderChoice(tool, panel, selected);
  panel.actions(edit);
  panel.section('Used by', (section) => section.dynamic(only, (uses, id) => uses.usedBy({ kind: prefabKind, id })));
}

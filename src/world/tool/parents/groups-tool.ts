import { defineTool, type Item, type Tool } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { Box3, Group, Matrix4, Vector3 } from 'three';
import { groupsLink } from '../../parents/family';
import { groupKind } from '../../parents/kind';
import { posesOf } from '../../parents/poses';
import { storedPrefabsLink } from '../../stored/stored-prefabs';
import { supplyPrefabs } from '../prefab-art';
import { addPrefabEditing } from '../prefabs/prefab-editing';
import { addGrouping, extentOf, groupIcon } from './grouping';
import { Parenting } from './parenting';
import { editPoses } from './pose-editing';

/** Groups, parents and prefabs, from whichever tool is chosen. It has no panel of its own. */
export const groupsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'groups',
  label: 'Groups and prefabs',
  feature: groupsLink,
  kinds: [],
  start(tool, family) {
    const { document, selection } = tool;
    const viewport = useViewport(tool);
    const parenting = new Parenting(tool);
    const poses = posesOf(family, groupKind, () => family.rootOf(groupKind) ?? new Group());
    const editing = editPoses(tool, poses);
    const commands = addGrouping(tool, viewport, parenting);
    const prefabs = addPrefabEditing(tool, viewport, parenting);
    const stored = storedPrefabsLink.find(document);
    if (stored) supplyPrefabs(tool, stored);

    let known = { revision: -1, boxes: new Map<string, Box3>() };
    /** It is asked for in every frame, and a group may hold thousands. */
    function boundsOf(item: Item): Box3 {
      if (known.revision !== tool.revision) known = { revision: tool.revision, boxes: new Map() };
      const kept = known.boxes.get(item.id);
      if (kept) return kept;
      const held = family.descendantsOf([item]).filter(({ kind }) => kind !== groupKind);
      const box = held.reduce((all, each) => all.union(extentOf(viewport, each)), new Box3());
      if (box.isEmpty()) {
        const matrix = (poses.matrixOf(item.id) ?? new Matrix4()).premultiply(poses.root.matrixWorld);
        box.setFromCenterAndSize(new Vector3().setFromMatrixPosition(matrix), new Vector3(1, 1, 1));
      }
      known.boxes.set(item.id, box);
      return box;
    }

    tool.selectable(groupKind, {
      ...editing.selectable,
      noun: 'group',
      fixed: (items) =>
        items.some(({ id }) => document.get(groupKind, id)?.edits) && 'Finish editing the prefab first.',
      // It shows nothing itself, and the editor hides what is under it.
      hide() {},
    });
    viewport.add(groupKind, {
      ...editing.body,
      pick: () => undefined,
      items: () => [],
      bounds: (item) => ({ box: boundsOf(item).clone() }),
      isGroup: (id) => !document.get(groupKind, id)?.edits,
    });
    tool.outline(groupKind, {
      ...editing.outline,
      label: 'Groups',
      icon: groupIcon,
      describe(id) {
        const count = family.childrenOf({ kind: groupKind, id }).length;
        return {
          detail: document.get(groupKind, id)?.edits ? 'being edited' : count === 1 ? '1 thing' : `${count} things`,
        };
      },
    });
    tool.inspector(groupKind, (panel) => {
      panel.of(groupKind, () => selection.ids(groupKind)).text('name');
      editing.listPose(panel);
      panel.actions(commands.ungroup, ...prefabs.forGroups);
    });
  },
});

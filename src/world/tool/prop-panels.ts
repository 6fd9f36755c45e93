import type { Command, Panel, ToolContext } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { propKind } from '../props/kind';
import type { Props } from '../props/props';
import { prefabChoices, prefabTiles } from './palette';
import type { PoseEditing } from './parents/pose-editing';
import { listColliderChoice } from './prefabs/collider-choice';
import { prefabActions } from './prefabs/prefab-editing';

export const propsIcon = 'M2 8.5h6v5.5H2zM8 8.5h6v5.5H8zM5 3h6v5.5H5z';

function createSwap(tool: ToolContext, props: Props, name: string): Command {
  const selected = () => tool.selection.ids(propKind);
  return {
    name: `${name}.swapPrefab`,
    label: 'Swap prefab…',
    hint: 'Each selected prop keeps its place, turn and scale',
    icon: 'M2.5 5.5h10M10 3l2.5 2.5L10 8M13.5 10.5h-10M6 8l-2.5 2.5L6 13',
    when: () => selected().length > 0,
    async run() {
      const ids = selected();
      let prefab = tool.document.get(propKind, ids[0] ?? '')?.prefab ?? '';
      const form = (panel: Panel) =>
        panel.palette({
          label: 'Prefabs to swap for',
          empty: 'The game has given no prefabs.',
          tiles: () => prefabTiles(useViewport(tool), props.placements.prefabs),
          isChosen: (id) => id === prefab,
          choose(id) {
            prefab = id;
          },
        });
      const title = ids.length === 1 ? 'Swap this prop’s prefab' : `Swap the prefab of ${ids.length} props`;
      if (!(await tool.ask({ title, answers: ['Swap'], form }))) return;
      tool.edit('Swap prefab', (tx) => {
        for (const id of ids) tx.change(propKind, id, { prefab });
      });
    },
  };
}

/** Puts the level's props in the outliner and the inspector. `name` begins the names of its commands. */
export function describeProps(tool: ToolContext, props: Props, poses: PoseEditing, name: string): void {
  const swap = tool.command(createSwap(tool, props, name));
  tool.outline(propKind, {
    ...poses.outline,
    label: 'Props',
    icon: propsIcon,
    describe(id) {
      const prop = tool.document.get(propKind, id);
      if (!prop) return undefined;
      const { prefabs } = props.placements;
      return {
        // Those with no name of their own are told apart by where they stand.
        detail: prop.name
          ? prefabs.nameOf(prop.prefab)
          : prop.position.map((along) => Math.round(along) + 0).join(', '),
        warning: prefabs.find(prop.prefab) ? undefined : prefabs.whyMissing(prop.prefab),
      };
    },
  });
  tool.inspector(propKind, (panel) => {
    const selected = () => tool.selection.ids(propKind);
    const prop = panel.of(propKind, selected);
    prop.text('name');
    prop.choice('prefab', { options: () => prefabChoices(props.placements.prefabs) });
    listColliderChoice(tool, panel, () => selected().flatMap((id) => tool.document.get(propKind, id)?.prefab ?? []));
    poses.listPose(panel);
    prop.actions(swap, ...(prefabActions.get(tool.document)?.forProps ?? []));
  });
}

import type { Panel, Row } from '../../../../editor/panel/types';
import { elementTypes, hudElementKind, hudSceneKind } from '../../kind';
import type { Branch } from '../../tree';
import { createElement, createScene, sceneIcon, templates } from '../create';
import { moveRows, rename } from '../structure';
import { elementWarnings, wiringWarnings } from '../warnings';
import { elementItem, sceneItem, type Workbench } from '../workbench';
import { addIconRow } from './icon-row';

/** The tree of scenes and elements, and the buttons that add to it. */
export function addOutline(bench: Workbench, panel: Panel): void {
  const { tool } = bench;

  function rows(): Row[] {
    const editable = new Set(tool.ids(hudElementKind));
    const rowsOf = (branches: Branch[] = []): Row[] =>
      branches.flatMap(({ id, element, children: inside }) => {
        const piece = bench.pieces.get(id);
        const children = rowsOf(inside);
        if (!piece || (!editable.has(id) && children.length === 0)) return [];
        const warning = elementWarnings(bench, piece).join('\n') || undefined;
        const detail = bench.showsItself(element) ? undefined : 'not shown';
        return {
          item: elementItem(id),
          label: element.name,
          icon: templates[element.type].icon,
          detail,
          warning,
          children,
        };
      });
    const scenes = [...bench.scenes].map(([id, scene]) => {
      const children = rowsOf(bench.trees.get(id));
      const warnings = [
        ...wiringWarnings(bench, scene),
        ...(children.some(hasWarning) ? ['Something in it needs a look.'] : []),
      ];
      const detail = bench.preview.scenes.includes(id) ? 'in view' : undefined;
      return {
        item: sceneItem(id),
        label: scene.name,
        icon: sceneIcon,
        detail,
        warning: warnings.join('\n') || undefined,
        children,
      };
    });
    const strays = [...bench.trees].flatMap(([id, tops]) => (bench.scenes.has(id) ? [] : rowsOf(tops)));
    return [...scenes, ...strays.map((row) => ({ ...row, warning: 'Its scene is gone. Drag it onto another.' }))];
  }

  addIconRow(
    tool,
    panel,
    [
      {
        label: 'Add scene',
        icon: sceneIcon,
        disabled: () => tool.cannotAdd(hudSceneKind),
        run: () => createScene(bench),
      },
      ...elementTypes.map((type) => ({
        label: `Add ${type}`,
        hint: 'Inside the selected panel or group',
        icon: templates[type].icon,
        disabled: () => tool.cannotAdd(hudElementKind),
        run: () => createElement(bench, type),
      })),
    ],
    'hud-adders',
  );
  panel.list({
    label: 'Scenes and elements',
    empty: 'There is no HUD yet. Add an element above, or drop a HUD file here.',
    height: 7,
    rows,
    watch: () => [bench.settings.screen, bench.settings.custom, [...bench.samples]],
    rename: (item, name) => rename(bench, item, name),
    move: (_, target, where) => moveRows(bench, target, where),
  });
  panel.selectionActions();
}

const hasWarning = ({ warning, children }: Row): boolean => Boolean(warning || children?.some(hasWarning));

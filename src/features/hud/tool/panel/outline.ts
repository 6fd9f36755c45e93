import type { Panel, Row } from 'midplay/editor/shell';
import { elementTypes, hudElementKind, hudSceneKind } from '../../kind';
import type { Branch } from '../../layout/tree';
import { type EditedHud, elementItem, sceneItem } from '../edited-hud';
import { createElement, createScene, sceneIcon, templates } from '../edits/create';
import { moveRows, rename } from '../edits/structure';
import { elementWarnings, wiringWarnings } from '../warnings';
import { addIconRow } from './icon-row';

/** The tree of scenes and elements, and the buttons that add to it. */
export function addOutline(hud: EditedHud, panel: Panel): void {
  const { tool } = hud;

  function rows(): Row[] {
    const editable = new Set(tool.ids(hudElementKind));
    const rowsOf = (branches: Branch[] = []): Row[] =>
      branches.flatMap(({ id, element, children: inside }) => {
        const piece = hud.pieces.get(id);
        const children = rowsOf(inside);
        if (!piece || (!editable.has(id) && children.length === 0)) return [];
        const warning = elementWarnings(hud, piece).join('\n') || undefined;
        const detail = hud.showsItself(element) ? undefined : 'not shown';
        return {
          item: elementItem(id),
          label: element.name,
          icon: templates[element.type].icon,
          detail,
          warning,
          children,
        };
      });
    const scenes = [...hud.scenes].map(([id, scene]) => {
      const children = rowsOf(hud.trees.get(id));
      const warnings = [
        ...wiringWarnings(hud, scene),
        ...(children.some(hasWarning) ? ['Something in it needs a look.'] : []),
      ];
      const detail = hud.preview.scenes.includes(id) ? 'in view' : undefined;
      return {
        item: sceneItem(id),
        label: scene.name,
        icon: sceneIcon,
        detail,
        warning: warnings.join('\n') || undefined,
        children,
      };
    });
    const strays = [...hud.trees].flatMap(([id, tops]) => (hud.scenes.has(id) ? [] : rowsOf(tops)));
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
        run: () => createScene(hud),
      },
      ...elementTypes.map((type) => ({
        label: `Add ${type}`,
        hint: 'Inside the selected panel or group',
        icon: templates[type].icon,
        disabled: () => tool.cannotAdd(hudElementKind),
        run: () => createElement(hud, type),
      })),
    ],
    'hud-adders',
  );
  panel.list({
    label: 'Scenes and elements',
    empty: 'There is no HUD yet. Add an element above, or drop a HUD file here.',
    height: 7,
    rows,
    watch: () => [hud.settings.screen, hud.settings.custom, [...hud.samples]],
    rename: (item, name) => rename(hud, item, name),
    move: (_, target, where) => moveRows(hud, target, where),
  });
  panel.selectionActions();
}

const hasWarning = ({ warning, children }: Row): boolean => Boolean(warning || children?.some(hasWarning));

import type { Outline, Row } from 'midplay/editor/shell';
import { hudElementKind } from '../../kind';
import type { Branch } from '../../layout/tree';
import { type EditedHud, elementItem, sceneItem } from '../edited-hud';
import { moveRows, rename } from '../edits/structure';
import { sceneIcon, templates } from '../edits/templates';
import { surveyed } from '../survey';
import { elementWarnings } from '../warnings';
import { wiringWarnings } from '../wiring';

export const hudIcon = 'M1.5 2.5h13v11h-13zM4 5.5h4M4 11h2M10.5 8.5h1.5V11h-1.5z';

/** The tree of scenes and elements. */
export function createOutline(hud: EditedHud): Outline {
  const { tool } = hud;

  const rows = surveyed((): readonly Row[] => {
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
      const children = rowsOf(hud.trees.tops(id));
      const warnings = [
        ...wiringWarnings(hud, scene),
        ...(children.some(hasWarning) ? ['Something in it needs a look.'] : []),
      ];
      const detail = tool.isActive && hud.preview.scenes.includes(id) ? 'in view' : undefined;
      return {
        item: sceneItem(id),
        label: scene.name,
        icon: sceneIcon,
        detail,
        warning: warnings.join('\n') || undefined,
        children,
      };
    });
    const strays = [...hud.trees.byScene].flatMap(([id, tops]) => (hud.scenes.has(id) ? [] : rowsOf(tops)));
    const lost = strays.map((row) => ({ ...row, warning: 'Its scene is gone. Drag it onto another.' }));
    return Object.freeze([...scenes, ...lost]);
  });

  return {
    label: 'HUD',
    icon: hudIcon,
    rows() {
      hud.refresh();
      return rows(hud);
    },
    watch: () => [hud.settings.screen, hud.settings.custom, [...hud.samples]],
    rename: (item, name) => rename(hud, item, name),
    move: (_, target, where) => moveRows(hud, target, where),
  };
}

const hasWarning = ({ warning, children }: Row): boolean => Boolean(warning || children?.some(hasWarning));

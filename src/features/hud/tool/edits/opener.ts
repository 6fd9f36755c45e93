import type { FileOpener } from 'midplay/editor/shell';
import type { Json } from 'midplay/json';
import { importHud } from '../../import';
import { hudElementKind, hudSceneKind } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { addImported } from './clips';
import { withoutDefaults } from './lean';

/** Adds the scenes of a dropped HUD file, after showing what it has no equivalent for. */
export function hudOpener(hud: EditedHud): FileOpener {
  const { tool } = hud;
  return {
    reads: 'HUD scenes',
    recognises: (text) => text.includes('"sizeResolutionFactor"'),
    async open(text) {
      const { scenes, elements, warnings } = importHud(text);
      const answer = await tool.ask({
        title: 'Import this HUD?',
        text: `Scenes: ${Object.keys(scenes).length}. Elements: ${Object.keys(elements).length}. Nothing is replaced.`,
        answers: ['Import'],
        form(panel) {
          for (const warning of warnings) panel.note(warning, 'warning');
        },
      });
      if (!answer) return;
      const lean = (records: Record<string, Json>, defaults: Json) =>
        Object.fromEntries(Object.entries(records).map(([id, record]) => [id, withoutDefaults(record, defaults)]));
      const clip = {
        scenes: lean(scenes, hudSceneKind.parse({})),
        elements: lean(elements, hudElementKind.parse({ scene: '' })),
      };
      // During play the new scenes wouldn't show.
      tool.isPlaying = false;
      tool.edit('Import HUD', (tx) => tool.selection.set(addImported(hud, tx, clip).slice(0, 1)));
    },
  };
}

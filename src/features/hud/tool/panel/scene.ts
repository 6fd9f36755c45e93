import type { Command, Panel } from 'midplay/editor/shell';
import { type HudScene, hudSceneKind } from '../../kind';
import { type EditedHud, sceneItem } from '../edited-hud';
import { wiringWarnings } from '../wiring';
import { addActions } from './actions';
import { addTransition } from './transition';
import { addTriggers, heedsVisible } from './triggers';

export function addSceneSettings(hud: EditedHud, root: Panel, replay: Command): void {
  const { selection, document } = hud.tool;
  root.dynamic(
    () => (hud.selected.length === 0 ? selection.ids(hudSceneKind).at(-1) : undefined),
    (fields, id) => {
      const panel = fields.of(hudSceneKind, id);
      const pin = (isPinned: boolean) => void hud.pinned[isPinned ? 'add' : 'delete'](id);
      panel.note((scene) => wiringWarnings(hud, scene).join(' '), 'warning');
      panel.toggle('modal', { hint: 'Nothing under it takes input, and the keyboard and gamepad work its controls' });
      panel.toggle('takesKeys', { when: ({ modal }) => !modal, hint: 'The keyboard and gamepad work its controls' });
      panel.toggle('covers', { label: 'Hide those under', hint: 'While it shows' });
      panel.toggle(
        { get: () => hud.pinned.has(id), set: pin },
        { label: 'Keep in view', hint: 'While you edit other scenes' },
      );
      panel.readout('Id in code', () => id);
      panel.section('Show and hide', (section) => {
        section.toggle('visible', { hint: 'At the start, without being opened', when: heedsVisible });
        addTriggers(hud, section.at('triggers'), sceneItem(id));
      });
      addTransition(panel.at('transition'), replay);
      const back = (section: Panel<HudScene>) =>
        addActions(
          hud,
          section,
          { ...sceneItem(id), path: ['back'] },
          () => document.get(hudSceneKind, id)?.back ?? [],
        );
      panel.section('On Escape or B', back, { when: ({ modal, takesKeys }) => modal || takesKeys });
      panel.section('Scaling', (section) => {
        section.vector('reference', {
          min: 100,
          step: 1,
          hint: 'The resolution at which its elements have their own size',
        });
        section.number('minScale', { label: 'Least scale', min: 0, max: 1, hint: 'Keeps it readable on a phone' });
        section.number('widestAspect', {
          min: 0,
          max: 4,
          hint: 'Width over height: 16:9 is 1.78. With 0 there is no limit',
        });
      });
    },
  );
}

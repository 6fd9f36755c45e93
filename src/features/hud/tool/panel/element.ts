import type { Command, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { type HudElement, hudElementKind, isControl } from '../../kind';
import { type EditedHud, elementItem } from '../edited-hud';
import { takesText } from '../pointer/typing';
import { elementWarnings, fallsOff, screensOverflowed } from '../warnings';
import { addActions } from './actions';
import { isA, optionalName, verbatim } from './fields';
import { addFollowing } from './follow';
import { addLooks } from './looks';
import { addMinimap } from './minimap';
import { addPlacement } from './placement';
import { addText } from './text';
import { addTransition } from './transition';
import { addComparison, addTriggers, heedsVisible, likelyComparison } from './triggers';
import { addValue } from './value';

interface ElementCommands {
  readonly arranging: readonly Command[];
  readonly replay: Command;
}

/** The selected elements' settings: what they say and do first, then where they are and how they look. */
export function addElementSettings(hud: EditedHud, root: Panel, { arranging, replay }: ElementCommands): void {
  const { tool } = hud;
  const panel = root.of(hudElementKind, () => tool.selection.ids(hudElementKind));
  /** Lists controls for a single selected element. */
  const forOne = (build: (fields: Panel<HudElement>, id: string, type: HudElement['type']) => void) =>
    panel.dynamic(
      () =>
        hud.selected.length === 1 ? hud.selected.map(({ id, element }) => ({ id, type: element.type }))[0] : undefined,
      (fields, { id, type }) => build(fields, id, type),
    );

  panel.note(() => [...new Set(hud.selected.flatMap((piece) => elementWarnings(hud, piece)))].join(' '), 'warning');
  panel.note(() => {
    const [piece, ...others] = hud.selected;
    const names = piece && others.length === 0 && !fallsOff(hud, piece) && screensOverflowed(hud);
    return names && names.length > 0
      ? `It falls off “${names.join('” and “')}”. Choose a nearer anchor, or make it smaller.`
      : false;
  }, 'warning');
  panel.note(
    (element) =>
      !hud.showsItself(element) && 'You see it only because it is selected. With these values, players don’t.',
  );
  panel.dynamic(
    () => hud.selected.every(({ element }) => takesText(element) || isA('select', 'radio')(element)) || undefined,
    (fields) => addText(hud, fields),
  );
  panel.section('Value', (section) => addValue(hud, section), {
    when: isA('bar', 'slider', 'checkbox', 'input', 'select', 'radio', 'list'),
  });
  panel.choice(optionalName(hud, 'slot'), {
    label: 'Holds',
    options: () => verbatim(hud.runtime.assets.slots.keys()),
    when: isA('slot'),
  });
  forOne((fields, id, type) => {
    if (type === 'minimap') fields.section('Minimap', (section) => addMinimap(hud, section.at('map'), id));
    const read = () => tool.document.get(hudElementKind, id)?.actions ?? [];
    const build = (section: Panel<HudElement>) =>
      addActions(hud, section, { ...elementItem(id), path: ['actions'] }, read);
    fields.section(type === 'button' ? 'When pressed' : 'When changed', build, { when: isControl });
  });
  addPlacement(hud, panel, arranging);
  forOne((fields, id) => {
    fields.section('Show and hide', (section) => {
      section.toggle('visible', {
        hint: 'At the start. Triggers and actions change it from there',
        when: heedsVisible,
      });
      addTriggers(hud, section.at('triggers'), elementItem(id));
    });
    fields.section('Enabled', (section) => addEnabling(hud, section, id), { when: isControl, open: false });
  });
  addLooks(hud, panel);
  addTransition(panel.at('transition'), replay);
  addFollowing(hud, panel);
}

function addEnabling(hud: EditedHud, panel: Panel<HudElement>, id: string): void {
  const { tool } = hud;
  const hasCondition = () => tool.document.get(hudElementKind, id)?.enabledWhen !== undefined;
  const write = (comparison: unknown) =>
    tool.edit('Change condition', (tx) => tx.set(hudElementKind, id, ['enabledWhen'], comparison));
  panel.toggle('disabled');
  addComparison(hud, panel.at('enabledWhen'), elementItem(id), ['enabledWhen']);
  panel.actions(
    { label: 'Only while…', icon: icons.add, when: () => !hasCondition(), run: () => write(likelyComparison(hud)) },
    { label: 'Remove condition', icon: icons.close, when: hasCondition, run: () => write(undefined) },
  );
}

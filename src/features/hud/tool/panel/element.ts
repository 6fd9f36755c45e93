import type { Binding, Command, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { type HudElement, hudElementKind, isControl, runOf } from '../../kind';
import { type EditedHud, elementItem } from '../edited-hud';
import { elementWarnings, fallsOff, screensOverflowed } from '../warnings';
import { addActions } from './actions';
import { addName, isA, optionalName, placesOf, verbatim } from './fields';
import { addLooks, addText } from './looks';
import { addMinimap } from './minimap';
import { addPlacement } from './placement';
import { addComparison, addTriggers, heedsVisible, likelyComparison } from './triggers';

/** The selected elements' settings: what they say and do first, then where they are and how they look. */
export function addElementSettings(hud: EditedHud, root: Panel, arranging: readonly Command[]): void {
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
    const names = piece && others.length === 0 && !fallsOff(hud, piece) && screensOverflowed(hud).get(piece.id);
    return names ? `It falls off “${names.join('” and “')}”. Choose a nearer anchor, or make it smaller.` : false;
  }, 'warning');
  panel.note(
    (element) =>
      !hud.showsItself(element) && 'You see it only because it is selected. With these values, players don’t.',
  );
  panel.dynamic(
    () =>
      hud.selected.every(({ element }) => element.text || isA('text', 'button', 'checkbox', 'bar')(element)) ||
      undefined,
    (fields) => addText(hud, fields),
  );
  panel.section('Value', (section) => addValue(hud, section), { when: isA('bar', 'slider', 'checkbox') });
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
}

function addValue(hud: EditedHud, panel: Panel<HudElement>): void {
  const isRanged = isA('bar', 'slider');
  const wanted = () => (hud.selected[0]?.element.type === 'checkbox' ? 'boolean' : 'number');
  const names = () =>
    [...hud.runtime.state.values].filter(([, value]) => typeof value === wanted()).map(([name]) => name);
  const value = optionalName(hud, 'value');
  const set: typeof value.set = (name, tx) => {
    value.set(name, tx);
    const now = hud.runtime.state.read(name);
    // Otherwise it would stick at its end, and look as if the binding had failed.
    for (const { id, element } of hud.selected) {
      if (typeof now === 'number' && Number.isFinite(now) && element.min < element.max && now > element.max)
        tx.change(hudElementKind, id, { max: Math.ceil(now) });
    }
  };
  addName(hud, panel, 'Bound to', { ...value, set }, names);
  panel.number('min', { label: 'Empty at', when: isRanged });
  panel.number('max', { label: 'Full at', when: isRanged });
  panel.number('step', { min: 0, when: isA('slider'), hint: 'With 0 it slides freely' });
  panel.choice('direction', {
    label: 'Fills',
    options: ['right', 'left', 'down', 'up', 'clockwise', 'counterclockwise'],
    when: isA('bar'),
  });
  panel.choice(sliderDirection(hud), {
    label: 'Slides',
    options: ['right', 'left', 'up', 'down'],
    when: isA('slider'),
  });
  panel.number('smoothing', { min: 0, max: 2, when: isA('bar'), hint: 'Seconds to catch up with the value' });
}

/** A slider that changes axis is turned about its middle, so that it stays long and thin. */
function sliderDirection(hud: EditedHud): Binding<HudElement['direction']> {
  return {
    get: () => hud.selected[0]?.element.direction,
    places: placesOf(hud, 'direction'),
    set(direction, tx) {
      for (const piece of hud.selected) {
        const { x, y, width, height } = piece.place;
        const shift = (width - height) / 2;
        const turned = { x: x + shift, y: y - shift, width: height, height: width };
        const turns = runOf({ direction }).axis !== runOf(piece.element).axis;
        hud.put(tx, piece, turns ? turned : piece.place, { direction });
      }
    },
  };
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

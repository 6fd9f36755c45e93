import type { Transaction } from 'midplay';
import type { Binding, Panel } from 'midplay/editor/shell';
import { type HudElement, hudElementKind, runOf } from '../../kind';
import { flatten } from '../../layout/tree';
import { isRowValue } from '../../state/lists';
import type { EditedHud } from '../edited-hud';
import { namesOfType } from '../names';
import { addName, isA, optionalName, placesOf } from './fields';
import { addOptionLines } from './options';

/** The types of value that each type of element can be bound to. To a list, a list is its length. */
const valueTypes: Partial<Record<HudElement['type'], string[]>> = {
  checkbox: ['boolean'],
  input: ['string'],
  select: ['string', 'number', 'boolean'],
  radio: ['string', 'number', 'boolean'],
};

/** What else has to change for a new binding to look as if it had worked. */
function settle(hud: EditedHud, tx: Transaction, name: string): void {
  const { state } = hud.runtime;
  const now = state.read(name);
  const [item] = state.lists.get(name) ?? [];
  const [field] =
    Object.entries(typeof item === 'object' ? (item ?? {}) : {}).find(([, each]) => typeof each === 'string') ?? [];
  for (const { id, element, children } of hud.selected) {
    const isRanged = isA('bar', 'slider')(element) && element.min < element.max;
    if (isRanged && typeof now === 'number' && Number.isFinite(now) && now > element.max)
      tx.change(hudElementKind, id, { max: Math.ceil(now) });
    for (const inside of field ? flatten(children) : [])
      if (inside.element.text === '{item}') tx.change(hudElementKind, inside.id, { text: `{item.${field}}` });
  }
}

/** The value that the selected elements show, change or repeat for. */
export function addValue(hud: EditedHud, panel: Panel<HudElement>): void {
  const { state, heeded } = hud.runtime;
  const isRanged = isA('bar', 'slider');
  const hasOptions = isA('select', 'radio');
  const type = () => hud.selected[0]?.element.type ?? 'bar';
  const names = () =>
    namesOfType(hud, ...(valueTypes[type()] ?? ['number'])).filter(
      (name) => type() === 'list' || type() === 'bar' || !state.lists.has(name),
    );
  const value = optionalName(hud, 'value');
  const set: typeof value.set = (name, tx) => {
    value.set(name, tx);
    settle(hud, tx, name);
  };
  addName(hud, panel, 'Bound to', { ...value, set }, names);
  panel.note(({ type, value: name }) => {
    if (type === 'list')
      return (
        name &&
        `Its row reads {row}, and {item} or a field of that. It repeats for each item of a list, or as many times as a number says.`
      );
    if (type === 'bar' || !name || heeded.has(name)) return false;
    if (isRowValue(name)) return 'An item is the game’s. This changes it only once the game listens for that.';
    return (
      !state.values.has(name) && `The game doesn’t give “${name}” or listen for it yet. Texts and triggers can read it.`
    );
  });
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
  panel.number('maxLength', { label: 'Most letters', min: 1, max: 100, step: 1, when: isA('input') });

  addOptionLines(hud, panel, 'Options', (element) => hasOptions(element) && !element.optionsValue);
  addOptionLines(hud, panel, 'Items', ({ type, value }) => type === 'list' && !value);
  panel.dynamic(
    (element) => hasOptions(element) || undefined,
    (fields) => addName(hud, fields, 'Options from', optionalName(hud, 'optionsValue'), () => state.lists.keys()),
  );
  const flow = optionalName(hud, 'flow');
  const lineUp = { ...flow, get: () => (flow.get() === 'row' ? 'row' : 'column') };
  panel.choice(lineUp, { label: 'Line up', options: ['row', 'column'], columns: 2, when: isA('radio') });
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

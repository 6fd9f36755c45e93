import { addRuleControl, type Panel, stepped } from 'midplay/editor/shell';
import { createRow, el, icons, setText } from 'midplay/editor/widgets';
import { addGradientPicker } from 'midplay/gradients/tool';
import type { Json } from 'midplay/json';
import { worldSize } from 'midplay/schema';
import { asPoint } from '../../fields/values';
import { glyphs } from '../looks';
import type { Picking } from '../picking';
import type { EntitiesToolState } from '../state';
import { type EditedField, fieldLabel } from './editing';
import { addReferenceControl, pickReference } from './reference-control';

export interface FieldNeeds {
  readonly state: EntitiesToolState;
  readonly picking: Picking;
  readonly edited: EditedField;
}

/** Lists the control or the controls for one of a type's fields. */
export function addField(needs: FieldNeeds, panel: Panel): void {
  const { edited } = needs;
  if (edited.field.most === undefined) {
    addItem(needs, panel, 0, fieldLabel(edited.field));
    return;
  }
  addListHeading(needs, panel);
  panel.dynamic(
    () => edited.shown.length,
    (list, length) => {
      for (let index = 0; index < length; index++) {
        addItemButtons(needs, list, index);
        addItem(needs, list, index, String(index + 1));
      }
    },
  );
}

function addItem(needs: FieldNeeds, panel: Panel, index: number, label: string): void {
  const { field } = needs.edited;
  const { referent, rule, drawn } = field;
  const binding = needs.edited.binding(index);
  const hint = field.hint ?? (drawn === 'point' ? 'From the entity. It has a handle in the game, too' : undefined);
  if (referent?.noun === 'gradient') {
    addGradientPicker(
      needs.state.tool,
      panel,
      { set: binding.set, places: binding.places, get: () => String(binding.get() ?? '') },
      { label, hint },
    );
  } else if (referent) addReferenceControl({ ...needs, referent }, panel, index, label);
  else {
    // The limits that only keep it within the world would make a useless slider.
    const own = (limit?: number) => (Math.abs(limit ?? 0) === worldSize ? undefined : limit);
    const options = { ...rule.options, min: own(rule.options.min), max: own(rule.options.max) };
    addRuleControl(panel, { ...rule, options }, binding, { label, hint });
  }
}

function addListHeading(needs: FieldNeeds, panel: Panel): void {
  const { state, picking, edited } = needs;
  const { tool } = state;
  const { field } = edited;
  const { referent, most = 0 } = field;
  const label = fieldLabel(field);
  const append = (itemAfter: (last: Json | undefined) => Json) =>
    tool.edit(`Add to ${label}`, (tx) =>
      edited.change(tx, (items) => [...items, itemAfter(items.at(-1))].slice(0, most)),
    );
  const disabled = () => edited.shown.length >= most && `It holds at most ${most}.`;
  // A point goes a step on from the last, where it can be told from it.
  const add = () =>
    append((last) =>
      field.drawn === 'point' ? stepped(asPoint(last ?? field.rule.first), [2, 0, 0]) : field.rule.first,
    );
  const key = `${field.name} next`;
  const pick = {
    label: `Pick one more for ${label}`,
    hint: 'Then click it in the game',
    icon: glyphs.pick,
    disabled,
    when: () => referent !== undefined && referent.noun !== 'gradient' && !referent.assetType,
    pressed: () => picking.isFor(key),
    run: () => referent && pickReference({ ...needs, referent }, key, (id) => append(() => id)),
  };
  const count = el('span', 'detail');
  const counter = {
    element: count,
    refresh() {
      const { length } = edited.shown;
      setText(count, length === 0 ? 'Empty' : length === 1 ? '1 item' : `${length} items`);
    },
  };
  const buttons = [{ label: `Add to ${label}`, hint: field.hint, icon: icons.add, disabled, run: add }, pick];
  const widgets = [
    tool.originMark(label, () => edited.places()),
    counter,
    ...buttons.map((action) => tool.button(action, 'icon')),
  ];
  panel.custom(createRow('reference', widgets), { label });
}

/** They lie over the label of the control that follows. */
function addItemButtons({ state: { tool }, edited }: FieldNeeds, panel: Panel, index: number): void {
  const name = `${fieldLabel(edited.field)} ${index + 1}`;
  const edit = (label: string, change: (items: readonly Json[]) => readonly Json[]) => () =>
    tool.edit(label, (tx) => edited.change(tx, change));
  const swapWith = (other: number) =>
    edit(`Reorder ${fieldLabel(edited.field)}`, (items) => {
      const [own, theirs] = [items[index], items[other]];
      return own === undefined || theirs === undefined ? items : items.with(index, theirs).with(other, own);
    });
  const actions = [
    {
      label: `Move ${name} up`,
      icon: glyphs.up,
      disabled: () => index === 0 && 'It is the first.',
      run: swapWith(index - 1),
    },
    {
      label: `Move ${name} down`,
      icon: glyphs.down,
      disabled: () => index === edited.shown.length - 1 && 'It is the last.',
      run: swapWith(index + 1),
    },
    { label: `Remove ${name}`, icon: icons.close, run: edit(`Remove ${name}`, (items) => items.toSpliced(index, 1)) },
  ];
  panel.custom(
    createRow(
      'item-buttons',
      actions.map((action) => tool.button(action, 'icon')),
    ),
  );
}

import { formatHex8, parse } from 'culori';
import { isList, type Json } from '../../document/json';
import { joinColor, splitColor } from '../../live/bright-color';
import type { FieldRule } from '../../live/field-rules';
import type { Binding, ControlOptions, Panel } from './types';

/** Lists the control for a field that a game has declared as for `tune`. The binding deals in stored values. */
export function addRuleControl(
  panel: Panel,
  { type, options: { options: choices, min, max, step } }: FieldRule,
  binding: Binding<Json>,
  shown: ControlOptions<object>,
): void {
  const options = { ...shown, min, max, step };
  const { adjust } = binding;
  /** `narrow` gives the value, if it is still of the control's type. */
  const bind = <Value extends Json>(narrow: (value: Json | undefined) => Value | undefined): Binding<Value> => ({
    ...binding,
    get: () => narrow(binding.get()),
    adjust:
      adjust &&
      ((change, tx) =>
        adjust((own) => {
          const narrowed = narrow(own);
          return narrowed === undefined ? own : change(narrowed);
        }, tx)),
  });

  if (choices) panel.choice(bind(asChoice), { ...options, options: choices });
  else if (type === 'number') panel.number(bind(asNumber), options);
  else if (type === 'boolean') panel.toggle(bind(Boolean), options);
  else if (type === 'text') panel.text(bind(String), options);
  else if (type === 'vector') panel.vector(bind(asVector), options);
  else {
    const color = bind(asHex);
    const set: typeof color.set = (hex, tx) =>
      color.set(joinColor(hex, splitColor(String(binding.get())).brightness), tx);
    panel.color({ ...color, set }, { ...options, alpha: asHex(binding.get())?.length === 9 });
  }
}

const asChoice = (value: Json | undefined) => (typeof value === 'number' ? value : String(value));
const asNumber = (value: Json | undefined) => (Number.isFinite(value) ? Number(value) : undefined);
const asVector = (value: Json | undefined): readonly number[] | undefined =>
  isList(value) ? value.map(Number) : undefined;

/** Any CSS colour as `#rrggbb`, or `#rrggbbaa` if it isn't opaque. */
function asHex(color: Json | undefined): string | undefined {
  const parsed = parse(splitColor(String(color)).hex);
  return parsed && formatHex8(parsed).replace(/ff$/, '');
}

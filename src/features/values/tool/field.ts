import { formatHex8, parse } from 'culori';
import { asWords, type Binding, type Panel, type ToolContext } from 'midplay/editor/shell';
import { addGradientPicker } from 'midplay/gradients/tool';
import { isEqual, isList, type Json, type Path, valueAt } from 'midplay/json';
import { joinColor, splitColor } from 'midplay/live';
import { valueKind } from '../kind';
import type { LiveField } from '../live-field';
import type { TunedField } from '../tuner';

const fieldsOf = ({ holders }: TunedField): LiveField[] => [...holders.values()].map(({ field }) => field);

/** The field of the object that was tuned last, whose value the panel shows. */
export const latestOf = (tuned: TunedField): LiveField | undefined => fieldsOf(tuned).at(-1);

/** A tuned field as the panel names it: `Player › Jump › Height`. */
export const fieldName = (id: string, path: Path): string => [id, ...path].map(asWords).join(' › ');

/** Lists the control for one tuned field. */
export function addField(tool: ToolContext, panel: Panel, id: string, tuned: TunedField, when: () => boolean): void {
  const field = latestOf(tuned);
  if (!field) return;
  const { label = asWords(field.key), hint, options: choices, graph, min, max, step } = field.options;
  const isUnsaved = field.options.save === false;
  const isOutranked = () => [...tuned.holders.values()].some(({ override }) => override.outrankedBy === 'objects');
  const warning = () => isOutranked() && 'This level’s edit in Objects overrides it.';
  const options = { label, hint: isUnsaved ? `${hint ?? label} (never saved)` : hint, min, max, step, when, warning };
  const read = () => latestOf(tuned)?.read();

  /** `narrow` gives the live value, if it is still of the control's type. */
  const bind = <Value extends Json>(narrow: (value: Json | undefined) => Value | undefined): Binding<Value> => ({
    get: () => narrow(read()),
    places: () => (field.isStored ? [{ kind: valueKind, id, path: tuned.path }] : []),
    set(value, tx) {
      if (field.isStored) tx.set(valueKind, id, tuned.path, value);
      // The game may have moved on from the stored value, and storing that again would change no record.
      const stored = valueAt(tool.document.stored(valueKind, id), tuned.path);
      if (!field.isStored || isEqual(stored, value)) for (const each of fieldsOf(tuned)) each.write(value);
    },
    snapshot() {
      const restores = fieldsOf(tuned).map((each) => each.snapshot());
      return () => {
        for (const restore of restores) restore();
      };
    },
  });

  if (field.type === 'button') {
    const run = () => {
      for (const { owner, key } of fieldsOf(tuned)) Reflect.apply(Reflect.get(owner, key), owner, []);
    };
    panel.actions({ label, hint, when, run });
  } else if (graph) panel.graph(label, () => Number(read()), options);
  else if (field.options.gradient) addGradientPicker(tool, panel, bind(String), options);
  else if (choices)
    panel.choice(
      bind((value) => (typeof value === 'number' ? value : String(value))),
      { ...options, options: choices },
    );
  else if (field.type === 'number')
    panel.number(
      bind((value) => (Number.isFinite(value) ? Number(value) : undefined)),
      options,
    );
  else if (field.type === 'boolean') panel.toggle(bind(Boolean), options);
  else if (field.type === 'text') panel.text(bind(String), options);
  else if (field.type === 'vector')
    panel.vector(
      bind((value) => (isList(value) ? value.map(Number) : undefined)),
      options,
    );
  else {
    const color = bind(asHex);
    const set: typeof color.set = (hex, tx) => color.set(joinColor(hex, splitColor(String(read())).brightness), tx);
    panel.color({ ...color, set }, { ...options, alpha: asHex(read())?.length === 9 });
  }
}

/** Any CSS colour as `#rrggbb`, or `#rrggbbaa` if it isn't opaque. */
function asHex(color: Json | undefined): string | undefined {
  const parsed = parse(splitColor(String(color)).hex);
  return parsed && formatHex8(parsed).replace(/ff$/, '');
}

import { addRuleControl, asWords, type Binding, type Panel, type ToolContext } from 'midplay/editor/shell';
import { addGradientPicker } from 'midplay/gradients/tool';
import { isEqual, type Json, type Path, valueAt } from 'midplay/json';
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
  const { label = asWords(field.key), hint, graph, min, max, step } = field.options;
  const isUnsaved = field.options.save === false;
  const isOutranked = () => [...tuned.holders.values()].some(({ override }) => override.outrankedBy === 'objects');
  const warning = () => isOutranked() && 'This level’s edit in Objects overrides it.';
  const options = { label, hint: isUnsaved ? `${hint ?? label} (never saved)` : hint, when, warning };
  const read = () => latestOf(tuned)?.read();

  const binding: Binding<Json> = {
    get: read,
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
  };

  if (field.type === 'button') {
    const run = () => {
      for (const { owner, key } of fieldsOf(tuned)) Reflect.apply(Reflect.get(owner, key), owner, []);
    };
    panel.actions({ label, hint, when, run });
  } else if (graph) panel.graph(label, () => Number(read()), { ...options, min, max, step });
  else if (field.options.gradient)
    addGradientPicker(tool, panel, { ...binding, get: () => String(read()), adjust: undefined }, options);
  else addRuleControl(panel, field, binding, options);
}

import type { Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { likelyName } from 'midplay/schema';
import type { DeclaredType } from '../declared-types';
import { entityKind } from '../kind';
import { addField } from './fields/controls';
import { EditedField, fieldLabel } from './fields/editing';
import { labelOf } from './looks';
import type { EntitiesToolState } from './state';
import type { Standing } from './view';
import { listWires, type WirePanelNeeds } from './wires/panel';

const mostUnknown = 8;

/** Offers to move or drop what an entity stores for fields that its type doesn't have. */
function listUnknownFields({ tool, alone }: EntitiesToolState, panel: Panel, type: DeclaredType): void {
  const names = type.fields.map(({ name }) => name);
  const stored = () => alone()?.record.fields ?? {};
  panel.dynamic(
    () =>
      Object.keys(stored())
        .filter((name) => !names.includes(name))
        .slice(0, mostUnknown),
    (list, unknown) => {
      for (const name of unknown) {
        const meant = type.fields.find((field) => field.name === likelyName(name, names));
        const moveTo = (label: string, other?: string) => () =>
          tool.edit(label, (tx) => {
            const id = alone()?.id ?? '';
            if (other) tx.set(entityKind, id, ['fields', other], stored()[name]);
            tx.set(entityKind, id, ['fields', name], undefined);
          });
        list.readout(name, () => `${JSON.stringify(stored()[name])?.slice(0, 60)} (unknown field)`);
        list.actions(
          ...(meant ? [{ label: `Use for ${fieldLabel(meant)}`, run: moveTo('Move field', meant.name) }] : []),
          { label: `Remove “${name}”`, icon: icons.delete, run: moveTo('Remove field') },
        );
      }
    },
  );
}

export function describeInspector(needs: WirePanelNeeds, standing: Standing, panel: Panel): void {
  const { state, picking } = needs;
  const { tool, ensemble } = state;
  const { document } = tool;
  const selected = () => tool.selection.ids(entityKind);
  let known: { revision: number; types: string[] } | undefined;
  const selectedTypes = () => {
    const { revision } = tool;
    if (known?.revision !== revision)
      known = { revision, types: [...new Set(selected().flatMap((id) => document.get(entityKind, id)?.type ?? []))] };
    return known.types;
  };

  const records = panel.of(entityKind, selected);
  records.text('name');
  records.choice('type', {
    hint: 'Changing it spawns the entity afresh. Its fields and wires are kept',
    options: [...ensemble.types.values()].map((type) => [labelOf(type), type.name] as const),
  });
  panel.dynamic(selectedTypes, (inner, names) => {
    const types = names.map((name) => ensemble.types.get(name));
    const [type] = types.length === 1 ? types : [];
    for (const field of type?.fields ?? [])
      addField({ state, picking, edited: new EditedField(document, field, selected) }, inner);
    if (type) listUnknownFields(state, inner, type);
    if (types.length > 1 && types.some((each) => each?.fields.length))
      inner.note('Select entities of one type to change their fields together.');
  });
  listWires(needs, panel);
  panel.section('Place', (section) =>
    section.dynamic(selectedTypes, (inner, names) => {
      const types = names.flatMap((name) => ensemble.types.get(name) ?? []);
      const areVolumes = types.length > 0 && types.every(({ given }) => given.volume && given.prefab === undefined);
      standing.listPlace(inner, types, areVolumes ? 'Size' : 'Scale');
    }),
  );
}

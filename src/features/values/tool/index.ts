import { asWords, defineTool, type Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { ownValue } from 'midplay/live';
import { valueKind } from '../kind';
import { valuesLink } from '../link';
import type { TunedField } from '../tuner';
import { latestOf } from './field';
import { listGroups } from './groups';
import { lostValues } from './lost-values';
import { gradientUsesInValues } from './uses';

/** Edits what the game exposes with `midplay.tune`. */
export const valuesTool = /* @__PURE__ */ defineTool({
  name: 'values',
  label: 'Values',
  icon: icons.settings,
  feature: valuesLink,
  kinds: [valueKind],
  start(tool, tuner) {
    function isOffered(id: string, tuned: TunedField): boolean {
      const field = latestOf(tuned);
      if (tool.access === 'designer' || !field) return Boolean(field);
      return field.isStored ? tool.mayChange(valueKind, id, field.path) : Boolean(field.options.players);
    }

    const offered = () =>
      [...tuner.groups]
        .map(([id, group]) => ({ id, fields: [...group.values()].filter((tuned) => isOffered(id, tuned)) }))
        .filter(({ fields }) => fields.length > 0);

    tool.uses(gradientKind, gradientUsesInValues(tuner));
    tool.lostEdits(lostValues(tool, tuner));

    tool.originals(valueKind, {
      nameOf: asWords,
      valueAt(id, path) {
        const tuned = tuner.groups.get(id)?.get(JSON.stringify(path));
        const field = tuned && latestOf(tuned);
        return field && ownValue(field);
      },
    });

    const selected = () => tool.selection.ids(valueKind);
    tool.selectable(valueKind, {
      noun: 'set of values',
      exists: ({ id }) => tuner.groups.has(id),
      fixed: () => 'The game’s code says which values there are. Reset them instead.',
    });
    tool.outline(valueKind, {
      label: 'Values',
      icon: icons.settings,
      watch: () => tuner.revision,
      rows: () => offered().map(({ id }) => ({ item: { kind: valueKind, id }, label: asWords(id) })),
    });
    function listValues(panel: Panel) {
      const matches = panel.search('Search values');
      panel.dynamic(
        () => ({ revision: tuner.revision, ids: selected() }),
        (list, { ids }) => {
          const groups = offered().filter(({ id }) => ids.length === 0 || ids.includes(id));
          listGroups(tool, list, groups, matches);
        },
      );
    }

    tool.inspector(valueKind, listValues, { isDefault: true });
    tool.panel((panel) => {
      const isInspectorTaken = () => tool.selection.items.length > 0 && selected().length === 0;
      panel.note(
        () => !isInspectorTaken() && 'What the game’s code has tuned. Change it in the inspector, even in Play.',
      );
      panel.actions({
        label: 'Show all values',
        icon: icons.settings,
        when: () => selected().length > 0,
        run: () => tool.selection.set([]),
      });
      panel.dynamic(() => isInspectorTaken() || undefined, listValues);
    });
  },
});

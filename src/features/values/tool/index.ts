import { asWords, defineTool, type Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { ownValue } from 'midplay/live';
import { valueKind } from '../kind';
import { valuesLink } from '../link';
import type { TunedField } from '../tuner';
import { addField, latestOf } from './field';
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

    tool.panel((panel) => {
      const matches = panel.search('Search values');
      const isFound = (id: string, tuned: TunedField) =>
        matches(
          `${id} ${tuned.path.map(asWords).join(' ')} ${tuned.path.join('.')} ${latestOf(tuned)?.options.label ?? ''}`,
        );

      /** Lists the fields that share the first `depth` keys of their paths, with a section for each nested object. */
      function addFields(parent: Panel, id: string, fields: TunedField[], depth: number) {
        for (const key of new Set(fields.map(({ path }) => path[depth] ?? ''))) {
          const inner = fields.filter(({ path }) => path[depth] === key);
          const when = () => inner.some((tuned) => isFound(id, tuned));
          const leaf = inner.find(({ path }) => path.length === depth + 1);
          if (leaf) addField(tool, parent, id, leaf, when);
          else parent.section(asWords(key), (section) => addFields(section, id, inner, depth + 1), { when });
        }
      }

      panel.dynamic(
        () => tuner.revision,
        (list) => {
          const groups = offered();
          const isAnyFound = () => groups.some(({ id, fields }) => fields.some((tuned) => isFound(id, tuned)));
          const advice = 'Nothing is tuned yet. In the game, call midplay.tune(id, object, fields).';
          list.note(() => (groups.length === 0 ? advice : !isAnyFound() && 'Nothing matches.'));
          for (const { id, fields } of groups) {
            const when = () => fields.some((tuned) => isFound(id, tuned));
            const count = () => Math.max(...fields.map(({ holders }) => holders.size));
            const edited = () => fields.filter(({ stored }) => stored !== undefined);
            const build = (section: Panel) => {
              section.note(() => count() > 1 && `An edit changes all ${count()} of these.`);
              addFields(section, id, fields, 0);
              const records = () => [{ kind: valueKind, id }];
              section.actions({
                label: 'Reset to the game’s',
                icon: icons.reset,
                hint: 'Drop these values, saved ones too',
                // An unsaved value has a reset of its own beside it.
                when: () => edited().some(({ path }) => tool.document.origin(valueKind, id, path)?.layer === 'file'),
                run: () =>
                  tool.edit(`Reset ${asWords(id)}`, (tx) => {
                    for (const { path } of edited()) tx.set(valueKind, id, path, undefined);
                  }),
              });
              section.sharingActions(records);
            };
            list.section(asWords(id), build, { when });
          }
        },
      );
    });
  },
});

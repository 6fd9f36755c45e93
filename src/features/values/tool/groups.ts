import { asWords, type Panel, type ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { valueKind } from '../kind';
import type { TunedField } from '../tuner';
import { addField, latestOf } from './field';

/** The fields of one tune id. */
interface Group {
  readonly id: string;
  readonly fields: readonly TunedField[];
}

/** Lists a section for each group, with the fields that a search `matches`. */
export function listGroups(
  tool: ToolContext,
  panel: Panel,
  groups: readonly Group[],
  matches: (text: string) => boolean,
): void {
  const isFound = (id: string, tuned: TunedField) =>
    matches(
      `${id} ${tuned.path.map(asWords).join(' ')} ${tuned.path.join('.')} ${latestOf(tuned)?.options.label ?? ''}`,
    );
  const hasFound = ({ id, fields }: Group) => fields.some((tuned) => isFound(id, tuned));

  /** Lists the fields that share the first `depth` keys of their paths, with a section for each nested object. */
  function addFields(parent: Panel, { id, fields }: Group, depth: number) {
    for (const key of new Set(fields.map(({ path }) => path[depth] ?? ''))) {
      const inner = { id, fields: fields.filter(({ path }) => path[depth] === key) };
      const when = () => hasFound(inner);
      const leaf = inner.fields.find(({ path }) => path.length === depth + 1);
      if (leaf) addField(tool, parent, id, leaf, when);
      else parent.section(asWords(key), (section) => addFields(section, inner, depth + 1), { when });
    }
  }

  function addGroup(section: Panel, { id, fields }: Group) {
    const count = () => Math.max(...fields.map(({ holders }) => holders.size));
    const edited = () => fields.filter(({ stored }) => stored !== undefined);
    section.note(() => count() > 1 && `An edit changes all ${count()} of these.`);
    addFields(section, { id, fields }, 0);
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
    // The inspector has these for whatever is selected.
    section.sharingActions(() => (tool.selection.has({ kind: valueKind, id }) ? [] : [{ kind: valueKind, id }]));
  }

  const advice = 'Nothing is tuned yet. In the game, call midplay.tune(id, object, fields).';
  panel.note(() => (groups.length === 0 ? advice : !groups.some(hasFound) && 'Nothing matches.'));
  for (const group of groups) {
    panel.section(asWords(group.id), (section) => addGroup(section, group), { when: () => hasFound(group) });
  }
}

import type { Binding, Command, Outline, Panel } from 'midplay/editor/shell';
import { hudStyleKind, type StyleUse, styleAt, typeOfUse } from '../../styles';
import type { EditedHud } from '../edited-hud';
import { addStyle, detachStyle, findStyle, type Styled, styledAt, styleNouns, stylesOf } from '../edits/styling';
import { templates } from '../edits/templates';
import { askForName, nameIn, type Records } from './fields';

const dropIcon = 'M8 2s4.5 4.6 4.5 7.5a4.5 4.5 0 0 1-9 0C3.5 6.6 8 2 8 2z';
const styleIcons = { color: dropIcon, font: templates.text.icon, panel: templates.panel.icon };

const newStyle = '\0new';

/** The style that all these records have at a use, if they have the same. */
export function commonStyle(hud: EditedHud, records: Records, use: StyleUse): string | undefined {
  const found = new Set(
    records.ids().map((id) => {
      const { styles } = styledAt(hud, records, id) ?? {};
      return styles && styleAt(styles, use, findStyle(hud)) && Reflect.get(styles, use);
    }),
  );
  const [only] = found;
  return found.size === 1 && typeof only === 'string' ? only : undefined;
}

/** A dropdown of the styles for a use, with ways to make one from what is there, and to do without. */
export function addStyleChoice(
  hud: EditedHud,
  panel: Panel<Styled>,
  records: Records,
  use: StyleUse,
  label: string,
  when = (_: Styled) => true,
): void {
  const type = typeOfUse(use);
  const binding = nameIn(hud, records, 'styles', use);
  const make: Binding<string>['set'] = (name, tx) =>
    binding.set(addStyle(hud, tx, name, use, styledAt(hud, records, records.ids()[0] ?? '')), tx);
  const set: Binding<string>['set'] = (id, tx) => {
    if (id === newStyle) askForName(hud, `New ${styleNouns[type]} style`, make);
    else if (id) binding.set(id, tx);
    else for (const each of records.ids()) detachStyle(hud, tx, records, each, use);
  };
  const options = (): [string, string][] => [
    ['None', ''],
    ...stylesOf(hud, type)
      .map(([id, { name }]): [string, string] => [name, id])
      .sort(([a], [b]) => a.localeCompare(b)),
    ...(hud.tool.cannotAdd(hudStyleKind) ? [] : [['New style from this…', newStyle] satisfies [string, string]]),
  ];
  panel.choice({ ...binding, set }, { label, options, when, hint: 'Change a style, and all that use it follow' });
}

/** Lists controls for the records, or for their style where that has the say. */
export function addStyledFields(
  hud: EditedHud,
  panel: Panel<Styled>,
  records: Records,
  use: 'panel' | 'font',
  build: (fields: Panel<Styled>, records: Records) => void,
): void {
  addStyleChoice(hud, panel, records, use, use === 'font' ? 'Font style' : 'Panel style');
  panel.dynamic(
    () => commonStyle(hud, records, use) ?? '',
    (fields, id) => {
      const hasAny = () =>
        records.ids().some((each) => styleAt(styledAt(hud, records, each)?.styles ?? {}, use, findStyle(hud)));
      if (id) fields.note(() => `These change all that use “${findStyle(hud)(id)?.name}”.`);
      else fields.note(() => hasAny() && 'Some of these have a style, which has the say over them.', 'warning');
      build(id ? fields.of(hudStyleKind, id) : fields, id ? { kind: hudStyleKind, ids: () => [id] } : records);
    },
  );
}

/** Registers the commands that add a style of each type. */
export function addStyleAdding(hud: EditedHud): Command[] {
  const { tool } = hud;
  return (['color', 'font', 'panel'] as const).map((type) =>
    tool.command({
      name: `hud.add.${type}Style`,
      label: `Add ${styleNouns[type]} style`,
      icon: styleIcons[type],
      disabled: () => tool.cannotAdd(hudStyleKind),
      run: () =>
        askForName(hud, `New ${styleNouns[type]} style`, (name, tx) =>
          tool.selection.set([{ kind: hudStyleKind, id: addStyle(hud, tx, name, type) }]),
        ),
    }),
  );
}

export const createStyleOutline = (hud: EditedHud): Outline => ({
  label: 'HUD styles',
  icon: dropIcon,
  describe(id) {
    const style = findStyle(hud)(id);
    if (!style) return undefined;
    const detail = styleNouns[style.type];
    return style.type === 'color' ? { swatch: style.color, detail } : { icon: styleIcons[style.type], detail };
  },
});

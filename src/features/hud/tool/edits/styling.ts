import { newId, type Transaction } from 'midplay';
import { uniqueName } from 'midplay/schema';
import { type HudElement, hudElementKind } from '../../kind';
import { type HudStyle, hudStyleKind, lettersOf, panelOf, type StyleUse, styleAt, typeOfUse } from '../../styles';
import { theme } from '../../widgets/widget';
import type { EditedHud } from '../edited-hud';
import type { Records } from '../panel/fields';
import { withoutDefaults } from './lean';

/** An element, or a style that has fields in common with one. */
export type Styled = HudElement | HudStyle;

export const styleNouns = { color: 'colour', font: 'font', panel: 'panel' };

/** Where the colour of each use is stored. */
const colorPaths = { color: ['color'], borderColor: ['borderColor'], textColor: ['font', 'color'], tint: ['tint'] };

export const findStyle = (hud: EditedHud) => (id: string) => hud.tool.document.get(hudStyleKind, id);

export function stylesOf(hud: EditedHud, type?: HudStyle['type']): [id: string, style: HudStyle][] {
  return hud.tool.document.ids(hudStyleKind).flatMap((id): [string, HudStyle][] => {
    const style = findStyle(hud)(id);
    return style && (!type || style.type === type) ? [[id, style]] : [];
  });
}

export const styledAt = ({ tool }: EditedHud, { kind }: Records, id: string): Styled | undefined =>
  kind === hudStyleKind ? tool.document.get(hudStyleKind, id) : tool.document.get(hudElementKind, id);

/** The colour that an element has when it names none. */
export function usualColor({ type }: Styled): string {
  if (type === 'image') return theme.image;
  if (type === 'input' || type === 'select') return theme.field;
  if (type === 'scroll' || type === 'list') return '#00000000';
  return type === 'panel' || type === 'minimap' ? theme.plate : theme.accent;
}

/** What a panel or a font style takes from a record, or gives back to it. */
function fieldsAt(source: Styled, use: 'panel' | 'font') {
  const { color, borderColor, textColor } = source.styles;
  return use === 'panel'
    ? { fields: panelOf(source), styles: { color, borderColor } }
    : { fields: { font: lettersOf(source) }, styles: { textColor } };
}

function colorAt(source: Styled, use: keyof typeof colorPaths): string {
  const own = {
    color: source.color ?? usualColor(source),
    borderColor: source.borderColor,
    textColor: source.font.color,
  };
  return (use === 'tint' ? 'tint' in source && source.tint : own[use]) || theme.edge;
}

/** Adds a style, perhaps of what a record has at one of its uses. Returns its id. */
export function addStyle(hud: EditedHud, tx: Transaction, name: string, use: StyleUse, source?: Styled): string {
  const id = newId();
  const taken = new Set(stylesOf(hud).map(([, style]) => style.name));
  const own = { name: uniqueName(name, taken), type: typeOfUse(use) };
  if (use !== 'panel' && use !== 'font') {
    const color = source && (styleAt(source.styles, use, findStyle(hud))?.color ?? colorAt(source, use));
    tx.add(hudStyleKind, id, { ...own, color: color ?? theme.accent });
    return id;
  }
  const from = source && (styleAt(source.styles, use, findStyle(hud)) ?? source);
  const { fields, styles } = from ? fieldsAt(from, use) : { fields: {}, styles: {} };
  const copied = JSON.parse(JSON.stringify({ ...own, ...fields, styles }));
  tx.set(hudStyleKind, id, [], withoutDefaults(copied, hudStyleKind.parse({})));
  return id;
}

/** Takes a style off a record, which keeps the look that it had from that. Returns the colour styles that it is handed. */
export function detachStyle(
  hud: EditedHud,
  tx: Transaction,
  records: Records,
  id: string,
  use: StyleUse,
  styles: HudElement['styles'] = styledAt(hud, records, id)?.styles ?? {},
): HudElement['styles'] {
  const { kind } = records;
  const style = styleAt(styles, use, findStyle(hud));
  tx.set(kind, id, ['styles', use], undefined);
  if (!style) return {};
  if (use !== 'panel' && use !== 'font') {
    tx.set(kind, id, colorPaths[use], style.color);
    return {};
  }
  for (const [key, value] of Object.entries(use === 'panel' ? panelOf(style) : lettersOf(style)))
    tx.set(kind, id, use === 'panel' ? [key] : ['font', key], value);
  const handed = fieldsAt(style, use).styles;
  for (const [key, value] of Object.entries(handed)) tx.set(kind, id, ['styles', key], value);
  return handed;
}

/** In this order, since taking a panel or a font off hands on the colours that it used. */
const uses = ['panel', 'font', 'color', 'borderColor', 'textColor', 'tint'] as const;

/** Deletes styles. What used one keeps its look. */
export function removeStyles(hud: EditedHud, tx: Transaction, ids: readonly string[]): void {
  const { document } = hud.tool;
  const isGoing = (id?: string) => id !== undefined && ids.includes(id);
  for (const kind of [hudElementKind, hudStyleKind]) {
    const records = { kind, ids: () => document.ids(kind) };
    for (const id of records.ids().filter((each) => hud.tool.mayChange(kind, each))) {
      const styles: HudElement['styles'] = { ...styledAt(hud, records, id)?.styles };
      for (const use of uses)
        if (isGoing(styles[use])) Object.assign(styles, detachStyle(hud, tx, records, id, use, styles));
    }
  }
  for (const id of ids) tx.remove(hudStyleKind, id);
}

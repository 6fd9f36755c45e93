import { defineKind, type RecordOf } from 'midplay';
import * as v from 'valibot';
import { choice, colorStyleFields, letterFields, panelFields, words } from './fields';
import type { HudElement } from './kind';

/** A colour, a font or a panel under a name. Every type has every field, and ignores those that aren't its own. */
export const hudStyleKind = /* @__PURE__ */ defineKind({
  name: 'hudStyles',
  gameWide: true,
  resource: 'kept',
  givesWay: true,
  schema: v.object({
    name: v.optional(words(), 'Style'),
    type: choice(['color', 'font', 'panel']),
    ...panelFields,
    font: v.optional(v.object(letterFields), {}),
    styles: v.optional(v.object(colorStyleFields), {}),
  }),
});

export type HudStyle = RecordOf<typeof hudStyleKind>;
export type FindStyle = (id: string) => HudStyle | undefined;
/** Where an element can use a style. */
export type StyleUse = keyof HudElement['styles'];

export const typeOfUse = (use: StyleUse): HudStyle['type'] => (use === 'panel' || use === 'font' ? use : 'color');

/** The style at one of a record's uses, unless it is missing or of another type. */
export function styleAt(styles: HudElement['styles'], use: StyleUse, find: FindStyle): HudStyle | undefined {
  const id = styles[use];
  const style = id === undefined ? undefined : find(id);
  return style?.type === typeOfUse(use) ? style : undefined;
}

/** The fields that an element takes from its panel style. An absent one is taken too. */
export function panelOf(source: HudStyle | HudElement) {
  const { texture, slice, borders, borderScale, color, borderColor, radius } = source;
  const { hoverLook, pressedLook, focusLook, disabledLook, track } = source;
  const looks = { hoverLook, pressedLook, focusLook, disabledLook, track };
  return { texture, slice, borders, borderScale, color, borderColor, radius, ...looks };
}

export function lettersOf({ font }: HudStyle | HudElement) {
  const { family, size, bold, color, outline, outlineColor } = font;
  return { family, size, bold, color, outline, outlineColor };
}

/** An element as it is drawn. A style stands in for all of its fields, and a missing one leaves the element's own. */
export function styled(element: HudElement, find: FindStyle): HudElement {
  if (Object.keys(element.styles).length === 0) return element;
  const panel = styleAt(element.styles, 'panel', find) ?? element;
  const letters = styleAt(element.styles, 'font', find) ?? element;
  const colorOf = ({ styles }: HudStyle | HudElement, use: StyleUse) => styleAt(styles, use, find)?.color;
  return {
    ...element,
    ...panelOf(panel),
    color: colorOf(panel, 'color') ?? panel.color,
    borderColor: colorOf(panel, 'borderColor') ?? panel.borderColor,
    tint: colorOf(element, 'tint') ?? element.tint,
    font: { ...element.font, ...lettersOf(letters), color: colorOf(letters, 'textColor') ?? letters.font.color },
  };
}

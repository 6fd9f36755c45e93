import { assetId, color, reference } from 'midplay/schema';
import * as v from 'valibot';

export const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const words = (most = 300) => v.pipe(v.string(), v.maxLength(most));
export const flag = (initial: boolean) => v.optional(v.boolean(), initial);
/** The first option is the default. */
export const choice = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  v.optional<v.PicklistSchema<Options, undefined>, Options[0]>(v.picklist(options), options[0]);
/** Pixels at the scene's reference resolution. */
export const pixels = (initial: number) => v.optional(between(0, 1000), initial);

const look = v.optional(
  v.object({ texture: v.optional(assetId(words())), color: v.optional(color()), textColor: v.optional(color()) }),
  {},
);
const border = between(0, 4096);

/** The fields that a panel style has in common with an element. */
export const panelFields = {
  texture: v.optional(assetId(words())),
  /** The width of a nine-slice texture's border, in its own pixels. A panel's is a third of it unless set. */
  slice: v.optional(border),
  /** In place of `slice`: the left, top, right and bottom borders. */
  borders: v.optional(v.strictTuple([border, border, border, border])),
  /** The reference pixels in one of a border's own. */
  borderScale: v.optional(between(0.05, 32), 1),
  /** The fill where there is no texture. Each type has its own default. */
  color: v.optional(color()),
  borderColor: v.optional(color()),
  radius: pixels(14),
  hoverLook: look,
  pressedLook: look,
  focusLook: look,
  disabledLook: look,
  /** The empty part of a bar, slider, checkbox or radio button, and the open list of a dropdown. */
  track: look,
};

/** The fields that a font style has in common with an element's `font`. */
export const letterFields = {
  family: v.optional(assetId(words())),
  size: v.optional(between(1, 400), 32),
  bold: flag(false),
  color: v.optional(color(), '#ffffff'),
  outline: v.optional(between(0, 40), 0),
  outlineColor: v.optional(color(), '#000000'),
};

export const styleId = () => v.optional(reference('hudStyles'));

/** The colours that a colour style can stand in for, in an element and in another style alike. */
export const colorStyleFields = { color: styleId(), borderColor: styleId(), textColor: styleId() };

/** How a scene or an element comes. It goes the same way, backwards. */
export const transition = v.optional(
  v.object({
    effect: choice(['none', 'fade', 'slide', 'scale']),
    /** The edge of the screen that it slides in from. */
    from: choice(['right', 'left', 'top', 'bottom']),
    seconds: v.optional(between(0, 10), 0.3),
    /** How long it waits before it comes. */
    delay: v.optional(between(0, 10), 0),
    /** As CSS's `cubic-bezier`. */
    easing: v.optional(v.strictTuple([between(0, 1), between(-4, 4), between(0, 1), between(-4, 4)]), [0.2, 0, 0.2, 1]),
  }),
  {},
);

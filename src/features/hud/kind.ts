import { defineKind, type RecordOf } from 'midplay';
import { assetId, color, keyed, reference } from 'midplay/schema';
import * as v from 'valibot';
import {
  between,
  choice,
  colorStyleFields,
  flag,
  letterFields,
  panelFields,
  pixels,
  styleId,
  transition,
  words,
} from './fields';

export const elementTypes = [
  ...['image', 'panel', 'text', 'button', 'bar'],
  ...['slider', 'checkbox', 'group', 'minimap', 'slot'],
  ...['input', 'select', 'radio', 'scroll', 'list'],
] as const;
/** In reading order, three to a row. */
export const anchors = [
  ...['top-left', 'top', 'top-right'],
  ...['left', 'center', 'right'],
  ...['bottom-left', 'bottom', 'bottom-right'],
] as const;
export const markerShapes = ['dot', 'arrow', 'square', 'diamond'] as const;
export const comparisons = ['<', '<=', '=', '!=', '>=', '>'] as const;
export const maxDepth = 32;
export const maxOptions = 200;
/** A radio group draws all of its options at once. */
export const maxRadioOptions = 24;

const pair = (each: v.GenericSchema<number>) => v.strictTuple([each, each]);
const few = <Input, Output>(part: v.GenericSchema<Input, Output>) =>
  v.optional(v.pipe(keyed(part), v.maxEntries(64, 'keep it to 64')), {});

const comparison = {
  value: v.optional(words(), ''),
  is: choice(comparisons),
  than: v.optional(v.union([v.number(), v.boolean(), words()]), 0),
};

/** A trigger only ever shows or hides its owner, and that causes nothing else, so triggers can't loop. */
const trigger = v.object({
  effect: choice(['show', 'hide']),
  on: choice(['value', 'event']),
  ...comparison,
  event: v.optional(words(), ''),
  /** How long an event's effect lasts. With 0 it stays. */
  seconds: v.optional(between(0, 3600), 0),
});

const action = v.object({
  do: choice(['emit', 'push', 'pop', 'replace', 'show', 'hide', 'toggle']),
  event: v.optional(words(), ''),
  scene: v.optional(reference('hudScenes')),
  /** What to show, hide or toggle, when it isn't a scene. */
  element: v.optional(reference('hudElements')),
});
const actions = v.optional(v.pipe(v.array(action), v.maxLength(32)), []);

const markerKind = v.object({
  order: v.optional(v.number(), 0),
  /** A texture. Without one, `shape` is drawn. */
  icon: v.optional(assetId(words())),
  shape: choice(markerShapes),
  size: pixels(18),
  color: v.optional(color(), '#ffffff'),
  heading: flag(false),
  stick: flag(false),
});

/** A screen or a layer of the HUD. Its elements name it in their `scene`. */
export const hudSceneKind = /* @__PURE__ */ defineKind({
  name: 'hudScenes',
  gameWide: true,
  schema: v.object({
    name: v.optional(words(), 'Scene'),
    order: v.optional(v.number(), 0),
    /** It shows from the start, without being pushed. */
    visible: flag(false),
    /** Nothing under it takes input, and nor does the game. */
    modal: flag(false),
    /** The keyboard and the gamepad move through its controls, as they do in any modal scene. */
    takesKeys: flag(false),
    /** The scenes under it are hidden while it shows. */
    covers: flag(false),
    /** What Escape and a gamepad's B do. */
    back: actions,
    triggers: few(trigger),
    transition,
    reference: v.optional(pair(between(100, 8192)), [1920, 1080]),
    /** The least that elements which keep their shape are scaled by. */
    minScale: v.optional(between(0, 4), 0.5),
    /** Width over height. On a wider screen the scene keeps to the middle. With 0 there is no limit. */
    widestAspect: v.optional(between(0, 16), 0),
  }),
});

/** One thing on a scene. Every type has every field, and ignores those that aren't its own. */
export const hudElementKind = /* @__PURE__ */ defineKind({
  name: 'hudElements',
  gameWide: true,
  schema: v.object({
    name: v.optional(words(), 'Element'),
    scene: reference('hudScenes', { owner: true }),
    parent: v.optional(reference('hudElements', { owner: true })),
    order: v.optional(v.number(), 0),
    type: choice(elementTypes),

    anchor: choice(anchors),
    /** Reaches across the parent on these axes, or covers the whole screen. */
    stretch: choice(['none', 'x', 'y', 'both', 'screen']),
    /** The factors below are of the scaled reference resolution, and otherwise of the screen's. */
    keepShape: flag(true),
    /** Inwards from the anchor's edge, or right and down from a middle. On a stretched axis, the near margin. */
    offset: v.optional(pair(between(-16, 16)), [0, 0]),
    /** The right and bottom margins, on a stretched axis. */
    farOffset: v.optional(pair(between(-16, 16)), [0, 0]),
    size: v.optional(pair(between(0, 16)), [0.125, 0.125]),
    flow: choice(['free', 'row', 'column']),
    /** A row or a column is just as long as the children that show, whatever its `size`. */
    hugs: flag(false),
    justify: choice(['start', 'center', 'end']),
    gap: pixels(16),
    padding: pixels(0),
    /** How many of a list's rows stand side by side. */
    lanes: v.optional(v.pipe(between(1, 64), v.integer()), 1),
    /** Degrees clockwise about its middle. Like `scale`, it takes its children along and moves no sibling. */
    rotation: v.optional(between(-3600, 3600), 0),
    scale: v.optional(between(0.01, 16), 1),
    /** Puts its anchor on a point that the game names, in place of its parent's. */
    follow: v.optional(
      v.object({
        point: v.optional(words(), ''),
        /** It keeps to the edge of the screen while the point is out of view. */
        stick: flag(false),
        margin: pixels(24),
        /** Its top is turned towards the point. */
        turn: flag(false),
      }),
      {},
    ),

    visible: flag(true),
    triggers: few(trigger),
    opacity: v.optional(between(0, 1), 1),
    tint: v.optional(color(), '#ffffff'),
    transition,
    ...panelFields,
    /** A value that holds the name of a texture, which then stands in for `texture`. */
    textureValue: v.optional(words()),
    styles: v.optional(v.object({ panel: styleId(), font: styleId(), tint: styleId(), ...colorStyleFields }), {}),

    /** `{name}` stands for a value, `{name:1}` gives it one decimal, and `{name:time}` makes seconds 1:05. */
    text: v.optional(words(2000), ''),
    /** Whether its text and its options go through the game's `translate`. */
    translates: flag(true),
    font: v.optional(
      v.object({
        ...letterFields,
        align: choice(['auto', 'left', 'center', 'right']),
        verticalAlign: choice(['middle', 'top', 'bottom']),
        wrap: flag(false),
        /** It gets smaller, down to half, until it fits. */
        shrink: flag(false),
      }),
      {},
    ),

    actions,
    disabled: flag(false),
    enabledWhen: v.optional(v.object(comparison)),

    /** The game's value that a bar or a control shows, or that a list repeats for. */
    value: v.optional(words()),
    min: v.optional(v.number(), 0),
    max: v.optional(v.number(), 1),
    step: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
    direction: choice(['right', 'left', 'down', 'up', 'clockwise', 'counterclockwise']),
    /** About how many seconds a bar takes to catch up with its value. */
    smoothing: v.optional(between(0, 10), 0.2),
    /** What a dropdown or a radio group offers, and what a list that is bound to nothing shows. */
    options: v.optional(v.pipe(v.array(words()), v.maxLength(maxOptions)), []),
    /** A list of the game's, to offer in place of `options`. */
    optionsValue: v.optional(words()),
    /** How many characters a text field takes. */
    maxLength: v.optional(v.pipe(between(1, 300), v.integer()), 40),

    slot: v.optional(words()),
    map: v.optional(
      v.object({
        /** The world that it shows at zoom 1: least x, least z, greatest x, greatest z. */
        bounds: v.optional(
          v.pipe(
            v.strictTuple([v.number(), v.number(), v.number(), v.number()]),
            v.check(([west, north, east, south]) => west < east && north < south, 'put the least x and z first'),
          ),
          [-100, -100, 100, 100],
        ),
        follow: flag(false),
        turn: flag(false),
        round: flag(false),
        zoom: v.optional(between(0.01, 100), 1),
        /** How much it draws of a floor plan that the game gives. */
        plan: choice(['visited', 'all', 'none']),
        planColor: v.optional(color(), '#9fc2ff'),
        /** By the name that the game gives to `minimap.add`. */
        markers: few(markerKind),
      }),
      {},
    ),
  }),
  check({ parent }, id, get) {
    for (let depth = 1, above = parent; above !== undefined; depth++, above = get(above)?.parent) {
      if (above === id) return 'it would be inside itself; give it another parent.';
      if (depth > maxDepth) return `it is nested deeper than ${maxDepth}; give it another parent.`;
    }
    return undefined;
  },
});

export type HudScene = RecordOf<typeof hudSceneKind>;
export type HudElement = RecordOf<typeof hudElementKind>;
export type HudElementInput = v.InferInput<typeof hudElementKind.schema>;
export type Transition = HudScene['transition'];
export type Look = HudElement['hoverLook'];
export type Trigger = HudScene['triggers'][string];
export type Action = HudScene['back'][number];
export type Comparison = NonNullable<HudElement['enabledWhen']>;
export type MarkerKind = HudElement['map']['markers'][string];
export type MapBounds = HudElement['map']['bounds'];

/** The axis that a slider runs along, and whether its value grows against it. A radial direction counts as right. */
export const runOf = ({ direction }: Pick<HudElement, 'direction'>) =>
  ({
    axis: direction === 'up' || direction === 'down' ? 1 : 0,
    isReversed: direction === 'up' || direction === 'left',
  }) as const;

const controlTypes = new Set(['button', 'slider', 'checkbox', 'input', 'select', 'radio']);
export const isControl = ({ type }: HudElement) => controlTypes.has(type);

export const scrolls = ({ type }: HudElement) => type === 'scroll' || type === 'list';
export const follows = ({ follow, stretch }: HudElement) => follow.point !== '' && stretch !== 'screen';

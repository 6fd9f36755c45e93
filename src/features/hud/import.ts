import { messageOf, newId } from 'midplay';
import { isList, readJson } from 'midplay/json';
import { describeIssue, uniqueName } from 'midplay/schema';
import * as v from 'valibot';
import { anchors, type HudElement, type HudElementInput, type HudScene, hudElementKind, hudSceneKind } from './kind';
import { anchorPoint } from './layout/placement';

export interface ImportedHud {
  /** By new, random ids. */
  readonly scenes: Record<string, HudScene>;
  readonly elements: Record<string, HudElement>;
  /** Whatever has no equivalent here. */
  readonly warnings: string[];
}

/** As many as the HUD holds by default. */
const maxElements = 2000;

/** By `alignType`. The tenth is full screen. */
const sourceAnchors = [
  ...['bottom-left', 'bottom', 'bottom-right', 'center', 'left'],
  ...['right', 'top-left', 'top', 'top-right', 'top-left'],
] as const;
const directions: Partial<Record<number, HudElement['direction']>> = {
  1: 'right',
  2: 'left',
  3: 'down',
  4: 'up',
  9: 'clockwise',
  10: 'counterclockwise',
};
const markerNames: Partial<Record<number, string>> = { 2: 'spawn', 3: 'player', 4: 'enemy' };
const valueNames: Partial<Record<number, string>> = { 5: 'health', 6: 'power' };

function sourceSchemas() {
  const number = v.number('use a number');
  const text = v.nullish(v.string('use text'), '');
  const flag = v.nullish(v.boolean('use true or false'));
  const factors = v.object({ x: number, y: number }, 'use an object with x and y');
  const channel = v.pipe(number, v.minValue(0, 'use a number from 0 to 1'), v.maxValue(1, 'use a number from 0 to 1'));
  const element = v.looseObject({
    name: text,
    texturePath: text,
    secondaryTexturePath: text,
    type: v.nullish(number, 0),
    alignType: v.picklist([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 'use a whole number from 0 to 9'),
    progressionDirection: v.nullish(number, 0),
    button: flag,
    eventName: text,
    text,
    hasText: flag,
    textColour: v.nullish(v.object({ r: channel, g: channel, b: channel, a: v.optional(channel, 1) })),
    hideAtStart: flag,
    offsetResolutionFactor: factors,
    sizeResolutionFactor: factors,
  });
  // C++ JSON libraries write a list that nothing was added to as null.
  const elements = v.nullable(v.array(element, 'use a list'), []);
  const scene = v.looseObject({ name: text, elements }, 'use a scene with `elements`');
  return { element, scene };
}
type SourceElement = v.InferOutput<ReturnType<typeof sourceSchemas>['element']>;

/**
 * Reads the scenes that a C++ engine's GUI editor saves: `{ name, elements }`, or a list of those. Throws an error
 * that gives the line or the path at fault.
 */
export function importHud(text: string): ImportedHud {
  try {
    return convertScenes(readJson(text, 10));
  } catch (error) {
    throw new Error(`The HUD file can’t be read: ${messageOf(error)}`);
  }
}

function convertScenes(json: unknown): ImportedHud {
  const schemas = sourceSchemas();
  const result = v.safeParse(v.array(schemas.scene), isList(json) ? json : [json], { abortEarly: true });
  if (!result.success) throw new Error(describeIssue(result.issues[0], ['scenes']));
  if (result.output.reduce((count, scene) => count + 1 + scene.elements.length, 0) > maxElements) {
    throw new Error(`it has more than ${maxElements} scenes and elements.`);
  }

  const { scenes, elements, warnings }: ImportedHud = { scenes: {}, elements: {}, warnings: [] };
  const warnOfExtras = (place: string, source: object, known: object) => {
    const extras = Object.keys(source).filter((key) => !Object.hasOwn(known, key));
    if (extras.length > 0) warnings.push(`${place}: there is no equivalent of ${extras.join(', ')}.`);
  };
  const nameScene = namer('Scene');
  for (const [order, source] of result.output.entries()) {
    const scene = newId();
    const sceneName = nameScene(source.name);
    scenes[scene] = hudSceneKind.parse({ name: sceneName, order }, sceneName);
    warnOfExtras(sceneName, source, schemas.scene.entries);

    const markers = markersOf(source.elements);
    const nameElement = namer('Element');
    for (const [index, part] of source.elements.entries()) {
      // The engine draws from the last element to the first.
      const order = source.elements.length - 1 - index;
      const name = nameElement(part.name);
      const place = `${sceneName}/${name}`;
      const fields = isCaption(part)
        ? caption(part)
        : { ...placement(part), ...content(part, (warning) => warnings.push(`${place}: ${warning}.`)) };
      const map = fields.type === 'minimap' ? { markers } : {};
      elements[newId()] = hudElementKind.parse({ name, scene, order, ...fields, map }, place);
      warnOfExtras(place, part, schemas.element.entries);
    }
  }
  return { scenes, elements, warnings };
}

function namer(fallback: string) {
  const taken = new Set<string>();
  return (wanted: string) => {
    const name = uniqueName(wanted || fallback, taken);
    taken.add(name);
    return name;
  };
}

/** The source's offset leads to the bottom-left corner, whatever the anchor. Ours leads to the anchor's own point. */
function placement(source: SourceElement): Partial<HudElementInput> {
  const { alignType, offsetResolutionFactor: offset, sizeResolutionFactor: size } = source;
  const common: Partial<HudElementInput> = { keepShape: false, size: [Math.abs(size.x), Math.abs(size.y)], radius: 0 };
  if (alignType === 9) return { ...common, stretch: 'screen', offset: [0, 0 - offset.y] };
  const anchor = sourceAnchors[alignType];
  const [across, down] = anchorPoint(anchor);
  // A negative size reaches from the corner the other way.
  const right = Math.max(size.x, 0);
  const left = Math.min(size.x, 0);
  const up = Math.max(size.y, 0);
  const below = Math.min(size.y, 0);
  const x = across === 0 ? offset.x + left : across === 1 ? offset.x - right : offset.x + size.x / 2;
  const y = down === 0 ? offset.y - up : down === 1 ? offset.y + below : 0 - offset.y - size.y / 2;
  return { ...common, anchor, offset: [x, y] };
}

/** The engine draws only a caption's text, and never its texture. A button that has text stays a button. */
const isCaption = ({ hasText, button }: SourceElement) => hasText === true && !button;

/** The engine counts a caption's y upwards, so it hangs from the opposite edge. Its line is centred on its left. */
function caption(source: SourceElement): Partial<HudElementInput> {
  const { alignType, offsetResolutionFactor: offset, sizeResolutionFactor: size } = source;
  const isFull = alignType === 9;
  const width = isFull ? 1 : Math.abs(size.x);
  const height = isFull ? 1 : Math.abs(size.y);
  const [across, down] = anchorPoint(isFull ? 'bottom-left' : sourceAnchors[alignType]);
  const x = (isFull ? 0 : offset.x) - (across === 0.5 ? 0 : width / 2);
  const y = down === 1 ? offset.y : down === 0 ? offset.y - height : offset.y + height / 2;
  // The source stores no font size. Letters take about three quarters of their line.
  const fontSize = Math.min(Math.max(Math.round(height * 1080 * 0.75), 12), 120);
  return {
    type: 'text',
    anchor: anchors[(1 - down) * 6 + across * 2],
    keepShape: false,
    offset: [x, y],
    size: [width, height],
    visible: !source.hideAtStart,
    ...label(source, fontSize),
  };
}

function content(source: SourceElement, warn: (warning: string) => void): Partial<HudElementInput> {
  const { type, button, progressionDirection, texturePath, secondaryTexturePath, eventName } = source;
  const direction = directions[progressionDirection];
  const value = valueNames[type];
  const marker = markerNames[type];
  const hover = secondaryTexturePath !== texturePath && secondaryTexturePath;
  // The source stores no font size, so it is judged from the height.
  const words = label(source, Math.min(Math.max(Math.round(source.sizeResolutionFactor.y * 1080 * 0.5), 18), 40));
  const isBar = !button && type !== 1 && Boolean(direction ?? value);

  if (progressionDirection !== 0 && !(direction && isBar)) {
    warn(`progressionDirection ${progressionDirection} has no equivalent here, so that effect is left out`);
  }
  if (Math.min(...Object.values(source.sizeResolutionFactor)) < 0) {
    warn('its size is negative, so it covers the same place but isn’t mirrored');
  }
  if (type < 0 || type > 6) warn(`type ${type} is particular to its game, so only the look is imported`);
  if (marker) warn(`it is hidden, and the scene’s minimap has its icon as the marker kind "${marker}"`);
  if (!button && hover) warn('only a button changes under the pointer, so secondaryTexturePath is unused');
  if (!button && eventName) warn(`only a button emits an event, so "${eventName}" is never emitted`);

  const plain = texturePath || !words ? 'image' : 'text';
  return {
    type: button ? 'button' : type === 1 ? 'minimap' : isBar ? 'bar' : plain,
    visible: !source.hideAtStart && !marker,
    ...(texturePath ? { texture: texturePath } : !button && !isBar && type !== 1 && { color: '#00000000' }),
    ...(hover && { hoverLook: { texture: hover } }),
    ...(eventName && { actions: [{ do: 'emit', event: eventName }] }),
    ...(isBar && { direction: direction ?? 'right', track: { color: '#00000000' } }),
    ...(value && { value }),
    ...words,
  };
}

function label({ text, hasText, textColour }: SourceElement, size: number): Partial<HudElementInput> | false {
  if (!text || hasText === false) return false;
  const { r, g, b, a } = textColour ?? { r: 1, g: 1, b: 1, a: 1 };
  const hex = (channel: number) =>
    Math.round(channel * 255)
      .toString(16)
      .padStart(2, '0');
  return {
    text: text.replaceAll('{', '{{'),
    font: { size, align: 'center', color: `#${[r, g, b, a].map(hex).join('')}` },
  };
}

function markersOf(elements: readonly SourceElement[]) {
  return Object.fromEntries(
    elements.flatMap(({ type, texturePath, sizeResolutionFactor }) => {
      const name = markerNames[type];
      const size = Math.min(Math.abs(sizeResolutionFactor.y) * 1080, 1000);
      return name ? [[name, { size, heading: name === 'player', ...(texturePath && { icon: texturePath }) }]] : [];
    }),
  );
}

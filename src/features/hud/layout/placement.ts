import { anchors, type HudElement, type HudScene, hudElementKind, hudSceneKind } from '../kind';
import { type Branch, buildTrees } from './tree';

/** CSS pixels, y down. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a notch or a home bar takes from each edge, in CSS pixels. */
export type Insets = { readonly [Edge in 'left' | 'top' | 'right' | 'bottom']?: number };

export interface HudScreen {
  readonly width: number;
  readonly height: number;
  readonly insets?: Insets;
  /** The player's own scale, for elements that keep their shape. */
  readonly scale?: number;
}

export type Pair = readonly [x: number, y: number];

/** What an element's numbers mean on one screen. */
export interface Measure {
  /** The pixels in a factor of 1. */
  readonly unit: Pair;
  /** The pixels in one reference pixel. */
  readonly scale: number;
}

export interface Place extends Rect, Measure {
  /** The box that it was placed in, and the box that its children are. */
  readonly outer: Rect;
  readonly inner: Rect;
}

export const contains = (rect: Rect, x: number, y: number) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/** 0, 0.5 or 1 on each axis. */
export function anchorPoint(anchor: HudElement['anchor']): Pair {
  const index = anchors.indexOf(anchor);
  return [(index % 3) / 2, Math.floor(index / 3) / 2];
}

export const stretches = ({ stretch }: Pick<HudElement, 'stretch'>, axis: 0 | 1) =>
  stretch === 'both' || stretch === 'xy'[axis];

/** A rectangle's start and length on one axis. */
/** A rectangle along one axis. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

export const spanOf = (rect: Rect, axis: 0 | 1): Span =>
  axis ? { start: rect.y, length: rect.height } : { start: rect.x, length: rect.width };

const usedWidth = ({ widestAspect }: HudScene, { width, height }: HudScreen) =>
  widestAspect ? Math.min(width, height * widestAspect) : width;

/** The part of the screen that a scene's top elements are placed in. */
export function frameOf(scene: HudScene, screen: HudScreen): Rect {
  const { left = 0, top = 0, right = 0, bottom = 0 } = screen.insets ?? {};
  const side = (screen.width - usedWidth(scene, screen)) / 2;
  const x = Math.max(left, side);
  return { x, y: top, width: screen.width - x - Math.max(right, side), height: screen.height - top - bottom };
}

export function measure(keepShape: boolean, scene: HudScene, screen: HudScreen): Measure {
  const width = usedWidth(scene, screen);
  const [referenceWidth, referenceHeight] = scene.reference;
  const ratio = Math.min(width / referenceWidth, screen.height / referenceHeight);
  if (!keepShape) return { unit: [width, screen.height], scale: ratio };
  const scale = Math.max(ratio, scene.minScale) * (screen.scale ?? 1);
  return { unit: [referenceWidth * scale, referenceHeight * scale], scale };
}

function anchoredSpan(element: HudElement, axis: 0 | 1, box: Rect, { unit }: Measure, length: number): Span {
  const { start, length: room } = spanOf(box, axis);
  const offset = element.offset[axis] * unit[axis];
  if (stretches(element, axis)) {
    return { start: start + offset, length: Math.max(room - offset - element.farOffset[axis] * unit[axis], 0) };
  }
  const anchor = anchorPoint(element.anchor)[axis];
  return { start: start + anchor * (room - length) + (anchor === 1 ? -offset : offset), length };
}

/** The axis that an element lines its children up on, if it does. */
export const flowAxis = (element?: HudElement) =>
  (({ free: undefined, row: 0, column: 1 }) as const)[element?.flow ?? 'free'];

/** The axis on which an element takes its length from its children, if it does. Stretching comes first. */
export function hugAxis(element: HudElement): 0 | 1 | undefined {
  const axis = element.hugs && element.stretch !== 'screen' ? flowAxis(element) : undefined;
  return axis === undefined || stretches(element, axis) ? undefined : axis;
}

/** Places one scene's elements. One that isn't shown takes no room in a row or column. */
export function placeScene(
  scene: HudScene,
  tops: readonly Branch[],
  screen: HudScreen,
  isShown: (branch: Branch) => boolean,
): Map<string, Place> {
  const places = new Map<string, Place>();
  const frame = frameOf(scene, screen);
  const measures = { kept: measure(true, scene, screen), stretched: measure(false, scene, screen) };
  const measureOf = ({ keepShape }: HudElement) => (keepShape ? measures.kept : measures.stretched);

  /** Its length before any stretching. */
  function lengthOf({ element, children }: Branch, axis: 0 | 1): number {
    const { unit, scale } = measureOf(element);
    if (hugAxis(element) !== axis) return element.size[axis] * unit[axis];
    const shown = children.filter(isShown);
    const spaces = (2 * element.padding + Math.max(shown.length - 1, 0) * element.gap) * scale;
    return shown.reduce((sum, child) => sum + lengthOf(child, axis), spaces);
  }

  /** Each child's span along a row or column. Those that stretch along it share the room that is left. */
  function lineUp({ element, children }: Branch, axis: 0 | 1, box: Rect): Span[] {
    const { start, length: room } = spanOf(box, axis);
    const gap = element.gap * measureOf(element).scale;
    const ownLength = (child: Branch) => (stretches(child.element, axis) ? 0 : lengthOf(child, axis));
    const shown = children.filter(isShown);
    const spare = shown.reduce((left, child) => left - ownLength(child) - gap, room + gap);
    const sharers = shown.filter((child) => stretches(child.element, axis)).length;
    let next = start + (sharers ? 0 : spare * { start: 0, center: 0.5, end: 1 }[element.justify]);
    return children.map((child) => {
      const length = stretches(child.element, axis) ? Math.max(spare, 0) / (sharers || 1) : ownLength(child);
      const span = { start: next, length };
      if (isShown(child)) next += length + gap;
      return span;
    });
  }

  function place(branch: Branch, outer: Rect, inLine?: Span) {
    const { element } = branch;
    const own = measureOf(element);
    const isFull = element.stretch === 'screen';
    const span = (axis: 0 | 1): Span => {
      if (isFull) return { start: element.offset[axis] * own.unit[axis], length: axis ? screen.height : screen.width };
      if (inLine && flowAxis(branch.parent?.element) === axis) return inLine;
      return anchoredSpan(element, axis, outer, own, lengthOf(branch, axis));
    };
    const { start: x, length: width } = span(0);
    const { start: y, length: height } = span(1);
    // A backdrop goes under a notch, but what stands on it shouldn't.
    const inner = shrink(isFull ? frame : { x, y, width, height }, element.padding * own.scale);
    places.set(branch.id, { x, y, width, height, ...own, outer, inner });

    const axis = flowAxis(element);
    const line = axis === undefined ? [] : lineUp(branch, axis, inner);
    for (const [index, child] of branch.children.entries()) place(child, inner, line[index]);
  }

  for (const top of tops) place(top, frame);
  return places;
}

function shrink({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: Math.max(width - 2 * by, 0), height: Math.max(height - 2 * by, 0) };
}

/** Scenes and elements by id. Their defaults may be left out. */
export interface HudRecords {
  readonly scenes: Readonly<Record<string, object>>;
  readonly elements: Readonly<Record<string, object>>;
}

/** Where each element is on a screen, hidden ones too. Throws, naming the path, for an invalid record. */
export function layoutHud({ scenes, elements }: HudRecords, screen: HudScreen): Record<string, Rect> {
  const parsed = new Map(Object.entries(elements).map(([id, element]) => [id, hudElementKind.parse(element, id)]));
  for (const [id, element] of parsed) {
    const fault = hudElementKind.check?.(element, id, (other) => parsed.get(other));
    if (fault) throw new Error(`${hudElementKind.name}.${id}: ${fault}`);
  }
  const places = [...buildTrees(parsed)].flatMap(([id, tops]) => {
    const scene = hudSceneKind.parse(Object.hasOwn(scenes, id) ? scenes[id] : {}, id);
    return [...placeScene(scene, tops, screen, ({ element }) => element.visible)];
  });
  return Object.fromEntries(places.map(([id, { x, y, width, height }]) => [id, { x, y, width, height }]));
}

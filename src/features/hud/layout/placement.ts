import { anchors, type HudElement, type HudScene, scrolls } from '../kind';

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

/** A rectangle along one axis. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

export const spanOf = (rect: Rect, axis: 0 | 1): Span =>
  axis ? { start: rect.y, length: rect.height } : { start: rect.x, length: rect.width };

export const rectOf = (across: Span, down: Span): Rect => ({
  x: across.start,
  y: down.start,
  width: across.length,
  height: down.length,
});

export const middleOf = (rect: Rect, axis: 0 | 1) => spanOf(rect, axis).start + spanOf(rect, axis).length / 2;
export const endOf = (rect: Rect, axis: 0 | 1) => spanOf(rect, axis).start + spanOf(rect, axis).length;
export const otherAxis = (axis: 0 | 1): 0 | 1 => (axis ? 0 : 1);
export const clamp = (value: number, least: number, most: number) => Math.max(Math.min(value, most), least);

/** The room between two rectangles on an axis. It is negative where they overlap. */
export const gapBetween = (a: Rect, b: Rect, axis: 0 | 1) =>
  Math.max(spanOf(a, axis).start, spanOf(b, axis).start) - Math.min(endOf(a, axis), endOf(b, axis));

export const shrink = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  width: Math.max(width - 2 * by, 0),
  height: Math.max(height - 2 * by, 0),
});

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

/** The axis that an element lines its children up on, if it does. */
export function flowAxis(element?: HudElement): 0 | 1 | undefined {
  if (element?.type === 'list') return mainAxis(element);
  return ({ free: undefined, row: 0, column: 1 } as const)[element?.flow ?? 'free'];
}

/** The axis that an element scrolls on, or that a radio group's options stand along. */
export const mainAxis = ({ flow }: HudElement): 0 | 1 => (flow === 'row' ? 0 : 1);

/** The axis on which an element takes its length from its children, if it does. Stretching comes first. */
export function hugAxis(element: HudElement): 0 | 1 | undefined {
  const axis = element.hugs && element.stretch !== 'screen' && !scrolls(element) ? flowAxis(element) : undefined;
  return axis === undefined || stretches(element, axis) ? undefined : axis;
}

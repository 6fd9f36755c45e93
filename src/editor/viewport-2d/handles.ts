import type { Bodies, Posed } from './bodies';
import {
  apply,
  areaOf,
  boxAround,
  chain,
  distance,
  frameOf,
  identity,
  isInFrame,
  madeIn,
  minus,
  moving,
  scaling,
  turning,
} from './transforms';
import type { Transform, Vec2 } from './types';

/** All in CSS pixels. A frame is at least `leastSide` across, so that its handles leave room to drag the thing itself. */
const leastSide = 26;
const leastSideWithEdges = 44;
const stalkLength = 26;
const reach = 8;

export interface Handle {
  readonly does: 'move' | 'turn' | 'scale';
  /** On the canvas. */
  readonly at: Vec2;
  /** Its place in the frame's unit square. */
  readonly place: Vec2;
}

/** The selection, and what it can be taken hold of by. */
export interface Hold {
  readonly posed: readonly Posed[];
  /** Takes the unit square to the selection's bounds, on the canvas. */
  readonly frame: Transform;
  /** The same, grown to a size that the pointer can tell the handles apart at. */
  readonly shownFrame: Transform;
  /** What it turns about. */
  readonly pivot: Vec2;
  readonly handles: readonly Handle[];
}

const places: readonly Vec2[] = [0, 0.5, 1].flatMap((x) => [0, 0.5, 1].map((y): Vec2 => [x, y]));
const sidesOf = ({ a, b, c, d }: Transform): Vec2 => [Math.hypot(a, b), Math.hypot(c, d)];

/** One thing's own bounds, or else an upright box round them all. */
function frameAround(bodies: Bodies, posed: readonly Posed[]): Transform | undefined {
  const [only] = posed.length === 1 ? posed : [];
  const own = only && bodies.frameOf(only.item);
  if (own && areaOf(own)) return own;
  const box = boxAround(posed.flatMap(({ item }) => bodies.extentOf(item)));
  if (!box) return undefined;
  const [width, height] = [box.width || leastSide, box.height || leastSide];
  const middle = apply(frameOf(box), [0.5, 0.5]);
  const turn = only && !box.width && !box.height ? turning(only.pose.angle ?? 0) : identity;
  return chain(moving(middle), turn, frameOf({ x: -width / 2, y: -height / 2, width, height }));
}

export function holdOf(bodies: Bodies, posed: readonly Posed[]): Hold | undefined {
  const [first] = posed;
  const frame = frameAround(bodies, posed);
  if (!first || !frame) return undefined;
  const isOne = posed.length === 1;
  const [width, height] = sidesOf(frame);
  const growth: Vec2 = [Math.max(leastSide / width, 1), Math.max(leastSide / height, 1)];
  const shownFrame = chain(frame, madeIn(moving([0.5, 0.5]), scaling(growth)));
  const centre = apply(frame, [0.5, 0.5]);
  const origin = apply(first.space, first.pose.position);
  // A container's origin may lie far from all that it draws.
  const pivot = isOne && isInFrame(frame, origin, 0.01) ? origin : centre;

  const turns = !isOne || first.pose.angle !== undefined;
  const spreads = !isOne && posed.every(({ pose }) => pose.angle === undefined);
  const scales = spreads || posed.some(({ pose }) => pose.scale);
  const hasRoom = ([x, y]: Vec2) =>
    (x !== 0.5 || (isOne && width >= leastSideWithEdges)) && (y !== 0.5 || (isOne && height >= leastSideWithEdges));
  const handles: Handle[] = places
    .filter((place) => scales && hasRoom(place) && place.some((share) => share !== 0.5))
    .map((place) => ({ does: 'scale', place, at: apply(shownFrame, place) }));
  if (turns) {
    const above = -stalkLength / sidesOf(shownFrame)[1];
    handles.push({ does: 'turn', place: [0.5, 0], at: apply(shownFrame, [0.5, above]) });
  }
  // It reaches a thing that lies under others.
  if (turns || scales) handles.push({ does: 'move', place: [0.5, 0.5], at: centre });
  return { posed, frame, shownFrame, pivot, handles };
}

export function handleAt({ handles }: Hold, point: Vec2): Handle | undefined {
  const near = handles.filter(({ at }) => distance(at, point) <= reach);
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

export function cursorOf({ frame }: Hold, { does, at }: Handle): string {
  if (does !== 'scale') return does === 'move' ? 'move' : 'grab';
  const [x, y] = minus(at, apply(frame, [0.5, 0.5]));
  const eighth = Math.round((Math.atan2(y, x) / Math.PI) * 4 + 8) % 4;
  return `${['ew', 'nwse', 'ns', 'nesw'][eighth]}-resize`;
}

import { clamp, endOf, gapBetween, middleOf, otherAxis, type Rect, rectOf, spanOf } from './placement';

export const directions = {
  up: { axis: 1, sign: -1 },
  down: { axis: 1, sign: 1 },
  left: { axis: 0, sign: -1 },
  right: { axis: 0, sign: 1 },
} as const;

export type Direction = keyof typeof directions;

export const allDirections: readonly Direction[] = ['down', 'right', 'up', 'left'];

/** Something that the focus can be on. */
export interface Stop {
  readonly rect: Rect;
  /** The axis whose arrows it uses itself, as a slider does. */
  readonly keeps?: 0 | 1;
  /** The window of the scroll box that it is in: the same object for all in that one. */
  readonly window?: Rect;
}

/** Where each arrow leads from each stop. */
export type FocusLinks<Each> = ReadonlyMap<Each, Partial<Record<Direction, Each>>>;

/** Linking takes time by the square of their number. Past it, each arrow simply leads to the nearest. */
export const mostLinked = 300;

/** As it is seen from outside its scroll box: moved into the window, and by how far. */
function seenFromOutside({ rect, window = rect }: Stop): { rect: Rect; hiddenBy: number } {
  const span = (axis: 0 | 1) => {
    const { start, length } = spanOf(rect, axis);
    return { start: clamp(start, spanOf(window, axis).start, endOf(window, axis) - length), length };
  };
  const moved = rectOf(span(0), span(1));
  return { rect: moved, hiddenBy: Math.abs(moved.x - rect.x) + Math.abs(moved.y - rect.y) };
}

/** The nearest stop in a direction, or past the last one, the furthest the other way. A scroll box's own come first. */
export function nearest<Each extends Stop>(from: Each, stops: readonly Each[], direction: Direction): Each | undefined {
  const { axis, sign } = directions[direction];
  let best: { stop: Each; rank: number; cost: number } | undefined;
  for (const stop of stops) {
    const isInside = stop.window === from.window;
    const own = isInside ? from.rect : seenFromOutside(from).rect;
    const { rect, hiddenBy } = isInside ? { rect: stop.rect, hiddenBy: 0 } : seenFromOutside(stop);
    const along = (middleOf(rect, axis) - middleOf(own, axis)) * sign;
    const aside = gapBetween(own, rect, otherAxis(axis));
    const shorter = Math.min(spanOf(own, axis).length, spanOf(rect, axis).length);
    const isBeside = aside >= 0 && -gapBetween(own, rect, axis) > shorter / 2;
    if (isBeside || Math.abs(along) < 1) continue;
    const offCentre = Math.abs(middleOf(rect, otherAxis(axis)) - middleOf(own, otherAxis(axis)));
    const cost = along + 2 * Math.max(aside, 0) + offCentre / 100 + hiddenBy;
    const rank = along < 0 ? 2 : Number(!isInside && from.window !== undefined);
    if (!best || rank < best.rank || (rank === best.rank && cost < best.cost)) best = { stop, rank, cost };
  }
  return best?.stop;
}

/** The stops that arrows lead to from the first, however many presses it takes. */
export function reachable<Each extends Stop>(links: FocusLinks<Each>, first: Each | undefined): Set<Each> {
  const reached = new Set<Each>(first === undefined ? [] : [first]);
  for (const stop of reached) for (const next of Object.values(links.get(stop) ?? {})) reached.add(next);
  return reached;
}

/** Leads each arrow to the nearest stop, and then puts any that no arrow would lead to on the way between two others. */
export function linkStops<Each extends Stop>(stops: readonly Each[]): FocusLinks<Each> {
  const isFree = (stop: Stop, direction: Direction) => stop.keeps !== directions[direction].axis;
  const links = new Map(stops.map((stop): [Each, Partial<Record<Direction, Each>>] => [stop, {}]));
  for (const [stop, own] of links) {
    for (const direction of allDirections) {
      const next = isFree(stop, direction) ? nearest(stop, stops, direction) : undefined;
      if (next) own[direction] = next;
    }
  }

  let reached = reachable(links, stops[0]);
  for (const [stop, own] of links) {
    if (reached.has(stop)) continue;
    const direction = isFree(stop, 'down') ? 'down' : 'right';
    const { axis } = directions[direction];
    const distance = (other: Stop) => {
      const along = middleOf(stop.rect, axis) - middleOf(other.rect, axis);
      return (along < 0 ? 1e9 - along : along) + Math.max(gapBetween(stop.rect, other.rect, otherAxis(axis)), 0);
    };
    const [before] = [...reached].filter((other) => isFree(other, direction)).sort((a, b) => distance(a) - distance(b));
    const itsLinks = before && links.get(before);
    if (!itsLinks) continue;
    own[direction] = itsLinks[direction] ?? before;
    itsLinks[direction] = stop;
    reached = reachable(links, stops[0]);
  }
  return links;
}

import { middleOf, shrink } from '../layout/placement';
import type { ScreenPoint } from '../state/points';
import type { Following, ShownElement } from './shown';

/** Far enough past any screen's edge, for a point that is behind the camera. */
const farAway = 1e6;

/** Where an element goes so that its anchor is on a point of the screen, or as near as the screen's edge allows. */
export function followPoint(shown: ShownElement, point: ScreenPoint | undefined): Following {
  const { place, element } = shown;
  const { stick, margin, turn } = element.follow;
  if (!point || !Number.isFinite(point.x + point.y) || (point.isBehind && !stick))
    return { x: 0, y: 0, turn: 0, isInSight: false };

  const { frame } = shown.scene.placer;
  const middle = { x: middleOf(frame, 0), y: middleOf(frame, 1) };
  const angle = Math.atan2(point.y - middle.y || Number(point.x === middle.x), point.x - middle.x);
  const target = point.isBehind
    ? { x: middle.x + Math.cos(angle) * farAway, y: middle.y + Math.sin(angle) * farAway }
    : point;
  // Its own middle, from the middle of the screen.
  let x = target.x - middle.x + middleOf(place, 0) - place.outer.x;
  let y = target.y - middle.y + middleOf(place, 1) - place.outer.y;
  if (stick) {
    const room = shrink(frame, margin * place.scale);
    const longest = Math.max(place.width, place.height);
    /** How much of a distance it can go on an axis, and stay whole on the screen. */
    const shareOf = (distance: number, roomLength: number, length: number) =>
      Math.max(roomLength - (turn ? longest : length) * element.scale, 0) / 2 / (Math.abs(distance) || 1e-9);
    const share = Math.min(shareOf(x, room.width, place.width), shareOf(y, room.height, place.height), 1);
    x *= share;
    y *= share;
  }
  const at = { x: middle.x + x, y: middle.y + y };
  const own = shown.outerWarp.applyInverse(at);
  const isAway = Math.hypot(target.x - at.x, target.y - at.y) > 0.5;
  return {
    x: own.x - middleOf(place, 0),
    y: own.y - middleOf(place, 1),
    turn: turn && isAway ? Math.atan2(target.x - at.x, at.y - target.y) : 0,
    isInSight: true,
  };
}

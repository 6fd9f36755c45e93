import type { Item } from '../selection/selection';
import { accent } from '../styles/theme';
import type { Ink } from '../viewports/ink';
import type { Stroke } from '../viewports/types';
import type { Bodies } from './bodies';
import type { Hold } from './handles';
import { pathThrough } from './pen';
import type { StageView } from './stage-view';
import { apply, areaOf, boxAround, chain, cornersOf, frameOf, invert } from './transforms';
import type { Transform, Vec2 } from './types';

/** Lines of the grid are at least this many CSS pixels apart. */
const leastCell = 12;

export function drawOutline(ink: Ink, bodies: Bodies, item: Item, stroke: Stroke): void {
  if (bodies.bodyOf(item)?.outline === false) return;
  const line = bodies.lineOf(item);
  const frame = line ? undefined : bodies.frameOf(item);
  if (line) ink.stroke(pathThrough(line), stroke);
  if (frame) ink.stroke(pathThrough(cornersOf(frame), true), stroke);
}

export function drawHandles(ink: Ink, { shownFrame, handles, posed }: Hold): void {
  if (handles.length === 0) return;
  ink.stroke(pathThrough(cornersOf(shownFrame), true), { width: 1, dashed: posed.length > 1 });
  for (const { does, at, place } of handles) {
    if (does === 'turn') ink.stroke(pathThrough([apply(shownFrame, place), at]), { width: 1.5 });
    if (does === 'scale') ink.dot(at, { shape: 'square', size: 3.5, color: '#fff' });
    else ink.dot(at, does === 'turn' ? { size: 4.5, color: accent } : { shape: 'diamond', size: 2.5 });
  }
}

/** Shows what the player would see, while the view is elsewhere. */
export function drawGameFrame(ink: Ink, { gameFrame, zoom }: StageView): void {
  ink.stroke(pathThrough(cornersOf(gameFrame), true), { color: '#ffffffb0', width: 1.5, dashed: true });
  const [x, y] = apply(gameFrame, [0.5, 0]);
  ink.tag(x - 96, y - 15, `The game’s screen · ${Math.round(zoom * 100)}%`);
}

/** The snap grid of a space, or every second, fourth… line of it where they would crowd. */
export function drawGrid(ink: Ink, space: Transform, { width, height }: DOMRect, grid: number): void {
  const seen = boxAround(cornersOf(chain(invert(space), frameOf({ x: 0, y: 0, width, height }))));
  const cell = grid * Math.sqrt(Math.abs(areaOf(space)));
  const step = grid * 2 ** Math.max(Math.ceil(Math.log2(leastCell / cell)), 0);
  if (!seen || !((seen.width + seen.height) / step < 2000)) return;
  const path = new Path2D();
  const rule = (from: Vec2, to: Vec2) => path.addPath(pathThrough([apply(space, from), apply(space, to)]));
  const [right, bottom] = [seen.x + seen.width, seen.y + seen.height];
  for (let x = Math.ceil(seen.x / step) * step; x < right; x += step) rule([x, seen.y], [x, bottom]);
  for (let y = Math.ceil(seen.y / step) * step; y < bottom; y += step) rule([seen.x, y], [right, y]);
  ink.stroke(path, { color: '#ffffff1c', width: 1 });
}

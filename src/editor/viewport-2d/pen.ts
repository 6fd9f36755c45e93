import type { Container } from 'pixi.js';
import type { DotPlace, Ink } from '../viewports/ink';
import type { PointerDot, PointerDrag } from '../viewports/modes';
import type { Stroke } from '../viewports/types';
import type { Spot, StageView } from './stage-view';
import { apply, chain, cornersOf, frameOf, identity, pairOf } from './transforms';
import type { DotDrag, Pen, Pointer, Vec2 } from './types';

/** A dot as it was last drawn, for the pointer to find. */
export type DrawnDot = PointerDot<Spot> & DotPlace;

export function pathThrough(points: readonly Vec2[], isClosed = false): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  if (isClosed) path.closePath();
  return path;
}

/** Gives a tool's drag the pointer in that tool's coordinates. */
export function dragIn(drag: DotDrag, pointerOf: (spot: Spot) => Pointer): PointerDrag<Spot> {
  return {
    move: (spot) => drag.move(pointerOf(spot)),
    release: (spot) => drag.release(pointerOf(spot)),
    abort: () => drag.abort(),
  };
}

export interface Sheet {
  readonly ink: Ink;
  readonly view: StageView;
  /** Collects those that the pointer can take. */
  readonly dots: DrawnDot[];
}

/** A pen for one frame, in a container's coordinates. */
export function penFor({ ink, view, dots }: Sheet, container: Container): Pen {
  const space = view.toCanvas(container);
  const pointerOf = (spot: Spot) => view.pointerIn(container, spot);
  const outline = (points: readonly Vec2[], stroke?: Stroke) => ink.stroke(pathThrough(points, true), stroke);
  return {
    line(points, stroke) {
      const pixels = points.map((point) => apply(space, point));
      ink.stroke(pathThrough(pixels), stroke);
      const [from, to] = pixels.slice(-2);
      if (stroke?.arrow && from && to) ink.arrowhead(from, to, stroke);
    },
    ring(centre, radius, stroke) {
      const [x, y] = pairOf(centre);
      const at = (turn: number) => apply(space, [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
      const points = Array.from({ length: 64 }, (_, step) => at((step / 32) * Math.PI));
      outline(points, stroke);
    },
    box: (box, transform, stroke) => outline(cornersOf(chain(space, transform ?? identity, frameOf(box))), stroke),
    dot(at, dot = {}) {
      const { item, click, drag } = dot;
      const place = ink.dot(apply(space, at), dot);
      if (!place || !(item || click || drag)) return;
      dots.push({ ...dot, ...place, drag: drag && ((from) => dragIn(drag.call(dot, pointerOf(from)), pointerOf)) });
    },
    text: (at, text, color) => ink.tag(...apply(space, at), text, color),
  };
}

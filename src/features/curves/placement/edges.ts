import { origin, type Point } from '../shape/span';
import type { Track } from '../shape/track';

/** A short straight piece of a track. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
}

/** Saved fills rely on exactly these points. */
export function edgesOf({ spans, closed }: Track): Edge[] {
  const points = spans.flatMap((span) =>
    [0, 0.25, 0.5, 0.75].map((along) => {
      const point = origin();
      span.locate(along, point);
      return point;
    }),
  );
  const end = closed ? points[0] : spans.at(-1)?.to;
  return points.map((from, index) => ({ from, to: points[index + 1] ?? end ?? from }));
}

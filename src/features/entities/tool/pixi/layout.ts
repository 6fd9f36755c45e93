import type { Pointer, Viewport2d } from 'midplay/editor/viewport-2d';
import type { PointData } from 'pixi.js';
import type { StageEnsemble } from '../../pixi/ensemble';
import { pointOnStage, type StageEntry } from '../../pixi/stage-entry';
import { snapped } from '../drawing/dragging';
import type { Layout } from '../view';
import type { Sight } from './sight';

/** The tool's geometry on a PixiJS stage, in its pixels. */
export function createLayout(viewport: Viewport2d, ensemble: StageEnsemble, sight: Sight): Layout {
  const unit = ensemble.sprites.pixelsPerUnit;
  return {
    pointAdvice: 'Drag it',
    badgeSide: 1,
    pointUnder: ({ point: [x, y] }: Pointer) => ({ x, y }),
    between(from: PointData, to: PointData, share, bow = 0) {
      const runX = to.x - from.x;
      const runY = to.y - from.y;
      // Upwards, whichever way it runs, so that the lanes of wires in both directions lie side by side.
      const aside = (runX || runY) < 0 ? -bow : bow;
      return { x: from.x + runX * share + runY * aside, y: from.y + runY * share - runX * aside };
    },
    aimAt(item, from: PointData) {
      const gapTo = ({ x, y }: PointData) => Math.hypot(x - from.x, y - from.y);
      const [nearest] = (viewport.lineOf(item) ?? []).map(([x, y]) => ({ x, y })).sort((a, b) => gapTo(a) - gapTo(b));
      const box = nearest ? undefined : viewport.boundsOf(item);
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : nearest;
    },
    pointOf: (entry: StageEntry, stored) => pointOnStage(entry, stored, unit),
    dragPoint: ({ matrix, record: { scale } }: StageEntry, [, height]) => ({
      reach({ point }: Pointer) {
        const [x, y] = viewport.snapped(point);
        const own = matrix.applyInverse({ x, y });
        return [(own.x * scale[0]) / unit, height, (own.y * scale[2]) / unit];
      },
    }),
    ringOf(entry: StageEntry, radius) {
      const { tx, ty } = sight.matrixOf(entry);
      return {
        centre: { x: tx, y: ty },
        radius: radius * unit,
        // Between the handles that scale it, and on the right, so that its tag is outside the ring.
        handle: { x: tx + radius * unit * Math.cos(0.4), y: ty + radius * unit * Math.sin(0.4) },
        reach({ point: [x, y] }: Pointer) {
          const reached = Math.hypot(x - tx, y - ty);
          return (viewport.isSnapping ? snapped(reached, viewport.snap.grid) : reached) / unit;
        },
      };
    },
    strayOf({ id, matrix }: StageEntry) {
      const { tx, ty } = ensemble.actors.get(id)?.figure.pose ?? matrix;
      const isApart = Math.hypot(tx - matrix.tx, ty - matrix.ty) >= unit / 2;
      return isApart
        ? [
            { x: matrix.tx, y: matrix.ty },
            { x: tx, y: ty },
          ]
        : undefined;
    },
  };
}

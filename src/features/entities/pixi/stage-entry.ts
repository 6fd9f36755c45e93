import type { Vec3 } from 'midplay';
import type { Matrix, PointData } from 'pixi.js';
import type { Listed } from '../play/roster';

/** An entry, and where the level has it on the stage. */
export interface StageEntry extends Listed {
  /** From its own pixels to the stage's, with its parents' poses. Don't change it. */
  readonly matrix: Matrix;
  readonly height: number;
}

/** Where one of an entity's points is on the stage. Its own scale is left out, so that sizing a volume moves none. */
export function pointOnStage({ matrix, record: { scale } }: StageEntry, [x, , z]: Vec3, unit: number): PointData {
  const point = matrix.apply({ x: (x * unit) / scale[0], y: (z * unit) / scale[2] });
  return { x: point.x, y: point.y };
}

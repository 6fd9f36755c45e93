import { messageOf } from 'midplay';
import { isEqual } from 'midplay/json';
import type { Patch } from 'midplay/land';
import { type Matrix4, Vector3 } from 'three';
import type { FramedCurves } from '../framed';
import type { Curve, Rule } from '../kind';
import { stepsToMask, stepsToTrace } from '../placement/estimate';
import { cellSizeOf } from '../placement/fill';
import { Meter, maxSteps, refuseBeyondLimit } from '../placement/limit';
import { trackOf, whyNoPrefab } from '../placement/place';
import type { Track } from '../shape/track';
import { reachesInto, strayOf, widened } from '../surroundings/patch';
import type { Chunk } from './chunk';
import { cellsInTile } from './place-paint';

export interface PlanNeeds {
  readonly rule: Rule;
  readonly cell: number;
  /** From the paint's space to the scene's. */
  readonly matrix: Matrix4;
  /** What its noise graph takes at each spot. */
  readonly octaves: number;
  readonly framed: FramedCurves;
}

const stepsForEachChunk = 5000;
const stepsToUnpack = 1000;
const stepsForEachSpot = 20;

/** A scatter's settings at one moment, and what they come to for each chunk, judged without placing it. */
export class ScatterPlan {
  readonly rule: Rule;
  readonly cell: number;
  readonly matrix: Matrix4;
  readonly #octaves: number;
  readonly #curves = new Map<string, Curve>();

  constructor({ rule, cell, matrix, octaves, framed }: PlanNeeds) {
    this.rule = rule;
    this.cell = cell;
    this.matrix = matrix;
    this.#octaves = octaves;
    for (const { curve: id } of rule.keepClear) {
      const curve = framed.get(id);
      if (curve) this.#curves.set(id, curve);
    }
  }

  /** How many grid points away paint can affect a spot. */
  get reach(): number {
    const { fade = 0 } = this.rule;
    const shrink = this.matrix.clone().invert().getMaxScaleOnAxis();
    return 2 + ((fade + strayOf(this.rule)) * shrink * Math.SQRT2) / this.cell;
  }

  isLike({ rule, cell, matrix }: ScatterPlan): boolean {
    return cell === this.cell && matrix.equals(this.matrix) && isEqual(rule, this.rule);
  }

  /** All the ground that a chunk's spots may look at. */
  areaOf(chunk: Chunk): Patch {
    const { x, z } = new Vector3().setFromMatrixColumn(this.matrix, 1);
    // Raised paint in a scatter that leans may be anywhere above its grid.
    const isAnywhere = chunk.paint.sheets.length > 1 && Math.hypot(x, z) > 1e-6;
    return widened(chunk.patchIn(this.cell, this.matrix), isAnywhere ? Infinity : strayOf(this.rule));
  }

  curvesNear(chunk: Chunk): Rule['keepClear'] {
    if (this.#curves.size === 0) return [];
    const area = this.areaOf(chunk);
    return this.rule.keepClear.filter(({ curve: id, distance }) => {
      const curve = this.#curves.get(id);
      return curve && reachesInto(curve, distance, this.rule, area);
    });
  }

  trackOf(id: string): Track | undefined {
    const curve = this.#curves.get(id);
    return curve && trackOf(curve);
  }

  /** About how many spots the chunks' paint covers. It unpacks their tiles. */
  countOf(chunks: readonly Chunk[]): number {
    const points = chunks.reduce((sum, { measured }) => sum + measured.points, 0);
    return points * (this.cell / cellSizeOf(this.rule)) ** 2;
  }

  /** It goes by the number of tiles, and reads none. */
  stepsOf(chunks: readonly Chunk[]): number {
    const { byLayer, fade, clearOfRoads, clearOfRooms, clearOfProps } = this.rule;
    const spots = cellsInTile(this.cell, cellSizeOf(this.rule));
    return chunks.reduce((sum, chunk) => {
      const masking = stepsToMask(
        { keepClear: this.curvesNear(chunk), byLayer, fade, clearOfRoads, clearOfRooms, clearOfProps },
        this.#octaves,
      );
      return sum + stepsForEachChunk + chunk.tileCount * (stepsToUnpack + spots * (stepsForEachSpot + masking));
    }, 0);
  }

  /** With the curves that it keeps clear of. It is 0 for a scatter that is past its own limit, which takes no work. */
  stepsOfAll(chunks: readonly Chunk[]): number {
    const steps = this.#stepsWithCurves(chunks);
    return steps > maxSteps ? 0 : Math.ceil(steps);
  }

  /** Why none of it can be placed, if so. It traces the curves, each in up to `leeway` times its estimate. */
  whyNot(chunks: readonly Chunk[], leeway: number): string | undefined {
    const lack = whyNoPrefab(this.rule) ?? (this.rule.density === 0 ? 'The density is 0.' : undefined);
    if (lack) return lack;
    if (this.#stepsWithCurves(chunks) > maxSteps) return 'It would take too long to place. Lower its density.';
    try {
      refuseBeyondLimit(this.countOf(chunks));
      for (const curve of this.#curves.values()) trackOf(curve, new Meter(leeway * stepsToTrace(curve) + 20_000));
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  #stepsWithCurves(chunks: readonly Chunk[]): number {
    return [...this.#curves.values()].reduce((sum, curve) => sum + stepsToTrace(curve), this.stepsOf(chunks));
  }
}

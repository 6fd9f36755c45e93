import { dabWeight } from 'midplay/editor/viewport';
import { TileDraft } from 'midplay/land';
import { layerKeys, type Terrain } from '../kind';
import { clamp, type Grid, lerp, maxHeight } from '../shape/grid';
import { fullPaint, stepsPerCell } from '../shape/relief';

export const brushNames = ['raise', 'lower', 'smooth', 'flatten', 'paint', 'hole', 'erase'] as const;
export type BrushName = (typeof brushNames)[number];

export interface StrokeSettings {
  readonly brush: BrushName;
  /** In the terrain's units. */
  readonly radius: number;
  readonly strength: number;
  readonly falloff: number;
  /** The index of the layer to paint. */
  readonly layer: number;
  readonly erases: 'all' | 'sculpt' | 'paint' | 'holes';
  /** Does the opposite: lowers in place of raising, takes paint off, fills holes. */
  readonly isInverted: boolean;
}

export interface StrokeGround {
  readonly terrain: Terrain;
  readonly grid: Grid;
  baseAt(i: number, j: number): number;
}

/** A grid point under a dab, and how strongly the dab acts there. */
interface Touch {
  readonly i: number;
  readonly j: number;
  readonly weight: number;
}

/** How far one dab at full strength raises the ground, as a share of the radius. */
const risePerDab = 0.1;

/** Undefined if there are none, so that the record gains no empty field. */
function changesOf(draft: TileDraft | undefined) {
  const changes = draft?.changes() ?? {};
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** What one press of a brush makes of a terrain's tiles. It knows no pointer, and no time. */
export class Stroke {
  readonly #sculpt: TileDraft;
  readonly #holes: TileDraft;
  readonly #paint: readonly TileDraft[];
  /** The height that flattening makes for: that of the first dab. */
  #level: number | undefined;

  constructor(
    private readonly ground: StrokeGround,
    private readonly settings: StrokeSettings,
  ) {
    const { sculpt, holes, paint } = ground.terrain;
    this.#sculpt = new TileDraft(sculpt);
    this.#holes = new TileDraft(holes);
    this.#paint = layerKeys.map((key) => new TileDraft(paint[key]));
  }

  /** `pressure` is from 0 to 1. */
  dab(x: number, z: number, pressure: number): void {
    const { brush, radius, strength, isInverted } = this.settings;
    const { cell } = this.ground.grid;
    const touches = () => this.#touches(x / cell, z / cell, strength * pressure);
    if (brush === 'raise' || brush === 'lower') {
      const rise = radius * risePerDab * ((brush === 'raise') === isInverted ? -1 : 1);
      this.#reshape(touches(), ({ i, j, weight }) => this.#heightAt(i, j) + rise * weight);
    } else if (brush === 'smooth') this.#smooth(touches());
    else if (brush === 'flatten') this.#flatten(touches(), Math.round(x / cell), Math.round(z / cell));
    else if (brush === 'paint') this.#paintLayer(touches());
    else if (brush === 'hole') this.#setHoles(x, z, isInverted ? 0 : 1);
    else this.#erase(touches(), x, z);
  }

  /** The tiles that differ so far, to merge into the record. */
  changes() {
    const paint = Object.fromEntries(layerKeys.map((key, index) => [key, changesOf(this.#paint[index])]));
    const isPainted = Object.values(paint).some(Boolean);
    return { sculpt: changesOf(this.#sculpt), holes: changesOf(this.#holes), paint: isPainted ? paint : undefined };
  }

  /** About a place on the grid. */
  #touches(column: number, row: number, strength: number, falloff = this.settings.falloff): Touch[] {
    const { cell, half } = this.ground.grid;
    const reach = this.settings.radius / cell;
    const touches: Touch[] = [];
    for (let j = Math.max(Math.ceil(row - reach), -half); j <= Math.min(row + reach, half); j++) {
      for (let i = Math.max(Math.ceil(column - reach), -half); i <= Math.min(column + reach, half); i++) {
        const weight = strength * dabWeight(Math.sqrt((i - column) ** 2 + (j - row) ** 2), reach, falloff);
        if (weight > 0) touches.push({ i, j, weight });
      }
    }
    return touches;
  }

  #unsculptedAt(i: number, j: number): number {
    return this.ground.baseAt(i, j) * this.ground.terrain.height;
  }

  #heightAt(i: number, j: number): number {
    return this.#unsculptedAt(i, j) + (this.#sculpt.at(i, j) * this.ground.grid.cell) / stepsPerCell;
  }

  /** Every new height is worked out before any is set, so the order of the points doesn't show. */
  #reshape(touches: readonly Touch[], heightOf: (touch: Touch) => number): void {
    const heights = touches.map(heightOf);
    touches.forEach(({ i, j }, index) => {
      const sculpted = clamp(heights[index] ?? 0, -maxHeight, maxHeight) - this.#unsculptedAt(i, j);
      this.#sculpt.set(i, j, clamp((sculpted * stepsPerCell) / this.ground.grid.cell, -(2 ** 30), 2 ** 30));
    });
  }

  /** A large brush looks further too, or it would smooth only the finest bumps. */
  #smooth(touches: readonly Touch[]): void {
    const far = Math.ceil(this.settings.radius / this.ground.grid.cell / 5);
    const around = (i: number, j: number, by: number) =>
      this.#heightAt(i - by, j) + this.#heightAt(i + by, j) + this.#heightAt(i, j - by) + this.#heightAt(i, j + by);
    this.#reshape(touches, ({ i, j, weight }) => {
      const own = this.#heightAt(i, j);
      return lerp(own, (around(i, j, 1) + around(i, j, far) + 2 * own) / 10, weight);
    });
  }

  #flatten(touches: readonly Touch[], column: number, row: number): void {
    const level = this.#level ?? this.#heightAt(column, row);
    this.#level = level;
    this.#reshape(touches, ({ i, j, weight }) => lerp(this.#heightAt(i, j), level, weight));
  }

  #paintLayer(touches: readonly Touch[]): void {
    const { layer, isInverted } = this.settings;
    this.#paint.forEach((draft, index) => {
      if (index === layer) this.#fade(draft, touches, isInverted ? 0 : fullPaint);
      else if (!isInverted) this.#fade(draft, touches, 0);
    });
  }

  /** The last of it goes at once, since fading alone would never get there. */
  #fade(draft: TileDraft, touches: readonly Touch[], to: number): void {
    for (const { i, j, weight } of touches) {
      const from = draft.at(i, j);
      const left = Math.max(Math.abs(to - from) * (1 - weight) - fullPaint * 0.02 * weight, 0);
      if (from !== to) draft.set(i, j, to + Math.sign(from - to) * left);
    }
  }

  /** A cell goes by its middle. */
  #setHoles(x: number, z: number, value: number): void {
    const { cell } = this.ground.grid;
    for (const { i, j } of this.#touches(x / cell - 0.5, z / cell - 0.5, 1, 0)) {
      if (this.#holes.at(i, j) !== value) this.#holes.set(i, j, value);
    }
  }

  #erase(touches: readonly Touch[], x: number, z: number): void {
    const erases = (what: StrokeSettings['erases']) => ['all', what].includes(this.settings.erases);
    if (erases('sculpt')) this.#fade(this.#sculpt, touches, 0);
    if (erases('paint')) for (const draft of this.#paint) this.#fade(draft, touches, 0);
    if (erases('holes')) this.#setHoles(x, z, 0);
  }
}

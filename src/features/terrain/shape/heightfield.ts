import { type GridBox, layerCount } from 'midplay/land';
import type { Base } from './base';
import { heightInCell } from './grid';
import { PointCache } from './point-cache';
import type { Relief } from './relief';

/** A terrain's shape, worked out on this thread for just the points that are asked for. */
export class Heightfield {
  readonly #bases = new PointCache((i, j) => this.#base.at(i, j));
  readonly #heights = new PointCache((i, j) => this.relief.heightAt(i, j, this.baseAt(i, j)));
  readonly #layers = new Float32Array(layerCount);
  #base: Base;

  /** The base's value at a grid point. */
  readonly baseAt = this.#bases.at;
  readonly pointAt = this.#heights.at;

  constructor(
    readonly relief: Relief,
    base: Base,
  ) {
    this.#base = base;
  }

  get base(): Base {
    return this.#base;
  }

  set base(base: Base) {
    this.#base = base;
    this.#bases.forget();
    this.#heights.forget();
  }

  /** Call when the relief has changed in a box. */
  forget(box: GridBox): void {
    this.#heights.forget(box);
  }

  heightAt(x: number, z: number): number | undefined {
    return this.#inCell(x, z, this.#heightInCell);
  }

  /** Across holes too. */
  groundAt(x: number, z: number): number | undefined {
    return this.#inCell(x, z, (i, j, u, v) => heightInCell(this.pointAt, i, j, u, v));
  }

  naturalHeightAt(x: number, z: number): number | undefined {
    const naturalAt = (i: number, j: number) => this.relief.naturalAt(i, j, this.baseAt(i, j));
    return this.#inCell(x, z, (i, j, u, v) => heightInCell(naturalAt, i, j, u, v));
  }

  layerAt(layer: number, x: number, z: number): number {
    const shareAt = (i: number, j: number) => this.relief.layersAt(i, j, this.#layers)[layer - 1] ?? 0;
    return this.#inCell(x, z, (i, j, u, v) => heightInCell(shareAt, i, j, u, v)) ?? 0;
  }

  readonly #heightInCell = (i: number, j: number, u: number, v: number): number | undefined =>
    this.relief.holes.at(i, j) ? undefined : heightInCell(this.pointAt, i, j, u, v);

  /** Reads the cell that a place is in, with how far across and down it the place is. */
  #inCell(x: number, z: number, read: (i: number, j: number, u: number, v: number) => number | undefined) {
    const { cell, half } = this.relief.grid;
    const across = x / cell;
    const down = z / cell;
    const edge = half + 1e-9;
    if (!(Math.abs(across) <= edge && Math.abs(down) <= edge)) return undefined;
    const i = Math.max(Math.min(Math.floor(across), half - 1), -half);
    const j = Math.max(Math.min(Math.floor(down), half - 1), -half);
    return read(i, j, across - i, down - j);
  }
}

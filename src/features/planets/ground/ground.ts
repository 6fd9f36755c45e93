import { isEqual } from 'midplay/json';
import { type Camera, MathUtils } from 'three';
import { vertexCountOf } from '../chunks/build';
import type { ChunkMesh } from './chunk-mesh';
import { ChunkSet, type Workers } from './chunk-set';
import { Demands, type Plan } from './demands';
import { type Division, evenCells } from './detail';
import type { Relief } from './relief';
import type { Viewpoint } from './viewpoint';

export interface GroundNeeds extends Workers {
  /** The chunks make a whole globe, with so many cells along each side. */
  show(chunks: readonly ChunkMesh[], cells: number): void;
  /** It shows other chunks, or has settled. */
  onChange(): void;
  onFault(error?: unknown): void;
}

/** The most work for the first pass after an edit, in octaves: a few frames' worth. */
const quickWork = 6e6;
/** What making a vertex and handing it to three.js takes. */
const vertexWork = 100;
/** Chunks that are kept for a camera that turns back. */
const spareChunks = 48;
/** A plan that leaves room for this many more chunks wasn't cut short, since no split takes so many others with it. */
const ampleRoom = 200;
const standInCells = 24;

/**
 * Keeps a planet's chunks in step with its relief and with the cameras. A new relief is built out of sight in passes,
 * coarse first, and each pass takes the place of the last only when it is whole.
 */
export class Ground {
  /** Whether it shows all that the cameras ask for. */
  isSettled = false;
  readonly #demands: Demands;
  #plan: Plan;
  /** The most chunks that it may hold. */
  #allowance = 0;
  #shown: ChunkSet;
  #cut: readonly ChunkMesh[] = [];
  #next: ChunkSet | undefined;
  #isWorking = false;
  #isDisposed = false;

  /** It shows `relief`, which has no graph, at once. */
  constructor(
    private readonly needs: GroundNeeds,
    private relief: Relief,
    private division: Division,
  ) {
    this.#demands = new Demands(relief, division);
    this.#plan = this.#demands.plan(0);
    this.#shown = ChunkSet.level(relief, standInCells);
    this.#show();
    this.#wake();
  }

  /** How far above it the nearest camera is, in radii. */
  get clearance(): number {
    return this.#demands.clearance;
  }

  /** How many it holds once it has settled, without those that are spare. */
  get chunks(): number {
    return this.#plan.places.length;
  }

  get chunkVertices(): number {
    return vertexCountOf(this.division.cells);
  }

  set(relief: Relief, division: Division): void {
    const isSame = relief.equals(this.relief);
    if (isSame && isEqual(division, this.division)) return;
    if (!isSame) this.relief = relief;
    this.division = division;
    this.#demands.reshape(this.relief, division);
    this.#replan();
    this.#wake();
  }

  see(camera: Camera, viewpoint: Viewpoint): void {
    if (this.#demands.see(camera, viewpoint)) this.#replan();
  }

  allow(chunks: number): void {
    const before = this.#allowance;
    this.#allowance = chunks;
    if (chunks !== before && Math.min(chunks, before) < this.chunks + ampleRoom) this.#replan();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#shown.dispose();
    this.#next?.dispose();
  }

  #replan(): void {
    const before = this.#plan.splits;
    this.#plan = this.#demands.plan(this.#allowance);
    const { splits } = this.#plan;
    if (splits.size !== before.size || [...splits.keys()].some((key) => !before.has(key))) this.#wake();
  }

  #wake(): void {
    this.isSettled = false;
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    try {
      // After the rest of this update or this draw, which may change more.
      await Promise.resolve();
      while (!this.#isDisposed && !this.isSettled) await this.#step();
      if (!this.#isDisposed) this.needs.onFault();
    } catch (error) {
      if (!this.#isDisposed) this.needs.onFault(error);
    }
    this.#isWorking = false;
  }

  async #step(): Promise<void> {
    if (!this.#isFinal()) await this.#pass();
    else {
      const waiting = this.#waiting();
      if (waiting.length > 0) await this.#shown.build(waiting, this.needs);
    }
    const hasChanged = this.#show();
    this.isSettled = this.#isFinal() && this.#waiting().length === 0;
    if (hasChanged || this.isSettled) this.needs.onChange();
  }

  #isFinal(): boolean {
    return this.#shown.relief === this.relief && this.#shown.cells === this.division.cells;
  }

  #waiting(set = this.#shown, { places } = this.#plan) {
    return places.filter((place) => !set.has(place));
  }

  /** A first pass is always finished, or a quick drag would never show anything. A finer one gives way to an edit. */
  async #pass(): Promise<void> {
    const { relief, division } = this;
    const plan = this.#plan;
    const isFirst = this.#shown.relief !== relief;
    const quickCells = Math.sqrt(quickWork / (relief.work + vertexWork) / plan.places.length);
    const cells = Math.min(evenCells(isFirst ? Math.max(quickCells, 4) : this.#shown.cells * 4), division.cells);
    const next = new ChunkSet(relief, cells);
    this.#next = next;
    for (let waiting = plan.places; waiting.length > 0; waiting = this.#waiting(next, plan)) {
      await next.build(waiting, this.needs);
      if (!isFirst && (relief !== this.relief || division !== this.division)) return next.dispose();
    }
    this.#shown.dispose();
    this.#shown = next;
  }

  /** Returns whether that changes what is drawn. */
  #show(): boolean {
    const { splits, places } = this.#plan;
    const shown = this.#shown;
    const before = this.#cut;
    const cut = shown.cut(splits);
    shown.trim(places, MathUtils.clamp(this.#allowance - places.length, 0, spareChunks));
    if (cut.length === before.length && cut.every((chunk, at) => chunk === before[at])) return false;
    this.#cut = cut;
    this.needs.show(cut, shown.cells);
    return true;
  }
}

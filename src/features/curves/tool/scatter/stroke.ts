import type { Gesture, Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { type BrushStroke, dabWeight } from 'midplay/editor/viewport';
import { type Matrix4, type Ray, Vector3 } from 'three';
import { type Scatter, scatterKind } from '../../scatter/kind';
import { riseOf } from '../../scatter/paint';
import { PaintDraft } from './paint-draft';
import type { SurfaceSort, Surfaces } from './surfaces';

export interface StrokeNeeds {
  readonly tool: ToolContext;
  readonly surfaces: Surfaces;
  readonly sort: SurfaceSort;
  readonly id: string;
  /** As the stroke found it. */
  readonly scatter: Scatter;
  /** From the paint's space to the world. */
  readonly toWorld: Matrix4;
  readonly brush: { readonly radius: number; readonly falloff: number; readonly strength: number };
  readonly erases: boolean;
  /** Makes the record ready for the paint, as by adding it. */
  prepare(tx: Transaction): void;
  onEnd(isKept: boolean): void;
}

interface GridPoint {
  readonly i: number;
  readonly j: number;
  /** Of the surface beside it. */
  readonly height: number;
}

/** One press of the scatter brush. It keeps to the sort of surface that it began on. */
export class ScatterStroke implements BrushStroke {
  readonly #gesture: Gesture;
  readonly #draft: PaintDraft;
  readonly #fromWorld: Matrix4;
  /** In grid points. */
  readonly #radius: number;
  /** The heights that rays have found, by grid point. */
  readonly #heights = new Map<string, number>();

  constructor(private readonly needs: StrokeNeeds) {
    const { tool, scatter, toWorld, brush, erases } = needs;
    this.#gesture = tool.begin(erases ? 'Erase scatter' : 'Paint scatter');
    this.#draft = new PaintDraft(scatter, erases);
    this.#fromWorld = toWorld.clone().invert();
    this.#radius = brush.radius / toWorld.getMaxScaleOnAxis() / scatter.cell;
  }

  pointOn(ray: Ray): Vector3 | undefined {
    return this.needs.surfaces.pointOn(this.needs.sort, ray);
  }

  dab(at: Vector3, pressure: number): void {
    const { scatter, brush, sort } = this.needs;
    const { x, y, z } = at.clone().applyMatrix4(this.#fromWorld);
    const centre = { i: x / scatter.cell, j: z / scatter.cell, height: y };
    const weightAt = (i: number, j: number) =>
      dabWeight(Math.hypot(i - centre.i, j - centre.j), this.#radius, brush.falloff) * brush.strength * pressure;
    if (sort === 'ground') this.#dabGround(centre, weightAt);
    else this.#spreadFrom(centre, weightAt);
  }

  show(): void {
    const changes = this.#draft.changes();
    if (!changes) return;
    this.#gesture.preview((tx) => {
      this.needs.prepare(tx);
      tx.change(scatterKind, this.needs.id, changes);
    });
  }

  finish(): void {
    const { tool, erases, sort, id, onEnd } = this.needs;
    this.#gesture.commit();
    if (this.#draft.hasOverflowed) tool.notify('One scatter can cover four floors above the ground. Start a new one.');
    else if (!erases && sort !== 'ground' && this.#heights.size === 0)
      tool.notify('That is too small or too steep to paint on.');
    onEnd(!!tool.document.get(scatterKind, id));
  }

  cancel(): void {
    this.#gesture.cancel();
    this.needs.onEnd(false);
  }

  #dabGround(centre: GridPoint, weightAt: (i: number, j: number) => number): void {
    const radius = this.#radius;
    for (let j = Math.ceil(centre.j - radius); j <= centre.j + radius; j++) {
      for (let i = Math.ceil(centre.i - radius); i <= centre.i + radius; i++) {
        const weight = weightAt(i, j);
        if (weight > 0) this.#draft.dabGround(i, j, weight);
      }
    }
  }

  /** Walks from point to point, so that paint climbs a roof or a stair, and never drops to the floor below. */
  #spreadFrom(centre: GridPoint, weightAt: (i: number, j: number) => number): void {
    const queue = [0, 1].flatMap((down) =>
      [0, 1].map((across) => ({ ...centre, i: Math.floor(centre.i) + across, j: Math.floor(centre.j) + down })),
    );
    const painted = new Set<string>();
    for (const point of queue) {
      const { i, j } = point;
      const key = `${i},${j}`;
      const weight = painted.has(key) ? 0 : weightAt(i, j);
      const height = weight > 0 ? this.#heightAt(key, point) : undefined;
      if (height === undefined) continue;
      painted.add(key);
      this.#draft.dabRaised(i, j, weight, height, this.needs.sort === 'placed');
      queue.push({ i: i - 1, j, height }, { i: i + 1, j, height }, { i, j: j - 1, height }, { i, j: j + 1, height });
    }
  }

  /** The surface at a grid point, if it carries on from the height beside it. */
  #heightAt(key: string, { i, j, height: beside }: GridPoint): number | undefined {
    const { surfaces, sort, scatter, toWorld } = this.needs;
    const rise = riseOf(scatter.cell);
    const carriesOn = (height: number | undefined): height is number =>
      height !== undefined && Math.abs(height - beside) <= rise;
    const known = this.#heights.get(key);
    if (carriesOn(known)) return known;
    const from = new Vector3(i * scatter.cell, beside + rise, j * scatter.cell).applyMatrix4(toWorld);
    const height = surfaces.below(sort, from)?.applyMatrix4(this.#fromWorld).y;
    if (!carriesOn(height)) return undefined;
    this.#heights.set(key, height);
    return height;
  }
}

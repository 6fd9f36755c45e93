import type { Space, Viewport } from 'midplay/editor/viewport';
import type { Ray } from 'three';

/** The level plane on which a room goes when it isn't at a door. */
export class WorkPlane {
  hidesAbove = false;
  #height = 0;
  #isChosen = false;

  constructor(
    private readonly viewport: Viewport,
    private readonly space: Space,
  ) {}

  get height(): number {
    return this.#height;
  }

  set height(height: number) {
    this.#height = height;
    this.#isChosen = true;
  }

  /** Starts afresh, at the lowest of a level's floors. */
  reset(floors: readonly number[]): void {
    this.#height = floors.length ? floors.reduce((lowest, floor) => Math.min(lowest, floor)) : 0;
    this.#isChosen = this.hidesAbove = false;
  }

  /** The height at which a floor `slab` thick lies on the ground under a world ray, rounded up to a tenth. */
  groundUnder(ray: Ray, slab: number): number | undefined {
    const point = this.viewport.groundAt(ray, () => false);
    if (!point) return undefined;
    // With nothing there, the ground is an imagined plane that can't show through a floor.
    const lift = this.viewport.raycast(ray) ? slab : 0;
    return Math.ceil((this.space.fromWorld(point)[1] + lift) * 10 - 1e-3) / 10 + 0;
  }

  /** Keeps to the ground, unless the designer has chosen a height. */
  followGround(ray: Ray, slab: number): void {
    if (!this.#isChosen) this.#height = this.groundUnder(ray, slab) ?? this.#height;
  }
}

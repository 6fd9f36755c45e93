import type { Space, Viewport } from 'midplay/editor/viewport';
import type { Ray } from 'three';
import type { MeasuredRoom } from '../kit/measure';
import type { Ground } from './ground';

/** The height at which a floor `slab` thick lies on the ground, rounded up to a tenth. */
export const floorOn = (ground: number, slab: number): number => Math.ceil((ground + slab) * 10 - 1e-3) / 10 + 0;

/** How thick a floor lies below a prefab's pivot. More than an eighth of its height or its width is a cellar. */
export function slabOf({ alone, footprint }: MeasuredRoom): number {
  const { min, max } = alone.bounds;
  return min.y < 0 && -min.y <= Math.max(max.y - min.y, footprint?.tiling.size ?? 0) / 8 ? -min.y : 0;
}

/** The level plane on which a room goes when it isn't at a door, once a height is chosen or where there is no ground. */
export class WorkPlane {
  hidesAbove = false;
  /** Whether a free room stands on the ground instead. It does until the designer chooses a height. */
  followsGround = true;
  #height = 0;

  constructor(
    private readonly viewport: Viewport,
    private readonly space: Space,
    private readonly ground: Ground,
  ) {}

  get height(): number {
    return this.#height;
  }

  set height(height: number) {
    this.#height = height;
    this.followsGround = false;
  }

  /** Starts afresh, at the lowest of a level's floors. */
  reset(floors: readonly number[]): void {
    this.#height = floors.length ? floors.reduce((lowest, floor) => Math.min(lowest, floor)) : 0;
    this.followsGround = true;
    this.hidesAbove = false;
  }

  /** Moves it without that counting as the designer's choice. */
  suggest(height: number): void {
    if (this.followsGround) this.#height = height;
  }

  /** The height at which a floor `slab` thick lies on the ground under a world ray. */
  groundUnder(ray: Ray, slab: number): number | undefined {
    const drawn = this.ground.pointOn(ray);
    if (drawn) return floorOn(drawn[1], slab);
    // An imagined plane can't show through a floor.
    const imagined = this.viewport.groundAt(ray, () => false);
    return imagined && floorOn(this.space.fromWorld(imagined)[1], 0);
  }
}

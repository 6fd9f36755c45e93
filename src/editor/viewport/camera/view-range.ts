import { MathUtils } from 'three';
import type { FlyCamera } from './fly-camera';
import { type AnyFog, depthOf } from './fog';

/**
 * How near and how far the editor's camera sees. It starts with the game's planes and fog, so that opening changes
 * nothing, and leaves them behind as it moves off.
 */
export class ViewRange {
  /** From 0, as the game sees, to 1. */
  #freedom = 0;
  #choice?: boolean;

  /** How much of the fog is gone, from 0 to 1. */
  get clearness(): number {
    return this.#choice === false ? 0 : this.#freedom;
  }

  get seesThroughFog(): boolean {
    return this.clearness > 0;
  }

  set seesThroughFog(sees: boolean) {
    this.#choice = sees;
    if (sees) this.#freedom = 1;
  }

  /** A choice to keep the fog outlasts this. */
  reset(): void {
    this.#freedom = 0;
  }

  /** The planes for where the camera is now. */
  planesOf(fly: FlyCamera, fog: AnyFog | undefined): { near: number; far: number } {
    const { source, camera, focus, strayed, isDeep } = fly;
    const gameRange = Math.min(source.far, fog ? depthOf(fog) : Infinity);
    if (strayed > 0) this.#freedom = MathUtils.clamp(strayed / (gameRange / 20), this.#freedom, 1);

    if (isDeep) this.#freedom = 1;

    if (fly.isFlat && isDeep) {
      // It sees some way behind the lens, where sloping ground passes. Zooming in then cuts through hills and roofs.
      const height = Math.abs(fly.heightAt(0));
      const far = Math.max(Math.min(source.far * 20, 10_000), height * 20, strayed * 2);
      return { near: Math.min(source.near, 0) - height * 2, far };
    }
    if (fly.isFlat) {
      // Depth is linear here, so the range grows only with the view. Zoomed out, sloping ground passes behind the lens.
      const more = Math.max(fly.heightAt(0) * 20, strayed * 2, source.far) * this.#freedom;
      return { near: source.near - Math.max(fly.widened, 0) * 4, far: source.far + more };
    }
    // With perspective, a distant far plane costs next to no precision. The near plane decides that, so it backs off
    // high above the level, and comes in for a close look.
    const distance = focus?.distanceTo(camera.position);
    // An orthographic game's near plane may be at the lens, or behind it.
    const usual = source.near > 0 ? source.near : 0.1;
    const near =
      distance === undefined
        ? usual
        : MathUtils.clamp(usual, Math.min(distance, fly.risen) / 500, Math.max(distance / 10, usual / 100));
    return { near, far: Math.max(source.far * 1000 ** this.#freedom, strayed * 10) };
  }
}

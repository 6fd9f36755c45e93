import { Ray, Vector3 } from 'three';
import type { PlacedEntry } from '../../scene/placed-entry';
import type { SceneToolState } from './state';

/** Rays in a frame. The rest keep their last answer, so a crowd takes some frames to catch up with the camera. */
const mostRays = 24;

/** Tells which entities are behind a room's wall or a prop, so that they can be drawn faintly. */
export class Cover {
  readonly #covered = new WeakSet<object>();
  #next = 0;

  constructor(private readonly state: SceneToolState) {}

  has(entry: object): boolean {
    return this.#covered.has(entry);
  }

  /** Call it once a frame, with those that are drawn. */
  update(entries: readonly PlacedEntry[]): void {
    const eye = this.state.viewport.camera.getWorldPosition(new Vector3());
    for (let left = Math.min(mostRays, entries.length); left > 0; left--) {
      const entry = entries[this.#next++ % entries.length];
      if (entry) this.#covered[this.#isBehind(entry, eye) ? 'add' : 'delete'](entry);
    }
  }

  #isBehind(entry: PlacedEntry, eye: Vector3): boolean {
    const { ensemble, sight } = this.state;
    const toIcon = sight.anchorOf(entry).sub(eye);
    const distance = toIcon.length();
    const hit = ensemble.placements.pick(new Ray(eye, toIcon.normalize()), { isSolid: true });
    // One that stands on a floor, or hangs on a wall, isn't behind that.
    return hit !== undefined && hit.distance < distance - 0.5;
  }
}

import type { ToolContext } from 'midplay/editor/shell';
import type { Pointer, Viewport } from 'midplay/editor/viewport';
import type { Model } from 'midplay/world';
import { Frustum, Matrix4, type Ray, Raycaster, Sphere, Vector3 } from 'three';
import type { DeclaredType } from '../../declared-types';
import type { SceneEnsemble } from '../../scene/ensemble';
import type { PlacedEntry } from '../../scene/placed-entry';
import { iconReach, mostShown } from '../state';

export interface Hit {
  readonly entry: PlacedEntry;
  readonly distance: number;
}

/** Which entities are in view, and which is under the pointer. */
export class Sight {
  /** Round each entity, in the scene's space. */
  readonly #spheres = new Map<string, Sphere>();
  readonly #seenFrom = new Matrix4();
  #nearest: PlacedEntry[] | undefined;
  /** Those whose icons were last drawn. */
  drawn: readonly PlacedEntry[] = [];
  countInView = 0;

  constructor(
    private readonly tool: ToolContext,
    private readonly viewport: Viewport,
    private readonly ensemble: SceneEnsemble,
  ) {
    this.#measure(ensemble.roster.all().map(({ id }) => id));
    tool.onDispose(ensemble.events.on('roster', (ids) => this.#measure(ids)));
  }

  /** From the scene's space to the world. */
  get toWorld(): Matrix4 {
    return this.ensemble.placements.root.matrixWorld;
  }

  modelOf(type: DeclaredType | undefined): Model | undefined {
    const { prefabs } = this.ensemble.placements;
    const prefab = type?.given.prefab;
    return prefab === undefined ? undefined : (prefabs.get(prefab) ?? prefabs.placeholder);
  }

  /** In the world: where its record has it, or during Play where the game has. */
  matrixOf({ id, matrix }: PlacedEntry): Matrix4 {
    const live = this.tool.isPlaying ? this.ensemble.actors.get(id)?.figure.pose : undefined;
    return this.toWorld.clone().multiply(live ?? matrix);
  }

  /** Where its icon is in the world: above its model, if it has one, which the icon would otherwise hide. */
  anchorOf(entry: PlacedEntry): Vector3 {
    const bounds = this.modelOf(entry.type)?.bounds;
    const local = bounds ? bounds.getCenter(new Vector3()).setY(bounds.max.y) : new Vector3();
    return local.applyMatrix4(this.matrixOf(entry)).addScaledVector(this.viewport.up, bounds ? 0.45 : 0);
  }

  /** Those in view that are nearest to the camera, furthest first. It looks again only after a change. */
  nearest(): readonly PlacedEntry[] {
    const { camera } = this.viewport;
    const toCamera = camera.matrixWorldInverse.clone().multiply(this.toWorld);
    const seenFrom = camera.projectionMatrix.clone().multiply(toCamera);
    if (this.#nearest && seenFrom.equals(this.#seenFrom)) return this.#nearest;
    this.#seenFrom.copy(seenFrom);
    // Only the sides, since renderers differ in how they store depth.
    const sides = new Frustum().setFromProjectionMatrix(seenFrom).planes.slice(0, 4);
    const eye = new Vector3().setFromMatrixPosition(toCamera.invert());
    const found: { id: string; distance: number }[] = [];
    const trim = () => found.sort((a, b) => a.distance - b.distance).splice(mostShown)[0]?.distance;
    let limit = Infinity;
    this.countInView = 0;
    for (const [id, { center, radius }] of this.#spheres) {
      if (sides.some((side) => side.distanceToPoint(center) < -radius)) continue;
      this.countInView++;
      const distance = center.distanceTo(eye) - radius;
      if (distance < limit && found.push({ id, distance }) > mostShown * 2) limit = trim() ?? limit;
    }
    trim();
    this.#nearest = found.reverse().flatMap(({ id }) => this.ensemble.roster.get(id) ?? []);
    return this.#nearest;
  }

  /** The entity with a record of its own whose icon or model is under the pointer. */
  entryUnder({ ray }: Pointer, accepts: (entry: PlacedEntry) => boolean): PlacedEntry | undefined {
    return this.pickAny(ray, (entry) => this.ensemble.roster.own.has(entry.id) && accepts(entry))?.entry;
  }

  /** The first on a world ray, among those inside prefabs too. */
  pickAny(ray: Ray, accepts: (entry: PlacedEntry) => boolean): Hit | undefined {
    const isWanted = (entry: PlacedEntry) => !this.tool.selection.isHidden(entry.owner) && accepts(entry);
    const entry = this.drawn.findLast((each) => isWanted(each) && this.#isIconOn(each, ray));
    return entry ? { entry, distance: 0 } : this.#modelOn(ray, isWanted);
  }

  #isIconOn(entry: PlacedEntry, ray: Ray): boolean {
    const anchor = this.anchorOf(entry);
    const [a, b] = [anchor, ray.closestPointToPoint(anchor, new Vector3())].map((point) =>
      this.viewport.project(point),
    );
    return a !== undefined && b !== undefined && Math.hypot(a[0] - b[0], a[1] - b[1]) <= iconReach;
  }

  #modelOn(ray: Ray, accepts: (entry: PlacedEntry) => boolean): Hit | undefined {
    const local = ray.clone().applyMatrix4(this.toWorld.clone().invert());
    const raycaster = Object.assign(new Raycaster(ray.origin, ray.direction), { camera: this.viewport.camera });
    raycaster.layers.mask = this.viewport.camera.layers.mask;
    raycaster.params.Line.threshold = 0.05;
    raycaster.params.Points.threshold = 0.05;
    const sphere = new Sphere();
    let nearest: Hit | undefined;
    for (const { entry, figure } of this.ensemble.actors.values()) {
      const { model, made, pose } = figure;
      if (!model || !made?.visible) continue;
      if (!local.intersectsSphere(model.bounds.getBoundingSphere(sphere).applyMatrix4(pose)) || !accepts(entry))
        continue;
      const distance = raycaster.intersectObject(made)[0]?.distance ?? Infinity;
      if (distance < (nearest?.distance ?? Infinity)) nearest = { entry, distance };
    }
    return nearest;
  }

  #measure(ids: Iterable<string>): void {
    this.#nearest = undefined;
    for (const id of ids) {
      const entry = this.ensemble.roster.get(id);
      if (!entry) this.#spheres.delete(id);
      else this.#spheres.set(id, new Sphere(new Vector3(), 1).applyMatrix4(entry.matrix));
    }
  }
}

import type { Contents, PlacedBy, Volume } from 'midplay/world';
import type { Box3, Matrix4 } from 'three';
import { type Solids, solidsOf, volumeSolids } from './shapes/solids';

/** An instance or a volume, with the colliders that it would have. */
export class Thing {
  #bounds: Box3 | undefined;

  constructor(
    /** Tells its source from every other. */
    readonly key: string,
    readonly source: PlacedBy,
    readonly solids: Solids,
    /** In the world, like `bounds`. */
    readonly matrix: Matrix4,
    /** Its prefab's id, or its volume. */
    private readonly of: string | Volume,
  ) {}

  get bounds(): Box3 {
    this.#bounds ??= this.solids.bounds.clone().applyMatrix4(this.matrix);
    return this.#bounds;
  }

  get volume(): Volume | undefined {
    return typeof this.of === 'string' ? undefined : this.of;
  }

  /** What a message calls it. */
  get title(): string {
    return typeof this.of === 'string' ? `The collider of "${this.of}"` : 'The sensor of a volume';
  }
}

export const keyOf = ({ kind, id, part }: PlacedBy): string => JSON.stringify([kind.name, id, part]);

/** Those of a source that have any collider. */
export function thingsOf(contents: Contents, source: PlacedBy): Thing[] {
  const key = keyOf(source);
  const instances = contents
    .instancesOf(source)
    .map(({ prefab, model, matrix }) => new Thing(key, source, solidsOf(model), matrix, prefab));
  const volumes = contents
    .volumesOf(source)
    .map((volume) => new Thing(key, source, volumeSolids[volume.shape](), volume.matrix, volume));
  return instances.concat(volumes).filter(({ solids }) => solids.list.length > 0);
}

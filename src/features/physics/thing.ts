import type { Contents, PlacedBy, SolidMesh, Volume } from 'midplay/world';
import type { Box3, Matrix4 } from 'three';
import { type Solids, solidsOf, solidsOfMesh, volumeSolids } from './shapes/solids';

/** An instance, a mesh or a volume, with the colliders that it would have. */
export class Thing {
  #bounds: Box3 | undefined;

  constructor(
    /** Tells its source from every other. */
    readonly key: string,
    readonly source: PlacedBy,
    readonly solids: Solids,
    /** In the world, like `bounds`. */
    readonly matrix: Matrix4,
    /** Its prefab's id, or its mesh, or its volume. */
    private readonly of: string | SolidMesh | Volume,
  ) {}

  get bounds(): Box3 {
    this.#bounds ??= this.solids.bounds.clone().applyMatrix4(this.matrix);
    return this.#bounds;
  }

  get volume(): Volume | undefined {
    return typeof this.of !== 'string' && 'shape' in this.of ? this.of : undefined;
  }

  get mesh(): SolidMesh | undefined {
    return typeof this.of !== 'string' && 'make' in this.of ? this.of : undefined;
  }

  /** What a message calls it. */
  get title(): string {
    if (typeof this.of === 'string') return `The collider of "${this.of}"`;
    return this.mesh ? `The collider of ${this.mesh.name}` : 'The sensor of a volume';
  }
}

export const keyOf = ({ kind, id, part, piece }: PlacedBy): string => JSON.stringify([kind.name, id, part, piece]);

/** Those of a source that have any collider. */
export function thingsOf(contents: Contents, source: PlacedBy): Thing[] {
  const key = keyOf(source);
  const instances = contents
    .instancesOf(source)
    .map(({ prefab, model, matrix }) => new Thing(key, source, solidsOf(model), matrix, prefab));
  const volumes = contents
    .volumesOf(source)
    .map((volume) => new Thing(key, source, volumeSolids[volume.shape](), volume.matrix, volume));
  const meshes = contents.meshesOf(source).map((mesh) => new Thing(key, source, solidsOfMesh(mesh), mesh.matrix, mesh));
  return instances.concat(meshes, volumes).filter(({ solids }) => solids.list.length > 0);
}

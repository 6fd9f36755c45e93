import type { Vec3 } from 'midplay';
import { castAt, exactBounds, hasPaint, isMesh, shapesOf, shownNodes } from 'midplay/scene';
import { matrixInPrefab } from 'midplay/world';
import { Box3, type Mesh, type Object3D, Ray, Vector3 } from 'three';
import type { MeasuredRoom } from '../../kit/measure';
import { turnOf } from '../../matrix';

/** Where a ray meets a part of a model. */
export interface PartHit {
  readonly node: Object3D;
  readonly point: Vec3;
}

/** Finds the parts of a prefab's model, about its pivot. A part is a mesh, with whatever hangs under it. */
export class ModelProbe {
  readonly #meshes: readonly Mesh[];
  readonly #object: Object3D;

  constructor(private readonly measured: MeasuredRoom) {
    const { marked, alone } = measured;
    this.#object = alone.object;
    const isMarker = (node: Object3D) => marked.roleOf(node) === 'box' || marked.roleOf(node) === 'solid';
    const roots = [alone.object, ...marked.nodesOf('open'), ...marked.nodesOf('closed')];
    this.#meshes = [...new Set(roots.flatMap((root) => shownNodes(root, isMarker)))].filter(isMesh).filter(hasPaint);
  }

  /** Whether a part could go, and leave something. */
  get hasParts(): boolean {
    return new Set(this.#meshes.map((mesh) => this.#partOf(mesh))).size > 1;
  }

  /** Each part on a ray, the nearest first. */
  hits(ray: Ray, far = Infinity): PartHit[] {
    const found = this.#meshes.flatMap((mesh) => {
      const placed = matrixInPrefab(mesh, this.#object);
      return shapesOf(mesh).flatMap(({ geometry, matrices }) =>
        matrices.flatMap((own) => {
          const point = castAt(ray, geometry, mesh.material, placed.clone().multiply(own));
          const distance = point?.distanceTo(ray.origin) ?? Infinity;
          return point && distance <= far ? [{ node: this.#partOf(mesh), point: point.toArray(), distance }] : [];
        }),
      );
    });
    return found.sort((a, b) => a.distance - b.distance);
  }

  hitsFrom(origin: Vec3, direction: Vec3, far?: number): PartHit[] {
    return this.hits(new Ray(new Vector3(...origin), new Vector3(...direction)), far);
  }

  /** Round a part, after it is turned by `-yaw` about the pivot. */
  boundsOf(node: Object3D, yaw = 0): Box3 {
    const unturn = turnOf(-yaw);
    const inside = new Set(shownNodes(node));
    return this.#meshes
      .filter((mesh) => inside.has(mesh))
      .reduce(
        (all, mesh) => all.union(exactBounds(mesh, matrixInPrefab(mesh, this.#object).premultiply(unturn))),
        new Box3(),
      );
  }

  /** A marked part stands for all that is under it. A glTF mesh of several materials is a group, which alone has a name. */
  #partOf(mesh: Mesh): Object3D {
    for (let node: Object3D | null = mesh; node && node !== this.#object; node = node.parent) {
      if (this.measured.marked.isPart(node)) return node;
    }
    const { parent } = mesh;
    return !mesh.userData.name && parent?.userData.name && parent !== this.#object ? parent : mesh;
  }
}

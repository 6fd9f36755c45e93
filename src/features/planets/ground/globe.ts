import { createCameraHook, isInShadowPass } from 'midplay/scene';
import {
  type Camera,
  Group,
  IcosahedronGeometry,
  type Intersection,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Ray,
  type Raycaster,
  type Vector3,
} from 'three';
import type { ChunkMesh } from './chunk-mesh';
import { horizonFrom } from './horizon';
import type { Relief } from './relief';
import { type Viewpoint, viewpointOf } from './viewpoint';

export interface GlobeNeeds {
  relief(): Relief;
  /** A camera is about to draw it. */
  onDraw(camera: Camera, viewpoint: Viewpoint): void;
  /** Runs before a chunk is drawn. */
  readonly onRender: Mesh['onBeforeRender'];
}

/** A planet's ground in the scene. Cameras get the chunks on their side of the horizon, and a ray meets the true relief. */
export class Globe {
  /** A rough ball that is never drawn. As a mesh, it takes the shadows and layers that a game gives its meshes, for the chunks. */
  readonly object = new Mesh(new IcosahedronGeometry(1, 1), new MeshBasicMaterial({ visible: false }));
  readonly #parent = createCameraHook((camera) => this.#draw(camera));
  /** Each camera reaches this after the chunks, so shadows and the game's code find the whole globe. */
  readonly #restorer = createCameraHook(() => {
    for (const { mesh } of this.#chunks) mesh.visible = true;
  });
  #chunks: readonly ChunkMesh[] = [];
  #material: Material = this.object.material;
  /** The radius of a ball that is wholly under the chunks, whose cells are flat. */
  #floor = 0;
  #top = 1;

  constructor(private readonly needs: GlobeNeeds) {
    const { object } = this;
    object.name = 'Globe';
    Object.assign(object.userData, { midplayRaycast: true, midplayGlobe: true });
    object.raycast = (raycaster, hits) => this.#raycast(raycaster, hits);
    object.add(this.#parent.add(this.#restorer));
    this.#parent.raycast = () => false;
    // An LOD would copy only its levels, and this has none.
    Object.assign(this.#parent, {
      clone: () => this.#chunks.reduce((copy, { mesh }) => copy.add(mesh.clone()), new Group()),
    });
  }

  set material(material: Material) {
    this.#material = material;
    for (const { mesh } of this.#chunks) mesh.material = material;
  }

  show(chunks: readonly ChunkMesh[], cells: number): void {
    const parent = this.#parent;
    for (const { mesh } of this.#chunks) mesh.parent = null;
    for (const { mesh } of chunks) {
      Object.assign(mesh, {
        parent,
        layers: this.object.layers,
        material: this.#material,
        onBeforeRender: this.needs.onRender,
      });
      mesh.matrixWorld.copy(parent.matrixWorld);
    }
    parent.children = [...chunks.map(({ mesh }) => mesh), this.#restorer];
    this.#chunks = chunks;
    this.#floor = Math.cos(Math.PI / 2 / cells);
    this.#top = chunks.reduce((highest, { top }) => Math.max(highest, top), 1);
  }

  /** Where a world ray meets the land or the sea, in the globe's own space. */
  cast(ray: Ray): Vector3 | undefined {
    const relief = this.needs.relief();
    this.object.updateWorldMatrix(true, false);
    // A peak may stand between the vertices of a coarse chunk.
    const top = Math.max(relief.usualTop, 1 + (this.#top - 1) * 1.25);
    return relief.cast(ray.clone().applyMatrix4(this.#toOwnSpace()), top);
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }

  #toOwnSpace(): Matrix4 {
    return new Matrix4().copy(this.object.matrixWorld).invert();
  }

  #draw(camera: Camera): void {
    if (isInShadowPass(this.object) || !this.object.layers.test(camera.layers)) return;
    const viewpoint = viewpointOf(camera, this.#toOwnSpace());
    if (!Number.isFinite(viewpoint.eye.lengthSq() + viewpoint.zoom)) return;
    this.needs.onDraw(camera, viewpoint);
    const { castShadow, receiveShadow, renderOrder } = this.object;
    const isHidden = horizonFrom(viewpoint.eye, this.#floor);
    for (const { mesh, middle, place, top } of this.#chunks) {
      Object.assign(mesh, { castShadow, receiveShadow, renderOrder, visible: !isHidden(middle, place.level, top) });
    }
  }

  #raycast({ ray, near, far }: Raycaster, hits: Intersection[]): void {
    const { object } = this;
    const own = this.cast(ray);
    const point = own?.clone().applyMatrix4(object.matrixWorld);
    const distance = point?.distanceTo(ray.origin) ?? Number.NaN;
    if (!own || !point || !(distance >= near && distance <= far)) return;
    const normal = this.needs.relief().normalAt(own);
    hits.push({ object, point, distance, normal, face: { a: 0, b: 0, c: 0, normal, materialIndex: 0 } });
  }
}

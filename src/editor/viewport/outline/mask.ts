import {
  type BufferGeometry,
  type Camera,
  DoubleSide,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  Scene,
  type Texture,
} from 'three';
import { cornerCount } from '../../../scene/shapes';
import { CameraView } from '../../../world/drawing/camera-view';
import { padForOldNodeRenderers } from '../../../world/drawing/old-node-renderers';
import type { PlacedBatch } from '../../../world/link';
import { type Model, measurementsOf, type Part } from '../../../world/prefabs/model';

/** Beyond this, drawing the instances a second time would be felt. */
const mostTriangles = 4e6;
/** From this many on, WebGPURenderer reads matrices from a buffer, and needs no new shader as their number changes. */
const leastCapacity = 2048;

/** Whether what is drawn of it depends on the distance. */
const isRanged = (model: Model) => measurementsOf(model).parts.some(({ near, far }) => near > 0 || far < Infinity);

const isTexture = (value: unknown): value is Texture => Reflect.get(Object(value), 'isTexture') === true;

/** A scene that draws some things in plain white, with the game's own geometry. */
export class Mask {
  readonly scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #paints = new Map<Texture | undefined, MeshBasicMaterial>();
  readonly #standIns = new WeakMap<Mesh, Mesh>();
  #instanced = new Map<Part, InstancedMesh<BufferGeometry>>();
  /** What `#instanced` was made from. */
  #inputs: readonly unknown[] = [];
  #isRanged = false;
  #eye = '';

  get isEmpty(): boolean {
    return this.scene.children.length === 0;
  }

  /** Returns false, and leaves the instances out, if there are too many. */
  show(meshes: readonly Mesh[], placed: readonly PlacedBatch[], camera: Camera): boolean {
    const spaces = [...new Set(placed.map(({ toWorld }) => toWorld))].flatMap(({ elements }) => elements);
    const inputs = [...placed.map(({ batch }) => batch), ...spaces];
    const isSame = inputs.length === this.#inputs.length && inputs.every((input, at) => input === this.#inputs[at]);
    const eye = [...camera.matrixWorld.elements.slice(12), Reflect.get(camera, 'zoom')].join();
    if (!isSame) this.#isRanged = placed.some(({ batch }) => [...new Set(batch.models)].some(isRanged));
    if (!isSame || (this.#isRanged && eye !== this.#eye)) this.#fill(matricesByPart(placed, camera));
    this.#inputs = inputs;
    this.#eye = eye;

    const instanced = [...this.#instanced.values()];
    const triangles = instanced.reduce((sum, { geometry, count }) => sum + (cornerCount(geometry) / 3) * count, 0);
    const fits = triangles <= mostTriangles;
    this.scene.children = [...meshes.map((mesh) => this.#standInFor(mesh)), ...(fits ? instanced : [])];
    return fits;
  }

  /** A scene that needs the shaders that most masks do. It is for compiling, and never reaches the GPU. */
  createSample(): Scene {
    const geometry = new PlaneGeometry();
    const paint = this.#paintFor([]);
    return new Scene().add(new Mesh(geometry, paint), new InstancedMesh(geometry, paint, 1));
  }

  dispose(): void {
    for (const owned of [...this.#paints.values(), ...this.#instanced.values()]) owned.dispose();
  }

  #fill(byPart: ReadonlyMap<Part, readonly number[]>): void {
    const spare = this.#instanced;
    this.#instanced = new Map();
    for (const [part, numbers] of byPart) {
      const count = numbers.length / 16;
      const kept = spare.get(part);
      const mesh = kept && kept.instanceMatrix.count >= count ? kept : this.#createInstanced(part, count);
      if (mesh === kept) spare.delete(part);
      mesh.count = count;
      mesh.instanceMatrix.array.set(numbers);
      mesh.instanceMatrix.needsUpdate = true;
      this.#instanced.set(part, mesh);
    }
    for (const mesh of spare.values()) mesh.dispose();
  }

  #createInstanced({ geometry, mesh: { material } }: Part, count: number): InstancedMesh<BufferGeometry> {
    const mesh = new InstancedMesh(geometry, this.#paintFor(material), Math.max(leastCapacity, count * 2));
    padForOldNodeRenderers(mesh);
    mesh.layers.enableAll();
    return Object.assign(mesh, { frustumCulled: false });
  }

  /** It inherits from the game's mesh, and so has its place, bones, morphs and instances without copying or touching them. */
  #standInFor(mesh: Mesh): Mesh {
    const { onBeforeRender, onAfterRender } = Mesh.prototype;
    const own: Partial<Object3D> = { children: [], frustumCulled: false, onBeforeRender, onAfterRender };
    const standIn: Mesh = this.#standIns.get(mesh) ?? Object.create(mesh);
    this.#standIns.set(mesh, standIn);
    // Defined rather than assigned, since a setter would reach the game's mesh.
    const fields = {
      ...own,
      visible: true,
      instanceColor: null,
      material: this.#paintFor(mesh.material),
      updateMatrixWorld() {},
    };
    return Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(fields));
  }

  /** A leaf on a card is outlined as the leaf. */
  #paintFor(material: Material | Material[]): MeshBasicMaterial {
    const cutout: unknown = !Array.isArray(material) && material.alphaTest > 0 && Reflect.get(material, 'map');
    const map = isTexture(cutout) ? cutout : undefined;
    const known = this.#paints.get(map);
    if (known) return known;
    const look = { side: DoubleSide, depthTest: false, depthWrite: false, toneMapped: false };
    const paint = new MeshBasicMaterial({ ...look, ...(map && { map, alphaTest: 0.5 }) });
    // So bright that any texel comes out white.
    if (map) paint.color.setScalar(1000);
    this.#paints.set(map, paint);
    return paint;
  }
}

/** Of each instance, the parts that are drawn at its distance. */
function matricesByPart(placed: readonly PlacedBatch[], camera: Camera): Map<Part, number[]> {
  const byPart = new Map<Part, number[]>();
  const views = new Map<Matrix4, CameraView>();
  const instance = new Matrix4();
  const product = new Matrix4();
  for (const { batch, toWorld } of placed) {
    const view = views.get(toWorld) ?? CameraView.of(camera, toWorld);
    views.set(toWorld, view);
    batch.models.forEach((model, index) => {
      instance.fromArray(batch.matrices, index * 16).premultiply(toWorld);
      const { parts } = measurementsOf(model);
      // A single thing keeps its outline past its draw distance, or nothing would show where it is.
      const last = batch.models.length === 1 ? Math.max(...parts.map(({ far }) => far)) : undefined;
      for (const part of parts) {
        const range = part.far === last ? { near: part.near, far: Infinity } : part;
        if (!view.isInRange(batch.matrices, index, range)) continue;
        const numbers = byPart.get(part) ?? [];
        byPart.set(part, numbers);
        // Growing an array through `toArray` makes V8 slow that method down for the world and the game too.
        for (const own of part.matrices) numbers.push(...product.multiplyMatrices(instance, own).elements);
      }
    });
  }
  return byPart;
}

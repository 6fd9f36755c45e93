import { type Drawable, isMesh } from 'midplay/scene';
import {
  type BufferGeometry,
  InstancedMesh,
  type Light,
  Line,
  LineLoop,
  LineSegments,
  type Material,
  type Matrix4,
  Mesh,
  type Object3D,
  Points,
  Scene,
} from 'three';
import { cornersByMaterial, plainGeometry } from './plain-geometry';
import { plainLight } from './plain-light';
import { PlainMaterials } from './plain-materials';

/** What a node can show: a mesh, a batch of one, or a light. */
export interface Content {
  readonly mesh?: number;
  /** For a batch or a light. It is empty until the exporter has run. */
  readonly extensions?: object;
  /** Of one use. */
  readonly triangles: number;
  readonly uses: number;
}

/** Subclasses first. */
const drawers = { isLineSegments: LineSegments, isLineLoop: LineLoop, isLine: Line, isPoints: Points };

const modeOf = (node: Drawable) => Object.entries(drawers).find(([flag]) => flag in node);

/** Each mesh, batch and light of the file once, in a scene of plain copies that GLTFExporter may do as it likes with. */
export class Library {
  readonly scene = new Scene();
  /** Each with one object of the scene for each of its materials. */
  readonly meshes: { readonly name: string; readonly primitives: readonly Object3D[] }[] = [];
  /** The extensions to fill in with those that an object's node is given. */
  readonly extensions = new Map<Object3D, object>();
  readonly #materials: PlainMaterials;
  readonly #contents = new Map<string, Content | undefined>();

  constructor(private readonly leaveOut: (sentence: string) => void) {
    this.#materials = new PlainMaterials(leaveOut);
  }

  /** `shape` is the node's geometry as it is posed. Gives undefined if nothing of it is drawn. */
  addMesh(node: Drawable, shape: BufferGeometry, name: string, owner: string): Content | undefined {
    const key = [shape.uuid, modeOf(node)?.[0], ...[node.material].flat().map((material) => material?.uuid)].join();
    if (!this.#contents.has(key)) this.#contents.set(key, this.#makeMesh(node, shape, name, owner));
    return this.#contents.get(key);
  }

  /** Gives undefined for what can't be instanced. */
  addBatch({ mesh, triangles }: Content, matrices: readonly Matrix4[]): Content | undefined {
    const first = mesh === undefined ? undefined : this.meshes[mesh]?.primitives[0];
    if (!first || !isMesh(first)) return undefined;
    const batch = new InstancedMesh(first.geometry, first.material, matrices.length);
    for (const [index, matrix] of matrices.entries()) batch.setMatrixAt(index, matrix);
    return { mesh, triangles, uses: matrices.length, extensions: this.#addExtended(batch) };
  }

  addLight(light: Light, owner: string): Content | undefined {
    const plain = plainLight(light);
    if (!plain)
      this.leaveOut(`"${owner}" goes without its ${light.type}: glTF has only point, spot and directional lights.`);
    return plain && { triangles: 0, uses: 1, extensions: this.#addExtended(plain) };
  }

  #addExtended(object: Object3D): object {
    const extensions = {};
    this.scene.add(object);
    this.extensions.set(object, extensions);
    return extensions;
  }

  #makeMesh(node: Drawable, shape: BufferGeometry, name: string, owner: string): Content | undefined {
    const Drawer: new (geometry: BufferGeometry, material: Material) => Object3D = modeOf(node)?.[1] ?? Mesh;
    const primitives: Object3D[] = [];
    let triangles = 0;
    for (const [material, corners] of cornersByMaterial(node, shape)) {
      const plain = this.#materials.of(material, owner);
      const geometry = plainGeometry({ node, shape, corners, material, plain });
      if (!geometry) {
        this.leaveOut(`"${owner}" goes without a mesh whose vertices aren’t all numbers.`);
        continue;
      }
      const primitive = new Drawer(geometry, plain);
      this.scene.add(primitive);
      primitives.push(primitive);
      if (isMesh(node)) triangles += corners.length / 3;
    }
    if (primitives.length === 0) return undefined;
    return { mesh: this.meshes.push({ name, primitives }) - 1, triangles, uses: 1 };
  }
}

import { BoxGeometry, BufferAttribute, type BufferGeometry, Color, type Group, Matrix4, Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { glow, group, paint, part } from './parts';

type Triple = readonly [x: number, y: number, z: number];

const layers = ['Body', 'Lights'] as const;
const materials = { Body: paint('#ffffff'), Lights: glow('#ffffff') };
materials.Body.vertexColors = materials.Lights.vertexColors = true;

/** Gathers coloured shapes into two meshes, one lit and one glowing, so that a prefab is two draw calls. */
export class Sculpt {
  readonly #shapes: Record<keyof typeof materials, BufferGeometry[]> = { Body: [], Lights: [] };
  readonly #markers: Object3D[] = [];

  shape(geometry: BufferGeometry, color: string, layer: keyof typeof materials = 'Body'): this {
    const flat = geometry.index ? geometry.toNonIndexed() : geometry;
    const rgb = new Color(color).toArray();
    const colors = Float32Array.from({ length: flat.getAttribute('position').count * 3 }, (_, at) => rgb[at % 3] ?? 0);
    this.#shapes[layer].push(flat.setAttribute('color', new BufferAttribute(colors, 3)));
    return this;
  }

  /** A box of a size, standing on a point. */
  block(size: Triple, [x, y, z]: Triple, color: string, layer?: keyof typeof materials): this {
    return this.shape(new BoxGeometry(...size).translate(x, y + size[1] / 2, z), color, layer);
  }

  /** A box that Midplay reads and doesn't draw: the space that a room takes, or a collider. */
  marker(role: 'box' | 'solid', size: Triple, [x, y, z]: Triple): this {
    const marker = new Object3D();
    marker.name = `${role}:`;
    marker.position.set(x, y + size[1] / 2, z);
    marker.scale.set(...size).divideScalar(2);
    this.#markers.push(marker);
    return this;
  }

  /** A block that is also a collider. */
  solid(size: Triple, at: Triple, color: string): this {
    return this.block(size, at, color).marker('solid', size, at);
  }

  /** Takes in another sculpt, moved along z and then turned about y. */
  include(other: Sculpt, yaw: number, z = 0): this {
    const matrix = new Matrix4().makeRotationY(yaw).multiply(new Matrix4().makeTranslation(0, 0, z));
    for (const layer of layers)
      this.#shapes[layer].push(...other.#shapes[layer].map((shape) => shape.applyMatrix4(matrix)));
    for (const marker of other.#markers) marker.applyMatrix4(matrix);
    this.#markers.push(...other.#markers);
    return this;
  }

  finish(name: string): Group {
    const meshes = layers.flatMap((layer) =>
      this.#shapes[layer].length ? part(layer, mergeGeometries(this.#shapes[layer]), materials[layer]) : [],
    );
    return group(name, [...meshes, ...this.#markers]);
  }
}

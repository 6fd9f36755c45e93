import { type Matrix4, Vector3 } from 'three';
import type { ColliderShape } from '../types';
import { hullOf, leastThickness } from './hull';
import type { Form, Solid } from './solids';
import { isSheared, scaleOf } from './stretch';
import { pointsOf } from './triangles';

/** A shape, for as long as a collider has it. */
export interface SharedShape {
  readonly key: string;
  /** Tells it from the others that are held. */
  readonly serial: number;
  readonly shape: ColliderShape;
  users: number;
}

/** Makes each distinct shape once, and forgets it with the last collider that has it. */
export class ShapeCache {
  readonly #shapes = new Map<string, SharedShape>();
  #serial = 0;

  /** Undefined for a solid with no triangles. */
  take(solid: Solid, stretch: Matrix4): SharedShape | undefined {
    const form = solid.type === 'box' && !isSheared(stretch) ? undefined : solid.form();
    if (form?.indices.length === 0) return undefined;
    const type = solid.type === 'mesh' ? 'mesh' : 'hull';
    const half = halfExtentsOf(stretch);
    const key = form ? `${type} ${form.hash} ${stretch.elements}` : `${half}`;
    let shared = this.#shapes.get(key);
    if (!shared) {
      const shape: ColliderShape = form ? stretched(type, form, stretch) : { type: 'box', halfExtents: half };
      shared = { key, serial: this.#serial++, shape, users: 0 };
      this.#shapes.set(key, shared);
    }
    shared.users++;
    return shared;
  }

  release(shared: SharedShape): void {
    if (--shared.users === 0) this.#shapes.delete(shared.key);
  }
}

function halfExtentsOf(stretch: Matrix4): [number, number, number] {
  const { x, y, z } = scaleOf(stretch);
  const halfOf = (size: number) => Math.max(Math.abs(size), leastThickness) / 2;
  return [halfOf(x), halfOf(y), halfOf(z)];
}

const mirroredIndices = new WeakMap<Form, Uint32Array>();

function mirrored(form: Form): Uint32Array {
  const { indices } = form;
  // Swaps the second and third corner of each triangle.
  const swap = (index: number, at: number) => (at % 3 === 0 ? index : (indices[at % 3 === 1 ? at + 1 : at - 1] ?? 0));
  const turned = mirroredIndices.get(form) ?? indices.map(swap);
  mirroredIndices.set(form, turned);
  return turned;
}

/** Squashed to less than this of its greatest scale, a hull may have gone flat. */
const flattening = 0.01;

function stretched(type: 'hull' | 'mesh', form: Form, stretch: Matrix4): ColliderShape {
  const volume = stretch.determinant();
  const scales = scaleOf(stretch).toArray().map(Math.abs);
  if (type === 'hull' && Math.min(...scales) < flattening * Math.max(stretch.getMaxScaleOnAxis(), 1)) {
    return { type, ...hullOf(pointsOf(form).map((point) => point.applyMatrix4(stretch))) };
  }
  const vertices = new Float32Array(form.vertices.length);
  const point = new Vector3();
  for (let at = 0; at < vertices.length; at += 3) {
    point.fromArray(form.vertices, at).applyMatrix4(stretch).toArray(vertices, at);
  }
  return { type, vertices, indices: volume < 0 ? mirrored(form) : form.indices };
}

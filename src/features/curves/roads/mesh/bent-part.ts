import { BufferAttribute, BufferGeometry, Mesh } from 'three';
import type { Bend } from './bend';
import type { TemplatePart } from './part';

/** Which of a repeat's end faces to leave out. */
export interface HiddenCaps {
  readonly start: boolean;
  readonly end: boolean;
}

/** Gathers bent repeats of one part of a template into one mesh. */
export class BentPart {
  readonly #vertices: number[] = [];
  readonly #corners: number[] = [];
  /** Those of the current repeat: by the template's vertex, and by the edge and the cut that crosses it. */
  readonly #ofVertex = new Map<number, number>();
  readonly #ofCrossing = new Map<string, number>();

  constructor(private readonly part: TemplatePart) {}

  /** `spend` hears of triangles as they are made, and may throw to stop. */
  add(bend: Bend, hidden: HiddenCaps, spend: (triangles: number) => void): void {
    const { corners } = this.part;
    const length = bend.xs.at(-1) ?? 0;
    this.#ofVertex.clear();
    this.#ofCrossing.clear();
    for (let first = 0; first < corners.length; first += 3) {
      const triangle = corners.slice(first, first + 3);
      const xs = triangle.map((vertex) => this.#xOf(vertex));
      const least = Math.min(...xs);
      const most = Math.max(...xs);
      if (Number.isNaN(least) || (hidden.start && most === 0) || (hidden.end && least === length)) continue;
      let slab = bend.slabAt(least);
      do spend(this.#addFan(this.#clip(triangle, slab, bend)));
      while ((bend.xs[++slab] ?? Infinity) < most);
    }
  }

  /** The geometry is the caller's to dispose. The material stays the prefab's. */
  toMesh(): Mesh {
    const { mesh: model, material, layout } = this.part;
    const count = this.#vertices.length / layout.stride;
    const geometry = new BufferGeometry().setIndex(this.#corners);
    for (const { name, start, size } of layout.attributes) {
      const values = new Float32Array(count * size);
      for (let vertex = 0; vertex < count; vertex++) {
        for (let at = 0; at < size; at++)
          values[vertex * size + at] = this.#vertices[vertex * layout.stride + start + at] ?? 0;
      }
      geometry.setAttribute(name, new BufferAttribute(values, size));
    }
    const { name, castShadow, receiveShadow, renderOrder, frustumCulled, customDepthMaterial, customDistanceMaterial } =
      model;
    const mesh = new Mesh(geometry, material);
    mesh.layers.mask = model.layers.mask;
    return Object.assign(mesh, {
      name,
      castShadow,
      receiveShadow,
      renderOrder,
      frustumCulled,
      customDepthMaterial,
      customDistanceMaterial,
    });
  }

  #xOf(vertex: number): number {
    return this.part.vertices[vertex * this.part.layout.stride] ?? 0;
  }

  /** The polygon that is left of a triangle between a cut and the next. */
  #clip(triangle: readonly number[], slab: number, bend: Bend): number[] {
    const polygon: number[] = [];
    const start = bend.xs[slab] ?? 0;
    const end = bend.xs[slab + 1] ?? 0;
    triangle.forEach((from, corner) => {
      const to = triangle[(corner + 1) % 3] ?? from;
      const fromX = this.#xOf(from);
      const toX = this.#xOf(to);
      if (fromX >= start && fromX <= end) polygon.push(this.#vertexAt(from, bend));
      for (const x of fromX < toX ? [start, end] : [end, start]) {
        if (fromX < x && x < toX) polygon.push(this.#crossingAt(from, to, x, bend));
        else if (toX < x && x < fromX) polygon.push(this.#crossingAt(to, from, x, bend));
      }
    });
    return polygon;
  }

  /** Returns how many triangles that took. */
  #addFan(polygon: readonly number[]): number {
    const [hub = 0] = polygon;
    for (let corner = 2; corner < polygon.length; corner++) {
      this.#corners.push(hub, polygon[corner - 1] ?? hub, polygon[corner] ?? hub);
    }
    return Math.max(polygon.length - 2, 0);
  }

  #vertexAt(vertex: number, bend: Bend): number {
    const number = this.#ofVertex.get(vertex) ?? this.#addBetween(vertex, vertex, 0, bend);
    this.#ofVertex.set(vertex, number);
    return number;
  }

  /** Always from the lower x, so that both faces of an edge get the very same point. */
  #crossingAt(low: number, high: number, x: number, bend: Bend): number {
    const key = `${low} ${high} ${bend.slabAt(x)}`;
    const share = (x - this.#xOf(low)) / (this.#xOf(high) - this.#xOf(low));
    const number = this.#ofCrossing.get(key) ?? this.#addBetween(low, high, share, bend);
    this.#ofCrossing.set(key, number);
    return number;
  }

  #addBetween(from: number, to: number, share: number, bend: Bend): number {
    const { vertices, layout } = this.part;
    const { stride } = layout;
    const start = this.#vertices.length;
    for (let at = 0; at < stride; at++) {
      const value = vertices[from * stride + at] ?? 0;
      this.#vertices.push(value + ((vertices[to * stride + at] ?? 0) - value) * share);
    }
    bend.apply(this.#vertices, start, layout);
    return start / stride;
  }
}

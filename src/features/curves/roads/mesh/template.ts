import type { Vec3 } from 'midplay';
import { cornerCount, isDrawn, isLod, isMesh, isSolidMarker, matrixIn, shapesOf, shownNodes } from 'midplay/scene';
import type { Model } from 'midplay/world';
import { type BufferGeometry, type Material, Matrix3, Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import type { Rule } from '../../kind';
import { modelAxes } from '../../placement/axes';
import { capsMatch } from './caps';
import { type Attribute, layoutOf, type TemplatePart } from './part';

/** A model, ready to be bent: x runs along it from 0 to its length, y is up and z is to its right. */
export interface Template {
  readonly model: Model;
  readonly length: number;
  readonly parts: readonly TemplatePart[];
  /** Whether its two end faces are alike, so that repeats of it hide each other's. */
  readonly hidesCaps: boolean;
}

/** The line of a model that is laid on the curve. */
export interface Spine {
  readonly align: Rule['align'];
  readonly length: number;
  readonly middle: Vec3;
}

/** Nearer an end than this share of the length, a vertex is on it. Quantizing leaves ends that ragged. */
const endTolerance = 1e-4;

function isFurtherLevel(node: Object3D): boolean {
  const { parent } = node;
  return !!parent && isLod(parent) && parent.levels.findIndex(({ object }) => object === node) > 0;
}

/** The corners that each of a mesh's materials draws. */
function rangesOf({ material }: Mesh, geometry: BufferGeometry): { material: Material; start: number; end: number }[] {
  const first = geometry.drawRange.start;
  const last = first + cornerCount(geometry);
  if (!Array.isArray(material)) return [{ material, start: first, end: last }];
  return geometry.groups.flatMap(({ start, count, materialIndex = 0 }) => {
    const own = material[materialIndex];
    return own?.visible ? { material: own, start: Math.max(start, first), end: Math.min(start + count, last) } : [];
  });
}

/** Returns what adds a vertex of a geometry to a part, once, and gives its number there. */
function vertexReader(part: TemplatePart, attributes: Record<string, Attribute>, matrix: Matrix4, length: number) {
  const turn = new Matrix3().getNormalMatrix(matrix);
  const hand = Math.sign(matrix.determinant());
  const numbers = new Map<number, number>();
  const value = new Vector3();

  function read(name: string, attribute: Attribute, index: number): number[] {
    value.fromBufferAttribute(attribute, index);
    if (name === 'normal') return value.applyNormalMatrix(turn).toArray();
    if (name === 'tangent') return [...value.transformDirection(matrix), attribute.getW(index) * hand];
    if (name !== 'position') return [...value, attribute.getW(index)].slice(0, attribute.itemSize);
    const { x, y, z } = value.applyMatrix4(matrix);
    return [x < length * endTolerance ? 0 : x > length * (1 - endTolerance) ? length : x, y, z];
  }

  return (index: number): number => {
    const known = numbers.get(index);
    if (known !== undefined) return known;
    const number = part.vertices.length / part.layout.stride;
    for (const { name } of part.layout.attributes) {
      const attribute = attributes[name];
      if (attribute) part.vertices.push(...read(name, attribute, index));
    }
    numbers.set(index, number);
    return number;
  };
}

/** Meshes that look alike become one part, which is one draw call. */
function addMesh(parts: Map<string, TemplatePart>, mesh: Mesh, toSpine: Matrix4, length: number): void {
  for (const { geometry, matrices } of shapesOf(mesh)) {
    // A posed geometry has only its positions.
    const attributes = { ...mesh.geometry.attributes, ...geometry.attributes };
    const layout = layoutOf(attributes);
    for (const { material, start, end } of rangesOf(mesh, geometry)) {
      const { castShadow, receiveShadow, renderOrder, layers } = mesh;
      const key = JSON.stringify([material.uuid, layout, castShadow, receiveShadow, renderOrder, layers.mask]);
      const part = parts.get(key) ?? { mesh, material, layout, vertices: [], corners: [] };
      parts.set(key, part);
      for (const own of matrices) {
        const matrix = toSpine.clone().multiply(matrixIn(mesh)).multiply(own);
        const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
        const add = vertexReader(part, attributes, matrix, length);
        for (let corner = start; corner + 2 < end; corner += 3) {
          for (const step of order) part.corners.push(add(geometry.index?.getX(corner + step) ?? corner + step));
        }
      }
    }
  }
}

function readTemplate(model: Model, { align, length, middle }: Spine): Template {
  const [ahead, up, right] = modelAxes[align];
  const toSpine = new Matrix4()
    .makeBasis(new Vector3(...ahead), new Vector3(...up), new Vector3(...right))
    .setPosition(new Vector3(...middle).addScaledVector(new Vector3(...ahead), -length / 2))
    .invert();
  const { object, dispose } = model.copy();
  const parts = new Map<string, TemplatePart>();
  for (const node of shownNodes(object, (each) => isSolidMarker(each) || isFurtherLevel(each))) {
    if (isMesh(node) && isDrawn(node) && !('isInstancedBufferGeometry' in node.geometry)) {
      addMesh(parts, node, toSpine, length);
    }
  }
  dispose();
  const all = [...parts.values()];
  return { model, length, parts: all, hidesCaps: capsMatch(all, length) };
}

const templates = new WeakMap<Model, Map<string, Template>>();

/** What a model shows from close by. It is read once for each spine. */
export function templateOf(model: Model, spine: Spine): Template {
  const bySpine = templates.get(model) ?? new Map<string, Template>();
  const key = `${spine.align} ${spine.middle}`;
  const template = bySpine.get(key) ?? readTemplate(model, spine);
  templates.set(model, bySpine.set(key, template));
  return template;
}

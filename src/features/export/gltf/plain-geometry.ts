import { cornerCount, type Drawable, isMesh } from 'midplay/scene';
import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  type InterleavedBufferAttribute,
  type Material,
  MathUtils,
  Vector3,
} from 'three';
import { texturesOf } from './plain-materials';

const uvNames = ['uv', 'uv1', 'uv2', 'uv3'];

/** The vertices that each visible material draws, in the order in which it does. */
export function cornersByMaterial(node: Drawable, shape: BufferGeometry): Map<Material, number[]> {
  const { index, drawRange } = shape;
  const { material } = node;
  const runs = Array.isArray(material)
    ? shape.groups.map(({ start, count, materialIndex = 0 }) => ({ start, count, paint: material[materialIndex] }))
    : [{ start: 0, count: Infinity, paint: material }];
  const size = isMesh(node) ? 3 : 'isLineSegments' in node ? 2 : 1;
  const byMaterial = new Map<Material, number[]>();
  for (const { start, count, paint } of runs) {
    const first = Math.max(start, drawRange.start);
    const length = Math.min(start + count, drawRange.start + cornerCount(shape)) - first;
    if (!paint?.visible || length < ('isLine' in node ? 2 : size)) continue;
    const corners = byMaterial.get(paint) ?? [];
    for (let at = first; at < first + length - (length % size); at++) corners.push(index ? index.getX(at) : at);
    byMaterial.set(paint, corners);
  }
  return byMaterial;
}

/** Some vertices of an attribute as floats, however it is packed. Zeros stand for one that is missing. */
function pick(
  from: BufferAttribute | InterleavedBufferAttribute | undefined,
  vertices: readonly number[],
  size: number,
) {
  const picked = new BufferAttribute(new Float32Array(vertices.length * size), size);
  if (!from) return picked;
  const readers = (['getX', 'getY', 'getZ', 'getW'] as const).slice(0, Math.min(size, from.itemSize));
  for (const [axis, reader] of readers.entries()) {
    for (const [at, vertex] of vertices.entries()) picked.array[at * size + axis] = from[reader](vertex);
  }
  return picked;
}

function mapped(attribute: BufferAttribute, change: (value: number) => number): BufferAttribute {
  attribute.array.set(attribute.array.map((value) => change(Number.isFinite(value) ? value : 0)));
  return attribute;
}

/** glTF takes only unit normals and tangents. */
function toUnit(attribute: BufferAttribute, sign: number): BufferAttribute {
  const direction = new Vector3();
  for (let at = 0; at < attribute.count; at++) {
    const length = direction.fromBufferAttribute(attribute, at).length();
    if (length > 0 && length < Infinity) direction.divideScalar(length * sign);
    else direction.set(0, 1, 0);
    attribute.setXYZ(at, direction.x, direction.y, direction.z);
    if (attribute.itemSize === 4) attribute.setW(at, attribute.getW(at) < 0 ? -1 : 1);
  }
  return attribute;
}

export interface Primitive {
  readonly node: Drawable;
  /** Its positions. The other attributes are the node's own. */
  readonly shape: BufferGeometry;
  readonly corners: readonly number[];
  readonly material: Material;
  /** What is written for `material`. */
  readonly plain: Material;
}

/** What one material draws, in the forms that every reader of glTF takes. Undefined if a position isn't finite. */
export function plainGeometry({ node, shape, corners, material, plain }: Primitive): BufferGeometry | undefined {
  const { attributes } = node.geometry;
  const renumbered = new Int32Array(shape.getAttribute('position').count).fill(-1);
  const vertices: number[] = [];
  const indices = corners.map((vertex) => {
    if ((renumbered[vertex] ?? -1) < 0) renumbered[vertex] = vertices.push(vertex) - 1;
    return renumbered[vertex] ?? 0;
  });
  const position = pick(shape.attributes.position, vertices, 3);
  if (!position.array.every(Number.isFinite)) return undefined;
  // glTF has no back faces alone.
  const isInsideOut = isMesh(node) && material.side === BackSide;
  const geometry = new BufferGeometry()
    .setAttribute('position', position)
    .setIndex(isInsideOut ? indices.reverse() : indices);

  // A reader shades flat what has no normals.
  if (isMesh(node) && attributes.normal && !('flatShading' in material && material.flatShading)) {
    const isPosed = shape.attributes.position !== attributes.position;
    if (isPosed) geometry.computeVertexNormals();
    const normal = isPosed
      ? pick(geometry.attributes.normal, [...vertices.keys()], 3)
      : pick(attributes.normal, vertices, 3);
    geometry.setAttribute('normal', toUnit(normal, isInsideOut && !isPosed ? -1 : 1));
    if (attributes.tangent) geometry.setAttribute('tangent', toUnit(pick(attributes.tangent, vertices, 4), 1));
  }
  // In glTF, colours that are there always show.
  if (attributes.color && material.vertexColors) {
    const color = pick(attributes.color, vertices, attributes.color.itemSize === 4 ? 4 : 3);
    geometry.setAttribute(
      'color',
      mapped(color, (value) => MathUtils.clamp(value, 0, 1)),
    );
  }
  const lastUv = Math.max(
    uvNames.findLastIndex((name) => attributes[name]),
    ...texturesOf(plain).map(([, { channel }]) => channel),
  );
  for (const name of uvNames.slice(0, lastUv + 1)) {
    geometry.setAttribute(
      name,
      mapped(pick(attributes[name], vertices, 2), (value) => value),
    );
  }
  return geometry;
}

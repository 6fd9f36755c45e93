import {
  type BatchedMesh,
  BufferAttribute,
  BufferGeometry,
  type InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  type SkinnedMesh,
  Vector3,
} from 'three';
import { createMemo } from './memo';
import { type Drawable, isBatched, isInstanced, isMesh, isSkinned, matrixIn } from './nodes';

/** Vertices that need no shader to be where they are drawn, and each place in a node's own axes where they are. */
export interface Shape {
  readonly geometry: BufferGeometry;
  readonly matrices: readonly Matrix4[];
}

const versionOf = (attribute?: BufferAttribute | InterleavedBufferAttribute) =>
  attribute && ('data' in attribute ? attribute.data : attribute).version;

/** Differs whenever the geometry's triangles do. */
export function geometryInputs({ attributes: { position }, index, drawRange }: BufferGeometry): unknown[] {
  return [position, versionOf(position), index, index?.version, drawRange.start, drawRange.count];
}

/** Remembers what `make` gives for each geometry, until that one's triangles change. */
export function perGeometry<Value>(make: (geometry: BufferGeometry) => Value): (geometry: BufferGeometry) => Value {
  const remember = createMemo<BufferGeometry, Value>();
  return (geometry) => remember(geometry, geometryInputs(geometry), () => make(geometry));
}

/** How many vertices are drawn, counting a shared one for each triangle that has it. */
export function cornerCount({ attributes: { position }, index, drawRange }: BufferGeometry): number {
  return position ? Math.max(0, Math.min((index ?? position).count - drawRange.start, drawRange.count)) : 0;
}

/** Visits the vertex of each corner that is drawn, in order. */
export function forEachCorner(geometry: BufferGeometry, visit: (vertex: Vector3) => void): void {
  const { index, drawRange } = geometry;
  const position = geometry.getAttribute('position');
  const vertex = new Vector3();
  const end = drawRange.start + cornerCount(geometry);
  for (let corner = drawRange.start; corner < end; corner++) {
    visit(vertex.fromBufferAttribute(position, index ? index.getX(corner) : corner));
  }
}

const once = [/* @__PURE__ */ new Matrix4()];
const rememberPose = /* @__PURE__ */ createMemo<Mesh, BufferGeometry>();
const rememberShapes = /* @__PURE__ */ createMemo<Mesh, Shape[]>();

/**
 * What one node draws, with its instances, bones and morph targets applied. Bounds, ground and picking all start from
 * this. The same objects come back until the node changes, and the node is left as it is.
 */
export function shapesOf(node: Drawable): readonly Shape[] {
  if (isBatched(node)) return batchedShapes(node);
  const geometry = isMesh(node) ? posedGeometry(node) : node.geometry;
  if (!isInstanced(node)) return [{ geometry, matrices: once }];
  const { instanceMatrix } = node;
  const length = Math.min(node.count, instanceMatrix.count);
  return rememberShapes(node, [geometry, instanceMatrix, instanceMatrix.version, length], () => {
    const matrices = Array.from({ length }, (_, index) => new Matrix4().fromArray(instanceMatrix.array, index * 16));
    // A pool hides its spare instances by scaling them to nothing.
    return [{ geometry, matrices: matrices.filter((matrix) => matrix.getMaxScaleOnAxis() > 0) }];
  });
}

/** The same triangles over other vertices, or some of them. It is never disposed, as its buffers are the game's. */
function viewOf(source: BufferGeometry, position = source.getAttribute('position'), range = source.drawRange) {
  const view = new BufferGeometry().setAttribute('position', position).setIndex(source.index);
  view.groups = source.groups;
  view.setDrawRange(range.start, range.count);
  return view;
}

function posedGeometry(mesh: Mesh): BufferGeometry {
  const { geometry, morphTargetInfluences = [] } = mesh;
  const { position, skinIndex, skinWeight } = geometry.attributes;
  const bones = isSkinned(mesh) && skinIndex && skinWeight ? boneMatrices(mesh) : [];
  if (!position || (bones.length === 0 && !morphTargetInfluences.some(Boolean))) return geometry;

  const inputs = [...geometryInputs(geometry), ...morphTargetInfluences, ...bones.flatMap(({ elements }) => elements)];
  return rememberPose(mesh, inputs, () => {
    // A skinned mesh's own answer rests on world matrices, which are stale until it has been rendered.
    const unskinned = Object.assign(new Mesh(geometry, mesh.material), { morphTargetInfluences });
    const posed = new BufferAttribute(new Float32Array(position.count * 3), 3);
    const vertex = new Vector3();
    const rest = new Vector3();
    const pulled = new Vector3();
    for (let index = 0; index < position.count; index++) {
      unskinned.getVertexPosition(index, vertex);
      if (bones.length > 0 && skinIndex && skinWeight) {
        rest.copy(vertex);
        vertex.setScalar(0);
        for (let slot = 0; slot < 4; slot++) {
          const bone = bones[skinIndex.getComponent(index, slot)];
          const weight = skinWeight.getComponent(index, slot);
          if (bone && weight) vertex.addScaledVector(pulled.copy(rest).applyMatrix4(bone), weight);
        }
      }
      posed.setXYZ(index, vertex.x, vertex.y, vertex.z);
    }
    return viewOf(geometry, posed);
  });
}

/** For each bone, what takes a vertex at rest to where the bone holds it, both in the mesh's own axes. */
function boneMatrices(mesh: SkinnedMesh): Matrix4[] {
  const { skeleton, bindMatrix, bindMode } = mesh;
  const toMesh = (bindMode === 'attached' ? matrixIn(mesh) : bindMatrix.clone()).invert();
  return (skeleton?.bones ?? []).map((bone, index) =>
    matrixIn(bone)
      .premultiply(toMesh)
      .multiply(skeleton.boneInverses[index] ?? new Matrix4())
      .multiply(bindMatrix),
  );
}

const rememberViews = /* @__PURE__ */ createMemo<BatchedMesh, Map<string, BufferGeometry>>();

function batchedShapes(mesh: BatchedMesh): Shape[] {
  const views = rememberViews(mesh, geometryInputs(mesh.geometry), () => new Map());
  const shapes = new Map<number, { geometry: BufferGeometry; matrices: Matrix4[] }>();
  for (const instance of shownInstances(mesh)) {
    const id = mesh.getGeometryIdAt(instance);
    const range = shapes.has(id) ? undefined : mesh.getGeometryRangeAt(id);
    if (range) {
      const key = `${range.start} ${range.count}`;
      const geometry = views.get(key) ?? viewOf(mesh.geometry, undefined, range);
      views.set(key, geometry);
      shapes.set(id, { geometry, matrices: [] });
    }
    shapes.get(id)?.matrices.push(mesh.getMatrixAt(instance, new Matrix4()));
  }
  return [...shapes.values()];
}

/** three.js doesn't list a batch's instances, and throws when it is asked about an id that is free. */
function shownInstances(mesh: BatchedMesh): number[] {
  const shown: number[] = [];
  // Older versions have no count, and don't throw.
  let left = mesh.instanceCount ?? Infinity;
  for (let id = 0; id < mesh.maxInstanceCount && left > 0; id++) {
    try {
      if (mesh.getVisibleAt(id)) shown.push(id);
      left--;
    } catch {}
  }
  return shown;
}

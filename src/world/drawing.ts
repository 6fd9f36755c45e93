import { Box3, DynamicDrawUsage, Group, InstancedMesh, Matrix4, type Object3D, Sphere, Vector3 } from 'three';
import { cloneModel, layersOf, type Model, type Part } from './model';

/** The objects that show one model many times. */
export interface Drawing {
  readonly object: Object3D;
  /** Shows the first `count` matrices, of which those from `first` up to `last` have changed. */
  update(matrices: Float32Array, count: number, first: number, last: number): void;
  dispose(): void;
}

export const createDrawing = (model: Model): Drawing => (model.instanced ? drawInstanced(model) : drawCloned(model));

function createMesh({ mesh: source, geometry, matrices, mirrored }: Part, capacity: number): InstancedMesh {
  const mesh = new InstancedMesh(geometry, source.material, capacity * matrices.length);
  const { name, castShadow, receiveShadow, renderOrder, customDepthMaterial, customDistanceMaterial } = source;
  Object.assign(mesh, { name, castShadow, receiveShadow, renderOrder, customDepthMaterial, customDistanceMaterial });
  mesh.layers.mask = layersOf(source);
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  // three.js turns the faces of a mirrored object round, but not those of a mirrored instance.
  if (mirrored) mesh.scale.x = -1;
  mesh.updateMatrix();
  return mesh;
}

function drawInstanced({ parts, bounds }: Model): Drawing {
  const object = new Group();
  const [placed, product, point] = [new Matrix4(), new Matrix4(), new Vector3()];
  const reach = point.copy(bounds.min).negate().max(bounds.max).length();
  // It only grows, so that moving one instance doesn't mean measuring them all.
  const pivots = new Box3();
  let [capacity, largestScale] = [0, 0];
  let meshes: { mesh: InstancedMesh; part: Part }[] = [];

  function dispose() {
    for (const { mesh } of meshes) mesh.removeFromParent().dispose();
  }

  function write(matrices: Float32Array, slot: number) {
    placed.fromArray(matrices, slot * 16);
    pivots.expandByPoint(point.setFromMatrixPosition(placed));
    largestScale = Math.max(largestScale, placed.getMaxScaleOnAxis());
    for (const { mesh, part } of meshes) {
      let index = slot * part.matrices.length;
      for (const matrix of part.matrices) {
        product.multiplyMatrices(placed, matrix);
        mesh.setMatrixAt(index++, part.mirrored ? product.premultiply(mesh.matrix) : product);
      }
    }
  }

  return {
    object,
    dispose,
    update(matrices, count, first, last) {
      if (count > capacity) {
        dispose();
        capacity = Math.max(count, capacity * 2);
        meshes = parts.map((part) => ({ part, mesh: createMesh(part, capacity) }));
        for (const { mesh } of meshes) object.add(mesh);
        [first, last] = [0, count];
      }
      if (first === 0 && last === count) pivots.makeEmpty();
      for (let slot = first; slot < last; slot++) write(matrices, slot);
      for (const { mesh, part } of meshes) {
        const each = part.matrices.length;
        mesh.count = count * each;
        mesh.boundingBox = null;
        mesh.boundingSphere = pivots.getBoundingSphere(new Sphere()).applyMatrix4(mesh.matrix);
        // A sheared piece reaches further than its longest axis says.
        mesh.boundingSphere.radius += 2 * reach * largestScale;
        if (first < last) markForUpload(mesh, first * each * 16, last * each * 16);
      }
    },
  };
}

/** Keeps one range, since the ranges of a mesh that is out of view would otherwise pile up. */
function markForUpload({ instanceMatrix }: InstancedMesh, from: number, to: number) {
  for (const { start, count } of instanceMatrix.updateRanges)
    [from, to] = [Math.min(from, start), Math.max(to, start + count)];
  instanceMatrix.clearUpdateRanges();
  instanceMatrix.addUpdateRange(from, to - from);
  instanceMatrix.needsUpdate = true;
}

function drawCloned(model: Model): Drawing {
  const object = new Group();
  const clones: { holder: Group; dispose(): void }[] = [];

  function resize(count: number) {
    for (const { holder, dispose } of clones.splice(count)) {
      holder.removeFromParent();
      dispose();
    }
    while (clones.length < count) {
      const copy = cloneModel(model);
      const holder = new Group().add(copy.object);
      holder.matrixAutoUpdate = false;
      object.add(holder);
      clones.push({ holder, dispose: copy.dispose });
    }
  }

  return {
    object,
    dispose: () => resize(0),
    update(matrices, count, first, last) {
      resize(count);
      for (const [index, { holder }] of clones.slice(first, last).entries()) {
        holder.matrix.fromArray(matrices, (first + index) * 16);
        holder.updateMatrixWorld(true);
      }
    },
  };
}

import { type BufferGeometry, Matrix4, type Mesh, type Object3D } from 'three';
import { isDrawn, isMesh, shownNodes } from '../../scene/nodes';
import { shapesOf } from '../../scene/shapes';
import type { PlacedBatch } from '../../world/link';
import { measurementsOf } from '../../world/prefabs/model';

/** Some triangles, and where they are in the world. */
export interface Piece {
  readonly geometry: BufferGeometry;
  readonly material: Mesh['material'];
  readonly matrix: Matrix4;
}

/** The meshes that give an object its shape. A glow or a halo counts only if there is nothing else. */
export function meshesIn(object: Object3D): Mesh[] {
  const nodes = object.visible ? shownNodes(object, (node) => node.userData.midplay === true) : [];
  const meshes = nodes
    .filter(isDrawn)
    .filter(isMesh)
    .filter(({ geometry }) => !('isInstancedBufferGeometry' in geometry));
  const solid = meshes.filter(({ material }) => [material].flat().some(({ depthWrite }) => depthWrite));
  return solid.length > 0 ? solid : meshes;
}

export function piecesOfMesh(mesh: Mesh): Piece[] {
  const { material, matrixWorld } = mesh;
  return shapesOf(mesh).flatMap(({ geometry, matrices }) =>
    matrices.map((own) => ({ geometry, material, matrix: matrixWorld.clone().multiply(own) })),
  );
}

export function piecesOfInstance({ batch, toWorld }: PlacedBatch, index: number): Piece[] {
  const model = batch.models[index];
  const placed = new Matrix4().fromArray(batch.matrices, index * 16).premultiply(toWorld);
  return (model ? measurementsOf(model).finest : []).flatMap(({ geometry, mesh: { material }, matrices }) =>
    matrices.map((own) => ({ geometry, material, matrix: placed.clone().multiply(own) })),
  );
}

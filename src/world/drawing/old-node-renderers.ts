import { InstancedBufferAttribute, type InstancedMesh, REVISION } from 'three';

/** Above this count, those renderers keep the matrices in a buffer that is as long as the array. */
const mostUniforms = 1000;

/**
 * Before r188, `WebGPURenderer` may compile a mesh's count into its shader, and gives meshes of one instance each other's
 * matrix. So there a mesh is drawn with a count that never changes its shader, and its spare matrices are all zeros.
 */
export function padForOldNodeRenderers(mesh: InstancedMesh): void {
  if (Number.parseInt(REVISION, 10) >= 188) return;
  if (mesh.count === 1) {
    const padded = new Float32Array(32);
    padded.set(mesh.instanceMatrix.array);
    mesh.instanceMatrix = new InstancedBufferAttribute(padded, 16);
  }
  // A shadow pass may draw the mesh between the two calls.
  const counts: number[] = [];
  mesh.onBeforeRender = (renderer) => {
    counts.push(mesh.count);
    if (!('isWebGPURenderer' in renderer)) return;
    const padded = Math.max(mesh.count, Math.min(mesh.instanceMatrix.count, mostUniforms + 1));
    mesh.instanceMatrix.array.fill(0, mesh.count * 16, padded * 16);
    mesh.count = padded;
  };
  mesh.onAfterRender = () => {
    mesh.count = counts.pop() ?? mesh.count;
  };
}

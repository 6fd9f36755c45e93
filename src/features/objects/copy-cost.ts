import type { Amounts } from 'midplay/budget';
import { cornerCount, isInstanced, isLight, isMesh } from 'midplay/scene';
import type { Object3D } from 'three';

const trianglesOf = (node: Object3D): number =>
  isMesh(node) ? Math.floor(cornerCount(node.geometry) / 3) * (isInstanced(node) ? node.count : 1) : 0;

/** What a copy of these nodes takes from the budget. */
export function costOfCopying(nodes: readonly Object3D[]): Amounts {
  const total = (countIn: (node: Object3D) => number) => nodes.reduce((sum, node) => sum + countIn(node), 0);
  return {
    copiedObjects: nodes.length,
    copiedInstances: total((node) => (isInstanced(node) ? node.instanceMatrix.count : 0)),
    copiedTriangles: total(trianglesOf),
    copiedLights: total((node) => Number(isLight(node))),
    copiedShadows: total((node) => Number(isLight(node) && node.castShadow)),
  };
}

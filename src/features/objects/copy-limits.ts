import { isInstanced, isLight, isMesh } from 'midplay/scene';
import type { Object3D } from 'three';

/** What a level's copies may hold in all. Each light lengthens every lit shader, and each shadow takes a texture unit. */
const limits = [
  { noun: 'objects', most: 20_000, countIn: () => 1 },
  {
    noun: 'instances',
    most: 500_000,
    countIn: (node: Object3D) => (isInstanced(node) ? node.instanceMatrix.count : 0),
  },
  { noun: 'triangles', most: 20_000_000, countIn: trianglesOf },
  { noun: 'lights', most: 32, countIn: (node: Object3D) => Number(isLight(node)) },
  { noun: 'lights that cast shadows', most: 4, countIn: (node: Object3D) => Number(isLight(node) && node.castShadow) },
];

function trianglesOf(node: Object3D): number {
  if (!isMesh(node)) return 0;
  const { index, attributes } = node.geometry;
  return Math.floor(((index ?? attributes.position)?.count ?? 0) / 3) * (isInstanced(node) ? node.count : 1);
}

/** An amount for each limit. */
export type Load = readonly number[];

export const noLoad: Load = limits.map(() => 0);

export const loadOf = (nodes: readonly Object3D[]): Load =>
  limits.map(({ countIn }) => nodes.reduce((sum, node) => sum + countIn(node), 0));

export const addLoads = (a: Load, b: Load, times = 1): Load => a.map((amount, at) => amount + (b[at] ?? 0) * times);

/** The first limit that a load passes, in words. */
export function passedLimit(load: Load): string | undefined {
  const passed = limits.find(({ most }, at) => (load[at] ?? 0) > most);
  return passed && `a level’s copies may hold ${passed.most.toLocaleString('en')} ${passed.noun} in all`;
}

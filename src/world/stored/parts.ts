import { valueAt } from 'midplay/json';
import { maxDepth } from '../parents/kind';
import { partKinds, type StoredPrefab } from './kind';

export type Part = StoredPrefab['groups'][string];

/** From the parent upwards, as far as they exist. Undefined if they never end. */
export function partsAbove(prefab: StoredPrefab, part: Part): Part[] | undefined {
  const parentOf = ({ parent }: Part): Part | undefined =>
    parent && valueAt(prefab[parent.kind], [parent.id]) ? prefab[parent.kind][parent.id] : undefined;
  const chain: Part[] = [];
  for (let above = parentOf(part); above; above = parentOf(above)) if (chain.push(above) > maxDepth) return undefined;
  return chain;
}

/** Names the first part whose parents are missing or never end, if one's are. */
export function describeStrayPart(prefab: StoredPrefab): string | undefined {
  const parts = partKinds.flatMap((kind) => Object.entries<Part>(prefab[kind]));
  const [id, stray] = parts.find(([, part]) => part.parent && !partsAbove(prefab, part)?.length) ?? [];
  return stray && `The parents of its part "${stray.name || id}" are missing or form a loop, so that stands by itself.`;
}

import { type Marker, readMarker } from 'midplay/scene';
import type { Object3D } from 'three';

/** What a node's name or extras make it. `name` is the socket's, and is empty for a part that lies under its socket. */
export interface Mark extends Marker {
  readonly role: 'socket' | 'open' | 'closed' | 'box' | 'solid';
}

// biome-ignore format: a table
const extras = [
  ['socket', 'socket'], ['open', 'doorOpen'], ['closed', 'doorClosed'], ['box', 'roomBox'], ['solid', 'roomSolid'],
] as const;

export function markOf(node: Object3D): Mark | undefined {
  for (const [role, extra] of extras) {
    const marker = readMarker(node, role, extra);
    if (marker) return { role, ...marker };
  }
  return undefined;
}

import type { Object3D } from 'three';

/** What a node's name or extras make it. `name` is the socket's, and is empty for a part that lies under its socket. */
export interface Mark {
  readonly role: 'socket' | 'open' | 'closed' | 'box' | 'solid';
  readonly name: string;
  readonly type?: string;
}

// biome-ignore format: a table
const extras = [
  ['socket', 'socket'], ['open', 'doorOpen'], ['closed', 'doorClosed'], ['box', 'roomBox'], ['solid', 'roomSolid'],
] as const;

const text = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

/** GLTFLoader strips the colons from `name`, and keeps the original in `userData`. */
export const writtenName = ({ name, userData }: Object3D): string => text(userData.name) || name;

export function markOf(node: Object3D): Mark | undefined {
  const { userData } = node;
  // Blender numbers a copy: "socket:north.001".
  const [word = '', name = '', type] = writtenName(node)
    .replace(/\.\d{3,}$/, '')
    .split(':')
    .map(text);
  const hasColon = writtenName(node).includes(':');
  for (const [role, extra] of extras) {
    // Without the colon, "box" is more likely a crate.
    const isNamed = hasColon && word.toLowerCase() === role;
    if (!isNamed && !userData[extra]) continue;
    return {
      role,
      name: text(userData[extra]) || (isNamed ? name : ''),
      type: text(userData.socketType) || (isNamed && type) || undefined,
    };
  }
  return undefined;
}

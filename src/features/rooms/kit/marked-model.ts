import { writtenName } from 'midplay/scene';
import { matrixInPrefab } from 'midplay/world';
import { type Object3D, Vector3 } from 'three';
import { lengthOf, rounded } from '../pose';
import type { Socket } from '../shape';
import type { Address } from './addresses';
import { clean } from './marker-boxes';
import { type Mark, markOf } from './marks';
import { type Markup, partRoles } from './markup';
import type { RoomPrefab } from './prefab';

export const socketOf = ({ position, direction, type }: Socket): Socket => ({
  position,
  direction,
  ...(type && { type }),
});

export const isSound = ({ position, direction }: Socket): boolean =>
  lengthOf(direction) > 0 && Number.isFinite(lengthOf(position) + lengthOf(direction));

function measureSocket(node: Object3D, prefab: Object3D, type?: string): Socket {
  const matrix = matrixInPrefab(node, prefab);
  const direction = rounded(new Vector3(0, 0, 1).transformDirection(matrix).toArray(), 1e6);
  return socketOf({ position: clean(new Vector3().setFromMatrixPosition(matrix)), direction, type });
}

/** The sockets and the marked nodes that a model and the game declare, with the door parts that its record chooses. */
export class MarkedModel {
  readonly sockets = new Map<string, Socket>();
  readonly marks = new Map<Object3D, Mark>();
  readonly faults: string[] = [];
  /** Whether the model or the game marks any node. */
  readonly hasMarkers: boolean;

  constructor(prefab: RoomPrefab, addresses: ReadonlyMap<Object3D, Address>, markup: Markup) {
    this.#readNodes(prefab, addresses);
    this.hasMarkers = this.marks.size > 0;
    for (const [name, socket] of Object.entries(prefab.sockets ?? {})) this.sockets.set(name, socketOf(socket));
    for (const [name, socket] of this.sockets) {
      if (isSound(socket)) continue;
      this.faults.push(`Socket "${name}" needs a position and a direction.`);
      this.sockets.delete(name);
    }
    this.#readParts(markup, addresses);
  }

  roleOf(node: Object3D): Mark['role'] | undefined {
    return this.marks.get(node)?.role;
  }

  isPart(node: Object3D): boolean {
    return partRoles.some((role) => role === this.roleOf(node));
  }

  /** The nodes that have a role, for one door or for any. */
  nodesOf(role: Mark['role'], name?: string): Object3D[] {
    return [...this.marks].flatMap(([node, mark]) =>
      mark.role === role && (name === undefined || mark.name === name) ? node : [],
    );
  }

  #readNodes({ object, sockets = {} }: RoomPrefab, addresses: ReadonlyMap<Object3D, Address>): void {
    const namedParts = Object.entries(sockets).flatMap(([name, socket]) =>
      partRoles.flatMap((role) => (socket[role] ? { role, name, node: socket[role] } : [])),
    );
    const found = new Set<Mark>();
    const read = (node: Object3D, under: string) => {
      const given = namedParts.find((part) => part.node === writtenName(node) || part.node === node.name);
      const own = given ? undefined : markOf(node);
      // Each prop of a prefab that was made in the editor may have a "north".
      const scope = addresses.get(node)?.scope ?? '';
      if (given) found.add(given);
      if (own?.role === 'socket') {
        const name = scope + (own.name || 'door');
        under = name;
        for (let copy = 2; this.sockets.has(under); copy++) under = `${name} ${copy}`;
        this.sockets.set(under, measureSocket(node, object, own.type));
      }
      const mark = given ?? (own && { ...own, name: under || scope + own.name });
      if (mark) this.marks.set(node, mark);
      for (const child of node.children) read(child, under);
    };
    read(object, '');
    for (const part of namedParts) if (!found.has(part)) this.faults.push(`It has no node "${part.node}".`);
  }

  #readParts({ doors = {} }: Markup, addresses: ReadonlyMap<Object3D, Address>): void {
    const nodes = new Map([...addresses].map(([node, { path }]) => [path, node]));
    for (const [name, door] of Object.entries(doors).sort(([a], [b]) => (a < b ? -1 : 1))) {
      for (const role of partRoles) {
        const paths = door[role];
        for (const node of paths ? this.nodesOf(role, name) : []) this.marks.delete(node);
        for (const path of paths ?? []) {
          const node = nodes.get(path);
          if (node) this.marks.set(node, { role, name });
          else this.faults.push(`The ${role} part "${path}" of its door "${name}" is no longer in its model.`);
        }
      }
    }
  }
}

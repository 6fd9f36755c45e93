import type { Vec3 } from 'midplay';
import { exactBounds, isDrawable, markerBox, shownNodes, writtenName } from 'midplay/scene';
import { type Model, matrixInPrefab, measureModel, type Prefab } from 'midplay/world';
import { Box3, Matrix4, type Object3D, Vector3 } from 'three';
import { type Mark, markOf } from './marks';
import { headingOf, rounded } from './pose';
import { boxAround, prismsOf } from './prism';
import type { Box, RoomShape, Socket } from './shape';

/** A prefab, with whatever its nodes don't say. Sockets join those of its nodes, and boxes and solids replace theirs. */
export interface RoomPrefab extends Prefab {
  /** `open` and `closed` name the nodes of `object` to show while the door is joined, and while it is free. */
  readonly sockets?: Readonly<Record<string, Socket & { readonly open?: string; readonly closed?: string }>>;
  readonly boxes?: readonly Box[];
  readonly solids?: readonly Box[];
}

/** Something that is shown or not as a whole: a room's body, a doorway, or the wall that fills it. */
export interface Piece {
  readonly model: Model;
  readonly solids: readonly Box[];
}

export interface MeasuredRoom {
  readonly shape: RoomShape;
  /** The shape's boxes, or the one round its cut bounds. */
  readonly boxes: readonly Box[];
  readonly body: Piece;
  readonly doors: ReadonlyMap<string, { readonly open?: Piece; readonly closed?: Piece }>;
  /** The room as it looks alone, with every door closed. */
  readonly alone: Model;
  readonly faults: readonly string[];
}

/** A glTF file holds Float32s, whose last digits would end up in every room's position. */
const clean = (vector: Vector3) => rounded(vector.toArray(), 1e5);
const boxOf = ({ min, max }: Box3): Box => ({ min: clean(min), max: clean(max) });

/** A marker and the nodes under it that aren't markers too, shown or not. One with several materials is a group. */
const markerNodes = (node: Object3D): Object3D[] => [
  node,
  ...node.children.flatMap((child) => (markOf(child) ? [] : markerNodes(child))),
];

/** The bounds of a marker's mesh, or the cube from -1 to 1 that Blender draws for an empty. */
function measureBox(node: Object3D, prefab: Object3D): Box {
  const matrix = matrixInPrefab(node, prefab);
  const yaw = Math.round(headingOf(new Vector3().setFromMatrixColumn(matrix, 2).toArray()) * 1e4) / 1e4;
  const unturn = new Matrix4().makeRotationY((-yaw * Math.PI) / 180);
  const bounds = new Box3();
  for (const mesh of isDrawable(node) ? [node] : markerNodes(node).filter(isDrawable)) {
    bounds.union(exactBounds(mesh, matrixInPrefab(mesh, prefab).premultiply(unturn)));
  }
  if (bounds.isEmpty()) bounds.expandByPoint(new Vector3()).expandByScalar(1).applyMatrix4(matrix.premultiply(unturn));
  return { ...boxOf(bounds), yaw };
}

/** What takes a unit cube about the origin to a box. */
function cubeMatrixOf({ min, max, yaw = 0 }: Box): Matrix4 {
  const box = new Box3(new Vector3(...min), new Vector3(...max));
  const upright = new Matrix4().scale(box.getSize(new Vector3())).setPosition(box.getCenter(new Vector3()));
  return new Matrix4().makeRotationY((yaw * Math.PI) / 180).multiply(upright);
}

const socketsLost =
  'It has markers but no sockets, so it gets a door on each side. An optimiser may have dropped its empty nodes; ' +
  'if it is meant to have none, give the prefab `sockets: {}`.';

function measureSocket(node: Object3D, prefab: Object3D, type?: string): Socket {
  const matrix = matrixInPrefab(node, prefab);
  const direction = rounded(new Vector3(0, 0, 1).transformDirection(matrix).toArray(), 1e6);
  return { position: clean(new Vector3().setFromMatrixPosition(matrix)), direction, ...(type && { type }) };
}

function socketsOnSides({ min, max }: Box): [string, Socket][] {
  const x = (min[0] + max[0]) / 2;
  const y = min[1];
  const z = (min[2] + max[2]) / 2;
  return [
    ['north', { position: [x, y, min[2]], direction: [0, 0, -1] }],
    ['east', { position: [max[0], y, z], direction: [1, 0, 0] }],
    ['south', { position: [x, y, max[2]], direction: [0, 0, 1] }],
    ['west', { position: [min[0], y, z], direction: [-1, 0, 0] }],
  ];
}

/** A floor slab hangs into the storey below, as walls straddle the edge. A flat tile needs some height to overlap. */
function withoutSlab({ min, max }: Box, sockets: Socket[]): Box {
  const sill = Math.min(...sockets.map(({ position }) => position[1]));
  const floor = sill > min[1] && sill - min[1] < (max[1] - min[1]) / 8 ? sill : min[1];
  const at = ([x, , z]: Vec3, y: number): Vec3 => [x, y, z];
  return { min: at(min, floor), max: at(max, Math.max(max[1], floor + 0.05)) };
}

/** Reads a prefab's sockets, boxes and door parts, without changing it. */
export function measureRoom(prefab: RoomPrefab, id: string): MeasuredRoom {
  const { object } = prefab;
  const faults: string[] = [];
  const sockets = new Map<string, Socket>();
  const marks = new Map<Object3D, Mark>();
  const namedParts = Object.entries(prefab.sockets ?? {}).flatMap(([name, socket]) =>
    (['open', 'closed'] as const).flatMap((role) => (socket[role] ? { role, name, node: socket[role] } : [])),
  );
  const found = new Set<Mark>();

  (function read(node: Object3D, under: string) {
    const given = namedParts.find((part) => part.node === writtenName(node) || part.node === node.name);
    let mark: Mark | undefined = given ?? markOf(node);
    if (given) found.add(given);
    if (mark?.role === 'socket') {
      under = mark.name || 'door';
      for (let copy = 2; sockets.has(under); copy++) under = `${mark.name || 'door'} ${copy}`;
      sockets.set(under, measureSocket(node, object, mark.type));
    }
    if (mark && under && !given) mark = { ...mark, name: under };
    if (mark) marks.set(node, mark);
    for (const child of node.children) read(child, under);
  })(object, '');

  for (const part of namedParts) if (!found.has(part)) faults.push(`It has no node "${part.node}".`);
  for (const [name, { position, direction, type }] of Object.entries(prefab.sockets ?? {})) {
    sockets.set(name, { position, direction, ...(type && { type }) });
  }
  for (const [name, { position, direction }] of sockets) {
    if (Math.hypot(...direction) > 0 && Number.isFinite(Math.hypot(...position, ...direction))) continue;
    faults.push(`Socket "${name}" needs a position and a direction.`);
    sockets.delete(name);
  }

  const roleOf = (node: Object3D) => marks.get(node)?.role;
  const isPart = (node: Object3D) => roleOf(node) === 'open' || roleOf(node) === 'closed';
  const solidsIn = (node: Object3D): Object3D[] =>
    roleOf(node) === 'solid' ? [node] : node.children.flatMap((child) => (isPart(child) ? [] : solidsIn(child)));
  const drawnIn = (root: Object3D) =>
    shownNodes(root, (node) => marks.has(node) && roleOf(node) !== 'socket').filter(
      (node) => roleOf(node) !== 'socket',
    );
  const rootsOf = (role: Mark['role'], name?: string) =>
    [...marks].flatMap(([node, mark]) =>
      mark.role === role && (name === undefined || mark.name === name) ? node : [],
    );
  /** A piece collides by its solids, or else by its mesh: a box round it would fill the room, or its door. */
  function pieceOf(roots: Object3D[], solidsOf: (marked: Matrix4[]) => Model['solids'] | undefined): Piece {
    const markers = roots.flatMap(solidsIn);
    const marked = markers.map((node) => matrixInPrefab(node, object).multiply(markerBox(node)));
    const solids = solidsOf(marked) ?? (marked.length > 0 ? marked : 'mesh');
    return {
      model: measureModel(id, prefab, () => roots.flatMap(drawnIn), solids),
      solids: markers.map((node) => measureBox(node, object)),
    };
  }

  const alone = measureModel(id, prefab, () => [object, ...rootsOf('closed')].flatMap(drawnIn));
  const bounds = boxOf(alone.bounds);
  if (alone.fault) faults.push(alone.fault);
  if (!sockets.size && marks.size && !prefab.sockets) faults.push(socketsLost);
  if (!sockets.size) for (const [name, socket] of socketsOnSides(bounds)) sockets.set(name, socket);
  for (const [node, { name }] of marks) {
    if (isPart(node) && !sockets.has(name))
      faults.push(`"${writtenName(node)}" belongs to no socket, so it isn’t shown.`);
  }

  const shape = {
    sockets: Object.fromEntries(sockets),
    boxes: prefab.boxes ?? rootsOf('box').map((node) => measureBox(node, object)),
    bounds: withoutSlab(bounds, [...sockets.values()]),
  };
  const boxes = shape.boxes.length ? shape.boxes : [boxAround(prismsOf(shape))];
  const body = pieceOf([object], () => prefab.solids?.map(cubeMatrixOf));
  // In a room that is made of solids, a doorway with none of its own is only trim.
  const partOf = (role: 'open' | 'closed', name: string) => {
    const roots = rootsOf(role, name);
    const isTrim = role === 'open' && body.model.solids !== 'mesh';
    return roots.length ? pieceOf(roots, (marked) => (isTrim ? marked : undefined)) : undefined;
  };
  const doors = new Map(
    [...sockets.keys()].map((name) => [name, { open: partOf('open', name), closed: partOf('closed', name) }]),
  );
  const solids = prefab.solids ?? (rootsOf('solid').length ? body.solids : boxes);
  return { shape, boxes, body: { ...body, solids }, doors, alone, faults };
}

/** Nothing is known of a missing room, so it joins nothing and blocks nothing. */
export function measurePlaceholder(cube: Model): MeasuredRoom {
  const object = cube.object.clone();
  object.scale.setScalar(3);
  const measured = measureRoom({ object, collider: 'none' }, '');
  return { ...measured, shape: { sockets: {}, boxes: [] }, boxes: [], body: { ...measured.body, solids: [] } };
}

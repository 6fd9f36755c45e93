import { markerBox, shownNodes, writtenName } from 'midplay/scene';
import { type Model, type ModelMember, matrixInPrefab, measureModel } from 'midplay/world';
import type { Matrix4, Object3D } from 'three';
import { boxAround, prismsOf } from '../prism';
import type { Box, RoomShape, Socket } from '../shape';
import { type Address, addressesIn } from './addresses';
import { boxesOf, type Footprint, footprintOf, headroomOver, socketsOf } from './footprint';
import { isSound, MarkedModel, socketOf } from './marked-model';
import { boxOf, cubeMatrixOf, measureBox } from './marker-boxes';
import type { Markup, PartRole } from './markup';
import type { RoomPrefab } from './prefab';
import { Tiling } from './tiling';
import { socketsOnSides, withoutSlab } from './untiled';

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
  /** Undefined if it has no grid. */
  readonly footprint?: Footprint;
  /** It stands on its grid's lines, and no way leads through it. */
  readonly isWall: boolean;
  /** Whether anyone has said where its doors are. Otherwise it has one in each side. */
  readonly hasOwnDoors: boolean;
  /** The same for its boxes. */
  readonly hasOwnBoxes: boolean;
  /** The doors that it would have without its record. */
  readonly declared: ReadonlyMap<string, Socket>;
  readonly marked: MarkedModel;
  readonly addresses: ReadonlyMap<Object3D, Address>;
  readonly faults: readonly string[];
}

/** What is known of a prefab from elsewhere. */
export interface MeasureOptions {
  readonly markup?: Markup;
  /** The grid of all that have none of their own. */
  readonly tiling?: Tiling;
  readonly members?: readonly ModelMember[];
}

const socketsLost =
  'It has markers but no sockets, so it gets a door on each side. An optimiser may have dropped its empty nodes; ' +
  'if it is meant to have none, give the prefab `sockets: {}`.';

/** A model's sockets, with its record's over them. */
function withMarkup(declared: ReadonlyMap<string, Socket>, { doors = {} }: Markup, faults: string[]) {
  const sockets = new Map(declared);
  for (const [name, door] of Object.entries(doors).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const own = declared.get(name);
    const { position = own?.position, direction = own?.direction, type = own?.type } = door;
    const socket = position && direction && socketOf({ position, direction, type });
    if (door.fixed) sockets.delete(name);
    else if (socket && isSound(socket)) sockets.set(name, socket);
    else faults.push(`Its door "${name}" has no place: the model has no such socket, or it faces nowhere.`);
  }
  return sockets;
}

/** Cuts a prefab into its body and its doors' parts. */
function cutterFor(prefab: RoomPrefab, id: string, marked: MarkedModel) {
  const { object } = prefab;
  const solidsIn = (node: Object3D): Object3D[] =>
    marked.roleOf(node) === 'solid'
      ? [node]
      : node.children.flatMap((child) => (marked.isPart(child) ? [] : solidsIn(child)));
  const drawnIn = (root: Object3D) =>
    shownNodes(root, (node) => (marked.roleOf(node) ?? 'socket') !== 'socket').filter(
      (node) => marked.roleOf(node) !== 'socket',
    );
  return {
    modelOf: (roots: Object3D[]) => measureModel(id, prefab, () => roots.flatMap(drawnIn)),
    /** A piece collides by its solids, or else by its mesh: a box round it would fill the room, or its door. */
    pieceOf(roots: Object3D[], solidsOf: (marked: Matrix4[]) => Model['solids'] | undefined): Piece {
      const markers = roots.flatMap(solidsIn);
      const cubes = markers.map((node) => matrixInPrefab(node, object).multiply(markerBox(node)));
      const solids = solidsOf(cubes) ?? (cubes.length > 0 ? cubes : 'mesh');
      return {
        model: measureModel(id, prefab, () => roots.flatMap(drawnIn), solids),
        solids: markers.map((node) => measureBox(node, object)),
      };
    },
  };
}

/** Reads a prefab's sockets, boxes and door parts, without changing it. */
export function measureRoom(prefab: RoomPrefab, id: string, options: MeasureOptions = {}): MeasuredRoom {
  const { object } = prefab;
  const { markup = {}, members = [] } = options;
  const addresses = addressesIn(object, members);
  const marked = new MarkedModel(prefab, addresses, markup);
  const { modelOf, pieceOf } = cutterFor(prefab, id, marked);
  const faults = [...marked.faults];

  const fixed = new Map(
    Object.entries(markup.doors ?? {}).flatMap(([name, door]) => (door.fixed ? [[name, door.fixed]] : [])),
  );
  const bodyRoots = [
    object,
    ...[...fixed].flatMap(([name, role]) => (role === 'bare' ? [] : marked.nodesOf(role, name))),
  ];
  const closed = marked.nodesOf('closed').filter((node) => !fixed.has(marked.marks.get(node)?.name ?? ''));
  const alone = modelOf([...bodyRoots, ...closed]);
  const bounds = boxOf(alone.bounds);
  if (alone.fault) faults.push(alone.fault);

  const markedBoxes = marked.nodesOf('box').map((node) => measureBox(node, object));
  const ownBoxes = markup.boxes?.length ? markup.boxes : (prefab.boxes ?? markedBoxes);
  const tile = markup.tile ?? prefab.tile;
  const tiling = tile === undefined ? options.tiling : new Tiling(tile);
  const isBuilt = marked.sockets.size > 0 || markup.sides === false || markedBoxes.length > 0 || !!prefab.boxes;
  const footprint = tiling && footprintOf(alone, tiling, markup.isWall ?? (isBuilt ? false : undefined));
  if (tiling && !footprint) faults.push('It covers too many tiles, so it doesn’t use the grid. Is that another kit’s?');

  const hasSides = marked.sockets.size === 0 && markup.sides !== false;
  if (hasSides && marked.hasMarkers && !prefab.sockets && !markup.doors) faults.push(socketsLost);
  const declared = hasSides ? new Map(footprint ? socketsOf(footprint) : socketsOnSides(bounds)) : marked.sockets;
  const sockets = withMarkup(declared, markup, faults);
  for (const [node, { name }] of marked.marks) {
    if (marked.isPart(node) && !sockets.has(name) && !fixed.has(name))
      faults.push(`"${writtenName(node)}" belongs to no socket, so it isn’t shown.`);
  }

  const hasOwnDoors = !hasSides || Object.keys(markup.doors ?? {}).length > 0;
  // A loose floor leaves the space above it to walls.
  const headroom =
    footprint && (hasOwnDoors || members.length > 0) ? headroomOver(footprint, [...sockets.values()]) : 0;
  const shape = {
    sockets: Object.fromEntries(sockets),
    boxes: footprint && ownBoxes.length === 0 ? boxesOf(footprint, bounds.max[1], headroom) : ownBoxes,
    bounds: withoutSlab(bounds, [...sockets.values()]),
  };
  const boxes = shape.boxes.length ? shape.boxes : [boxAround(prismsOf(shape))];
  const body = pieceOf(bodyRoots, () => prefab.solids?.map(cubeMatrixOf));
  // In a room that is made of solids, a doorway with none of its own is only trim.
  const partOf = (role: PartRole, name: string) => {
    const roots = marked.nodesOf(role, name);
    const isTrim = role === 'open' && body.model.solids !== 'mesh';
    return roots.length ? pieceOf(roots, (cubes) => (isTrim ? cubes : undefined)) : undefined;
  };
  const doors = new Map(
    [...sockets.keys()].map((name) => [name, { open: partOf('open', name), closed: partOf('closed', name) }]),
  );
  const solids = prefab.solids ?? (marked.nodesOf('solid').length ? body.solids : boxes);
  return {
    ...{ shape, boxes, doors, alone, footprint, declared, marked, addresses, faults },
    body: { ...body, solids },
    hasOwnDoors,
    isWall: footprint?.isWall ?? false,
    hasOwnBoxes: ownBoxes.length > 0,
  };
}

/** Nothing is known of a missing room, so it joins nothing and blocks nothing. */
export function measurePlaceholder(cube: Model): MeasuredRoom {
  const object = cube.object.clone();
  object.scale.setScalar(3);
  const measured = measureRoom({ object, collider: 'none' }, '');
  return { ...measured, shape: { sockets: {}, boxes: [] }, boxes: [], body: { ...measured.body, solids: [] } };
}

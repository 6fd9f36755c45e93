import { createEmitter, defineFeature } from 'midplay';
import { Box3, type Matrix4, type Object3D, Vector3, type Vector3Like } from 'three';
import { judge } from './judge';
import { type Room, type RoomInput, roomKind } from './kind';
import type { Door } from './layout';
import { type Refusal, roomsLink } from './link';
import { matrixOf } from './matrix';
import type { RoomPrefab } from './measure';
import { findRoute, type Route } from './routes';
import type { Box, JoinOptions, RoomShape } from './shape';
import { type RoomsChange, RoomsView } from './view';

export interface RoomsOptions extends JoinOptions {
  /** Where the rooms go. Records are in this object's space. */
  readonly scene: Object3D;
  /** By id. They come before those of `world`. They stay the game's, and are never changed or disposed. */
  readonly prefabs?: Readonly<Record<string, Object3D | RoomPrefab>>;
  readonly refuse?: Refusal;
}

/** A turned box in the world: `bounds`, moved by `matrix`. */
export interface RoomBox {
  readonly room: string;
  readonly matrix: Matrix4;
  readonly bounds: Box3;
}

/** What a game can ask. The answers are as of the last update. */
export interface Rooms {
  list(): (Room & { readonly id: string })[];
  joins(): [Door, Door][];
  freeDoors(): Door[];
  /** The id of the room that holds a point. */
  roomAt(point: Vector3Like): string | undefined;
  /** The way through the fewest doors, if there is one. */
  route(from: string, to: string): Route | undefined;
  /** The space that every room takes, or that the given ones do. */
  boxes(ids?: readonly string[]): RoomBox[];
  /** The solids of what is shown, so a free door's wall is among them. A prefab with no solids gives its boxes. */
  colliders(ids?: readonly string[]): RoomBox[];
  /** A prefab's shape, for `snapRoom`. */
  shapeOf(prefabId: string): RoomShape | undefined;
  /** Why the tool would refuse a new room, if it would. */
  whyNot(room: RoomInput): string | undefined;
  /** Runs inside `midplay.update`, after rooms or joins change. Returns what stops it. */
  on(event: 'change', listener: (change: RoomsChange) => void): () => void;
  /** Adds or replaces a prefab. Its rooms are laid out again in the next update. */
  registerPrefab(id: string, prefab: Object3D | RoomPrefab): void;
}

/** Places the level's rooms in a three.js scene, with a doorway wherever two doors meet. */
export const rooms = /* @__PURE__ */ defineFeature('rooms', (context, options: RoomsOptions): Rooms => {
  const view = new RoomsView(context, options);
  const { layout, shown } = view;
  const events = createEmitter<{ change: RoomsChange }>();
  for (const [id, prefab] of Object.entries(options.prefabs ?? {})) view.registerPrefab(id, prefab);
  view.update();
  view.takeChange();
  context.onUpdate(() => {
    view.update();
    const change = view.takeChange();
    if (change) events.emit('change', change);
  });
  roomsLink.share(context, view);

  const listBoxes = (ids: readonly string[] = [...shown.keys()], boxesOf: (id: string, room: Room) => readonly Box[]) =>
    ids.flatMap((id) => {
      const room = layout.rooms.get(id)?.room;
      if (!room) return [];
      return boxesOf(id, room).map(({ min, max, yaw = 0 }) => ({
        room: id,
        matrix: matrixOf({ position: room.position, yaw: room.yaw + yaw }),
        bounds: new Box3(new Vector3(...min), new Vector3(...max)),
      }));
    });

  return {
    list: () => [...layout.rooms.values()].map(({ id, room }) => ({ id, ...room })),
    joins: () => layout.joins(),
    freeDoors: () => layout.doors().filter((door) => !layout.partnerOf(door)),
    roomAt: ({ x, y, z }) => layout.roomAt([x, y, z]),
    route: (from, to) => findRoute(layout, from, to),
    boxes: (ids) => listBoxes(ids, (_, { prefab }) => view.measured(prefab).boxes),
    colliders: (ids) => listBoxes(ids, (id) => shown.get(id)?.pieces.flatMap(({ solids }) => solids) ?? []),
    shapeOf: (id) => (view.placements.prefabs.find(id) ? view.measured(id).shape : undefined),
    whyNot: (room) => judge(view, [roomKind.parse(room)], new Set()).reason,
    on: events.on,
    registerPrefab: (id, prefab) => view.registerPrefab(id, prefab),
  };
});

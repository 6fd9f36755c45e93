import { createEmitter, defineFeature } from 'midplay';
import { useMedia } from 'midplay/media';
import type { Box3, Matrix4, Object3D, Vector3Like } from 'three';
import { judge } from './judge';
import { type Room, type RoomInput, roomKind } from './kind';
import type { RoomPrefab } from './kit/prefab';
import type { Tile } from './kit/tiling';
import type { Door } from './layout';
import { type Refusal, roomsLink } from './link';
import { box3Of, frameOf } from './matrix';
import { createFloorPlan, type FloorPlan } from './play/floor-plan';
import { type GameDungeonOptions, generateInGame } from './play/generate';
import { type FollowOptions, Visitor } from './play/visitor';
import { mirroredBox } from './prism';
import { remember } from './remember';
import { distancesFrom, findRoute, type Route } from './routes';
import type { Box, JoinOptions, RoomShape } from './shape';
import { type RoomsChange, RoomsView } from './view';

export interface RoomsOptions extends JoinOptions {
  /** Where the rooms go. Records are in this object's space. */
  readonly scene: Object3D;
  /** By id. They come before those of `world`. They stay the game's, and are never changed or disposed. */
  readonly prefabs?: Readonly<Record<string, Object3D | RoomPrefab>>;
  /**
   * The kit's grid, or the size of its squares. A prefab that declares no doors or boxes gets them from this and its
   * pivot, and not from its bounds. A grid that is chosen in the editor comes first.
   */
  readonly tile?: number | Tile;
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
  /** The id of the room that the designer, or the generator, made the start. */
  readonly start: string | undefined;
  /** How many doors lie between a room and the start, if any way leads there. */
  distanceOf(id: string): number | undefined;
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

  /**
   * `generateRooms` with this game's shapes, door types and `refuse`, once imported models have loaded. Without
   * `prefabs`, it uses one kit, with the weights, the start and the end that the designer gave them. Without
   * `avoid`, it avoids the level's rooms.
   */
  generate(options: GameDungeonOptions): Promise<Record<string, Room>>;
  /**
   * Shows rooms beside the level's, in place of those that it last showed, and forgets which were visited. They are in
   * every answer at once, and never in the document. Throws for an invalid room.
   */
  show(rooms: Readonly<Record<string, RoomInput>>): void;
  /** Reads a live point in every update, such as the player's `position`. Without one, it stops. */
  follow(point: Vector3Like | undefined, options?: FollowOptions): void;
  /** The ids of the rooms that the followed point has been in. Set it to load a saved game. */
  visited: readonly string[];
  readonly plan: FloorPlan;
}

/** Places the level's rooms in a three.js scene, with a doorway wherever two doors meet. */
export const rooms = /* @__PURE__ */ defineFeature('rooms', (context, options: RoomsOptions): Rooms => {
  const view = new RoomsView(context, options);
  const { layout, shown } = view;
  const visitor = new Visitor(context, view);
  const media = useMedia(context);
  const events = createEmitter<{ change: RoomsChange }>();
  for (const [id, prefab] of Object.entries(options.prefabs ?? {})) view.prefabs.register(id, prefab);
  view.update();
  view.takeChange();
  context.onUpdate(() => {
    view.update();
    visitor.update();
    const change = view.takeChange();
    if (change) events.emit('change', change);
  });
  roomsLink.share(context, view);

  const listBoxes = (ids: readonly string[] = [...shown.keys()], boxesOf: (id: string, room: Room) => readonly Box[]) =>
    ids.flatMap((id) => {
      const room = layout.rooms.get(id)?.room;
      if (!room) return [];
      const boxes = boxesOf(id, room).map((box) => (room.mirrored ? mirroredBox(box) : box));
      return boxes.map((box) => ({
        room: id,
        matrix: frameOf({ position: room.position, yaw: room.yaw + (box.yaw ?? 0) }),
        bounds: box3Of(box),
      }));
    });

  const distances = remember(
    () => [layout.version],
    () => distancesFrom(layout, view.starts),
  );

  return {
    list: () => [...layout.rooms.values()].map(({ id, room }) => ({ id, ...room })),
    joins: () => layout.joins(),
    freeDoors: () => layout.doors().filter((door) => !layout.partnerOf(door)),
    roomAt: ({ x, y, z }) => layout.roomAt([x, y, z]),
    route: (from, to) => findRoute(layout, from, to),
    get start() {
      return view.starts[0];
    },
    distanceOf: (id) => distances().get(id),
    boxes: (ids) => listBoxes(ids, (_, { prefab }) => view.measured(prefab).boxes),
    colliders: (ids) => listBoxes(ids, (id) => shown.get(id)?.pieces.flatMap(({ solids }) => solids) ?? []),
    shapeOf: (id) => (view.placements.prefabs.find(id) ? view.measured(id).shape : undefined),
    whyNot: (room) => judge(view, [roomKind.parse(room)], new Set()).reason,
    on: events.on,
    registerPrefab: (id, prefab) => view.prefabs.register(id, prefab),
    generate: (request) => generateInGame({ runtime: view, media, document: context.document }, request),
    show(records) {
      view.roster.show(records);
      visitor.visited = [];
      view.update();
    },
    follow: (point, how) => visitor.follow(point, how),
    get visited() {
      return [...visitor.visited];
    },
    set visited(ids) {
      visitor.visited = ids;
    },
    plan: createFloorPlan(view, visitor),
  };
});

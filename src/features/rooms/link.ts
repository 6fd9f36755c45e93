import { createLink } from 'midplay';
import type { Children, Placements } from 'midplay/world';
import type { Room } from './kind';
import type { MeasuredRoom } from './kit/measure';
import type { RoomPrefabs } from './kit/room-prefabs';
import type { Door, Layout } from './layout';
import type { JoinOptions } from './shape';

/** A rule of the game's own. It is given a room and the joins that it would make, and returns why it can't stand there. */
export type Refusal = (room: Room, joins: readonly (readonly [own: Door, other: Door])[]) => string | undefined;

/** What the rooms tool may reach in the running feature. */
export interface RoomsRuntime {
  readonly placements: Placements;
  readonly prefabs: RoomPrefabs;
  /** As of the last update, with the rooms that the game shows. */
  readonly layout: Layout;
  /** The rooms that are marked as starts: those that the game shows, and then the level's. */
  readonly starts: readonly string[];
  readonly children: Children;
  readonly joinOptions: JoinOptions;
  readonly refuse: Refusal | undefined;
  /** A prefab, or the placeholder for one that is missing. */
  measured(prefabId: string): MeasuredRoom;
  /** The prefab of a room of the layout. */
  measuredRoom(id: string): MeasuredRoom;
}

export const roomsLink = /* @__PURE__ */ createLink<RoomsRuntime>();

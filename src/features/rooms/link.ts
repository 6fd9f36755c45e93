import { createLink } from 'midplay';
import type { Placements } from 'midplay/world';
import type { Room } from './kind';
import type { Door, Layout } from './layout';
import type { MeasuredRoom } from './measure';

/** A rule of the game's own. It is given a room and the joins that it would make, and returns why it can't stand there. */
export type Refusal = (room: Room, joins: readonly (readonly [own: Door, other: Door])[]) => string | undefined;

/** What the rooms tool may reach in the running feature. */
export interface RoomsRuntime {
  readonly placements: Placements;
  /** Its own prefabs, or the world's if it was given none, and those made in the editor. */
  readonly prefabIds: readonly string[];
  /** As of the last update. */
  readonly layout: Layout;
  readonly refuse: Refusal | undefined;
  /** A prefab, or the placeholder for one that is missing. */
  measured(prefabId: string): MeasuredRoom;
}

export const roomsLink = /* @__PURE__ */ createLink<RoomsRuntime>();

import type { Vec3 } from 'midplay';
import type { DungeonOptions } from '../../generator/options';
import type { Room } from '../../kind';
import { recipeFor } from '../../kit/recipe';
import type { Door } from '../../layout';
import { add } from '../../pose';
import { explore, loopsAmong } from '../../routes';
import type { RoomsToolState } from '../state';

/** A new dungeon, a wing from a door, or other rooms for those of some buildings or of the whole level. */
export type Scope = 'new' | 'door' | 'building' | 'level';

export interface Settings {
  scope: Scope;
  count: number;
  loops: number;
  seed: number;
  leastDistance: number;
  /** Whether no room may lie below its lowest floor so far. */
  staysAbove: boolean;
  isBounded: boolean;
  /** Of the bounds, which stand on the origin. */
  size: readonly number[];
}

/** Where a dungeon goes. */
export interface Destination {
  readonly origin: Vec3;
  readonly door?: Door;
  /** A room of each building that is to be rolled again. */
  readonly buildings: readonly string[];
}

/** What to generate, and the rooms that it takes the place of. */
export interface Request {
  readonly options: DungeonOptions;
  readonly going: readonly string[];
}

export function boundsOf({ size: [width = 0, height = 0, depth = 0] }: Settings, { origin }: Destination) {
  return { min: add(origin, [-width / 2, 0, -depth / 2]), max: add(origin, [width / 2, height, depth / 2]) };
}

/** The rooms that a scope covers. */
export function roomsIn(state: RoomsToolState, scope: Scope, { door, buildings }: Destination): string[] {
  const { layout } = state.runtime;
  if (scope === 'level') return [...layout.rooms.keys()];
  return [...explore(layout, scope === 'building' ? buildings : scope === 'door' && door ? [door.room] : []).keys()];
}

/** Throws if there is nothing to generate from yet. */
export function requestFor(state: RoomsToolState, settings: Settings, destination: Destination): Request {
  const { layout, prefabs } = state.runtime;
  const { scope, seed, count, loops } = settings;
  const { door, origin } = destination;
  if (scope === 'door' && !door) throw new Error('Click a free door to grow from.');
  const covered = roomsIn(state, scope, destination);
  const roomOf = (id: string) => layout.rooms.get(id)?.room;
  const stays = (id: string) => scope === 'door' || state.whyFixed(id) !== undefined;
  const leadsAnywhere = (id: string) => layout.rooms.get(id)?.doors.length && !state.isWall(id);
  const going = covered.filter((id) => !stays(id));
  const kept = covered.filter((id) => stays(id) && leadsAnywhere(id));
  const settled = new Set([...going, ...kept]);
  const recordsOf = (ids: readonly string[]): Record<string, Room> =>
    Object.fromEntries(
      ids.flatMap((id) => {
        const room = roomOf(id);
        return room ? [[id, room]] : [];
      }),
    );

  const recipe = recipeFor(prefabs, state.choice.kitIds());
  const floor = kept.reduce((lowest, id) => Math.min(lowest, roomOf(id)?.position[1] ?? lowest), origin[1]);
  const depths = state.choice
    .kitIds()
    .flatMap((id) => (recipe.prefabs[id]?.weight ? prefabs.measured(id).boxes : []))
    .map(({ min }) => min[1]);
  const above = {
    min: [-Infinity, floor + Math.min(0, ...depths), -Infinity],
    max: [Infinity, Infinity, Infinity],
  } as const;
  const hasEnds = scope !== 'door';
  const options: DungeonOptions = {
    seed,
    origin,
    prefabs: recipe.prefabs,
    keep: recordsOf(kept),
    avoid: recordsOf([...layout.rooms.keys()].filter((id) => !settled.has(id))),
    bounds: settings.isBounded ? boundsOf(settings, destination) : settings.staysAbove ? above : undefined,
    ...(hasEnds
      ? {
          count,
          loops,
          start: recipe.start,
          end: recipe.end,
          leastDistance: (recipe.end && settings.leastDistance) || 0,
        }
      : { count: count + kept.length, loops: loops + loopsAmong(layout, kept), from: door }),
  };
  return { options, going };
}

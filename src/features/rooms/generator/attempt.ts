import type { PlacedRoom } from '../layout';
import { buildingsAmong, loopsIn } from '../routes';
import { placeFirstRoom } from './first-room';
import type { Growth } from './growth';
import { closeLoop, joinKept } from './links';
import { layPath } from './main-path';
import { counted, quoted } from './options';
import { Shortfall, type Work } from './shortfall';

/** Growth that is walled in backs out so many times, further each time, before the attempt is given up. */
const mostRetreats = 6;

/** Builds one dungeon: its start, the ways to what is kept, the way to its end, and then wings and loops. */
export function* attempt(growth: Growth): Work {
  const { dungeon } = growth;
  const { options, layout } = dungeon;
  const ids = () => dungeon.rooms.map(({ id }) => id);
  if (dungeon.rooms.length > 0) yield* beginWithKept(growth, [...dungeon.rooms]);
  else dungeon.markStart((yield* placeFirstRoom(growth)).id);
  dungeon.loops = loopsIn(layout, ids());
  if (dungeon.loops > (options.loops ?? Infinity))
    throw new Shortfall(`joining the kept rooms makes ${counted(dungeon.loops, 'loop')}`);

  const end = dungeon.stock.get(options.end ?? '');
  if (end && dungeon.endId === undefined) dungeon.markEnd((yield* layPath(growth, distanceFor(growth), end)).id);
  const distance = dungeon.distanceOf(dungeon.endId ?? '');
  if (distance < (options.leastDistance ?? 0))
    throw new Shortfall(`the kept end is ${counted(distance, 'door')} from the start`);
  yield* fill(growth);

  // The promises are checked against the layout itself, whatever was counted on the way.
  const isSound =
    buildingsAmong(layout, ids()).length === 1 && loopsIn(layout, ids()) === (options.loops ?? dungeon.loops);
  if (!isSound) throw new Shortfall('more than two doors keep meeting in one place');
}

/** Joins the kept rooms, and finds the start among them or lays a way out to a new one. */
function* beginWithKept(growth: Growth, kept: readonly PlacedRoom[]): Work {
  const { dungeon } = growth;
  const { options, layout } = dungeon;
  const { from } = options;
  const keptStart = kept.find(({ room }) => room.start) ?? kept.find(({ room }) => room.prefab === options.start);
  const keptEnd = kept.find((room) => room.room.prefab === options.end && room !== keptStart);
  const door = layout.rooms.get(from?.room ?? '')?.doors.find(({ socket }) => socket === from?.socket);
  // A new start is found by going out from the end, so that it can be far enough from it.
  const needsStart = !keptStart && (options.start !== undefined || keptEnd !== undefined);
  const rootId = keptStart?.id ?? keptEnd?.id ?? door?.room ?? kept[0]?.id ?? '';

  growth.open(door ? [door] : dungeon.doorsReachedFrom(rootId));
  dungeon.endId = keptEnd?.id;
  if (needsStart) dungeon.measureFrom(rootId);
  else dungeon.markStart(rootId);
  if (keptEnd && !needsStart) dungeon.markEnd(keptEnd.id);
  yield* joinKept(growth, rootId, kept);
  if (!needsStart) return;
  const distance = keptEnd ? distanceFor(growth) : Math.min(dungeon.spare + 1, 3);
  dungeon.markStart((yield* layPath(growth, distance, dungeon.stock.get(options.start ?? ''))).id);
  if (keptEnd) dungeon.markEnd(keptEnd.id);
}

/** How far apart to put the start and the end. Side by side would be allowed, but nobody wants that. */
function distanceFor({ dungeon, caution }: Growth): number {
  const { leastDistance = 1, count } = dungeon.options;
  const canBranch = [...dungeon.stock.values()].some(({ sockets, most }) => most > 0 && sockets.length > 2);
  const usual = Math.floor(Math.min(1.5 * Math.sqrt(count), dungeon.spare / 3) / (1 + caution));
  return Math.max(
    leastDistance,
    canBranch || caution % 2 === 1 ? Math.max(usual, Math.min(dungeon.spare + 1, 2)) : dungeon.left,
  );
}

/** Grows the rest of the rooms, and closes the loops at even steps on the way. */
function* fill(growth: Growth): Work {
  const { dungeon, caution } = growth;
  const { count, loops = 0 } = dungeon.options;
  const first = dungeon.rooms.length;
  const span = (count - first) * Math.max(0.8 - 0.4 * caution, 0);
  let pause = 1;
  let resumesAt = 0;
  let most = first;
  let retreats = 0;
  while (dungeon.left > 0) {
    const dueAt = Math.max(first + (span * (dungeon.loops + 1)) / (loops + 1), resumesAt);
    if (dungeon.loops < loops && dungeon.rooms.length >= dueAt) {
      const isClosed = yield* closeLoop(growth);
      pause = isClosed ? 1 : pause * 1.5;
      if (isClosed) continue;
      resumesAt = dungeon.rooms.length + Math.floor(pause);
    }
    if (yield* growth.grow()) continue;

    retreats = dungeon.rooms.length > most ? 1 : retreats + 1;
    most = Math.max(most, dungeon.rooms.length);
    const owed =
      dungeon.spare > 0 ? undefined : [...dungeon.stock.values()].find((prefab) => dungeon.owedOf(prefab) > 0);
    if (retreats <= mostRetreats && growth.retreat(Math.min(1 << retreats, dungeon.rooms.length - first))) continue;
    const reason = owed && `there is no place for the least of ${quoted(dungeon.options, owed.id)}`;
    throw new Shortfall(reason ?? `only ${most.toLocaleString('en')} fitted`, most);
  }
  if (dungeon.owed > 0) throw new Shortfall('the way to the end leaves too few rooms for the prefabs’ least');
  if (dungeon.loops >= loops) return;
  dungeon.hindrances.clear();
  const used = [...dungeon.stock.values()].filter(({ passages }) => passages.length > 0);
  const names =
    used.length <= 4 ? ` among ${used.map(({ id }) => quoted(dungeon.options, id)).join(', ') || 'none'}` : '';
  throw new Shortfall(
    `only ${counted(dungeon.loops, 'loop')} closed; a loop needs rooms to spare, and corners and corridors that fit one grid${names}`,
  );
}

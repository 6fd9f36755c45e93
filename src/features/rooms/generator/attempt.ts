import type { Vec3 } from 'midplay';
import { add } from '../pose';
import { loopsIn } from '../routes';
import { axes } from '../shape';
import type { Growth } from './growth';
import { closeLoop, joinKept } from './links';
import { layPath } from './main-path';
import { counted, type GenerateOptions, quoted } from './options';
import { Shortfall, type Work } from './shortfall';

/** Builds one dungeon: its start, the ways to what is kept, the way to its end, and then wings and loops. */
export function* attempt(growth: Growth): Work {
  const { dungeon } = growth;
  const { options, layout } = dungeon;
  const kept = [...dungeon.rooms];
  yield* begin(growth);
  const keptEnd = kept.find(({ id, room }) => room.prefab === options.end && id !== dungeon.startId);
  if (keptEnd) dungeon.markEnd(keptEnd.id);
  yield* joinKept(growth, kept);
  dungeon.loops = loopsIn(
    layout,
    dungeon.rooms.map(({ id }) => id),
  );
  if (!keptEnd) yield* reachEnd(growth);
  if (dungeon.loops > (options.loops ?? Infinity))
    throw new Shortfall(`joining the kept rooms makes ${counted(dungeon.loops, 'loop')}`);
  const distance = dungeon.distanceOf(dungeon.endId ?? '');
  if (distance < (options.leastDistance ?? 0))
    throw new Shortfall(`the kept end is ${counted(distance, 'door')} from the start`);
  yield* fill(growth);
}

function originOf({ origin, bounds }: GenerateOptions): Vec3 {
  if (origin || !bounds) return origin ?? [0, 0, 0];
  const [x = 0, y = 0, z = 0] = axes.map((axis) => {
    const min = bounds.min[axis];
    const max = bounds.max[axis];
    if (min <= 0 && max >= 0) return 0;
    return Number.isFinite(min + max) && axis !== 1 ? (min + max) / 2 : Number.isFinite(min) ? min : max;
  });
  return [x, y, z];
}

/** Finds the start among the kept rooms or places it, and opens the doors that the dungeon grows from. */
function* begin(growth: Growth): Work {
  const { dungeon, random } = growth;
  const { options, layout, rooms } = dungeon;
  const { from } = options;
  const [first] = rooms;
  const keptStart = rooms.find(({ room }) => room.start) ?? rooms.find(({ room }) => room.prefab === options.start);
  const root = keptStart ?? layout.rooms.get(from?.room ?? '') ?? first;
  if (root) {
    const doors = from ? layout.rooms.get(from.room)?.doors.filter(({ socket }) => socket === from.socket) : undefined;
    growth.open(doors ?? dungeon.doorsReachedFrom(root.id));
    if (keptStart || options.start === undefined) return dungeon.markStart(root.id);
  }

  const prefab = dungeon.stock.get(options.start ?? '');
  function* places() {
    if (root)
      for (const door of random.shuffled(growth.openDoors.slice(0, 200)))
        yield* growth.waysAt(door, prefab ? [prefab] : []);
    else yield* placesAlone(growth, prefab ? [prefab.id] : [...growth.candidates(2)].map(({ id }) => id));
  }
  for (const room of places()) {
    yield;
    if (dungeon.neighboursFor(room)?.length !== (root ? 1 : 0)) continue;
    growth.add(room);
    return dungeon.markStart(room.id);
  }
  throw new Shortfall(
    `there is no place for ${prefab ? `the start, ${quoted(options, prefab.id)}` : 'the first room'}`,
  );
}

/** At the origin, or else moved just inside the bounds. */
function* placesAlone({ dungeon }: Growth, prefabs: readonly string[]) {
  const { bounds } = dungeon.options;
  const position = originOf(dungeon.options);
  for (const prefab of prefabs) {
    const room = dungeon.stand(dungeon.nextId(), { name: '', prefab, position, yaw: 0 });
    yield room;
    if (!bounds) continue;
    const { min, max } = dungeon.spaceOf(room);
    const [x = 0, y = 0, z = 0] = axes.map(
      (axis) => Math.max(bounds.min[axis] - min[axis], 0) + Math.min(bounds.max[axis] - max[axis], 0),
    );
    yield dungeon.stand(room.id, { ...room.room, position: add(position, [x, y, z]) });
  }
}

function* reachEnd(growth: Growth): Work {
  const { dungeon, caution } = growth;
  const { end, leastDistance = 1, count } = dungeon.options;
  const prefab = dungeon.stock.get(end ?? '');
  if (!prefab) return;
  // An end next to the start would be allowed, but nobody wants it.
  const usual = Math.floor(Math.min(1.5 * Math.sqrt(count), (dungeon.left - dungeon.owed) / 3) / (1 + caution));
  const room = yield* layPath(growth, Math.max(leastDistance, usual), prefab);
  dungeon.markEnd(room.id);
}

/** Grows the rest of the rooms, and closes the loops at even steps on the way. */
function* fill(growth: Growth): Work {
  const { dungeon, caution } = growth;
  const { count, loops = 0 } = dungeon.options;
  const first = dungeon.rooms.length;
  const span = (count - first) * Math.max(0.8 - 0.4 * caution, 0);
  let pause = 1;
  let resumesAt = 0;
  while (dungeon.left > 0) {
    const dueAt = Math.max(first + (span * (dungeon.loops + 1)) / (loops + 1), resumesAt);
    if (dungeon.loops < loops && dungeon.rooms.length >= dueAt) {
      const isClosed = yield* closeLoop(growth);
      pause = isClosed ? 1 : pause * 1.5;
      if (isClosed) continue;
      resumesAt = dungeon.rooms.length + Math.floor(pause);
    }
    if (yield* growth.grow()) continue;
    const missing = [...dungeon.stock.values()].find((prefab) => dungeon.owedOf(prefab) > 0);
    const isOnlyOwed = missing && dungeon.owed >= dungeon.left;
    if (isOnlyOwed) throw new Shortfall(`there is no place for the least of ${quoted(dungeon.options, missing.id)}`);
    throw new Shortfall(`only ${dungeon.rooms.length.toLocaleString('en')} fitted`);
  }
  if (dungeon.owed > 0) throw new Shortfall('the way to the end leaves too few rooms for the prefabs’ least');
  if (dungeon.loops >= loops) return;
  dungeon.hindrances.clear();
  throw new Shortfall(
    `only ${counted(dungeon.loops, 'loop')} closed; a loop needs corners and corridors that fit one grid, and rooms to spare`,
  );
}

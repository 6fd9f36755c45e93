import { loopsAmong } from '../routes';
import type { Dungeon } from './dungeon';
import { counted, quoted } from './options';

/** Why no seed would do, where that shows before any room is tried. The dungeon holds only the rooms that are kept. */
export function whyImpossible(dungeon: Dungeon): string | undefined {
  return whyNotKept(dungeon) ?? whyNotStocked(dungeon);
}

function whyNotKept(dungeon: Dungeon): string | undefined {
  const { layout, rooms, options, stock } = dungeon;
  const { count, loops = Infinity, keep = {}, from } = options;
  const titleOf = (id: string) => dungeon.titleOf(id);
  if (rooms.length > count) return `${counted(rooms.length, 'room')} are kept, which is more`;
  for (const room of rooms) {
    const [overlapped] = layout.overlapping(room).filter((id) => Object.hasOwn(keep, id));
    if (overlapped !== undefined) return `the kept room ${titleOf(room.id)} overlaps ${titleOf(overlapped)}`;
    const stranger = layout.neighboursOf(room.id).find((id) => !Object.hasOwn(keep, id));
    if (stranger !== undefined) return `the kept room ${titleOf(room.id)} joins ${titleOf(stranger)}, which is avoided`;
  }
  const closed = loopsAmong(layout, Object.keys(keep));
  if (closed > loops) return `the kept rooms already make ${counted(closed, 'loop')}`;
  for (const { id, most } of stock.values()) {
    const kept = rooms.filter(({ room }) => room.prefab === id).length;
    const given = options.prefabs?.[id]?.most;
    if (given !== undefined && kept > given)
      return `${kept} of ${quoted(options, id)} are kept, and its most is ${most}`;
  }
  const door = from && layout.rooms.get(from.room)?.doors.find(({ socket }) => socket === from.socket);
  if (from && !(door && Object.hasOwn(keep, from.room)))
    return `no kept room "${from.room}" has a door "${from.socket}"`;
  return door && layout.partnerOf(door) ? 'the door to grow from is joined already' : undefined;
}

function whyNotStocked(dungeon: Dungeon): string | undefined {
  const { options, left, owed, rooms } = dungeon;
  const { count, loops = 0, leastDistance = 0 } = options;
  const stock = [...dungeon.stock.values()];
  const doorless = stock.find((prefab) => dungeon.owedOf(prefab) > 0 && prefab.sockets.length === 0);
  const barred = stock.find(({ least, most }) => least > most);
  const spare = stock.filter((prefab) => dungeon.spareOf(prefab) > 0 && (count === 1 || prefab.sockets.length > 0));
  const available = spare.reduce(
    (sum, prefab) => sum + Math.max(dungeon.spareOf(prefab) - dungeon.owedOf(prefab), 0),
    owed,
  );
  const passages = spare.flatMap((prefab) => prefab.passages);

  if (barred) return `${quoted(options, barred.id)} is the start or the end, but its most is ${barred.most}`;
  if (owed > left) return `the kept rooms, the start, the end and the prefabs’ least come to ${rooms.length + owed}`;
  if (doorless && count > 1) return `${quoted(options, doorless.id)} has no doors`;
  if (available < left && available === 0) return 'no prefab has both doors and a weight above 0';
  if (available < left) return `the prefabs’ weights and most allow only ${rooms.length + available}`;
  if (leastDistance >= count) return `a way of ${counted(leastDistance, 'door')} needs ${leastDistance + 1}`;
  if (rooms.length > 0) return undefined;
  const mostDoors = Math.max(...stock.map((prefab) => (prefab.most > 0 ? prefab.sockets.length : 0)));
  if (count > 2 && mostDoors < 2) return 'no prefab has more than one door';
  const canTurn = passages.some(({ straightness }) => straightness < 1 - 1e-6);
  return loops > 0 && !canTurn && mostDoors < 3 ? 'a loop needs a prefab that turns a corner' : undefined;
}

import type { Kind, Transaction, Vec3 } from 'midplay';
import { isList, valueAt } from 'midplay/json';
import { add, flipped, type Pose, rounded, turned } from '../pose';
import { boxAround } from '../prism';
import { betterFirst, fitAt } from './fitting';
import { gather, mirrorOf } from './group';
import { type RoomsToolState, writePose } from './state';

function vectorAt(record: unknown, ...path: string[]): Vec3 | undefined {
  const value = valueAt(record, path);
  return isList(value) ? [Number(value[0]), Number(value[1]), Number(value[2])] : undefined;
}

/** Stands something in a room where its mirror image would be. Its own model isn't flipped. */
function mirrorChild({ tool }: RoomsToolState, tx: Transaction, { kind, id }: { kind: Kind; id: string }): void {
  const record = tool.document.get(kind, id);
  const position = vectorAt(record, 'position');
  const rotation = vectorAt(record, 'rotation');
  const knots = valueAt(tool.document.stored(kind, id), ['knots']);
  if (position?.[0]) tx.set(kind, id, ['position'], flipped(position));
  if (rotation?.[1] || rotation?.[2]) tx.set(kind, id, ['rotation'], [rotation[0], 0 - rotation[1], 0 - rotation[2]]);
  if (!isList(knots)) return;
  const flip = (knot: unknown) =>
    Object.fromEntries(
      ['position', 'in', 'out'].flatMap((key) => {
        const at = vectorAt(knot, key);
        return at ? [[key, flipped(at)]] : [];
      }),
    );
  tx.set(
    kind,
    id,
    ['knots'],
    knots.map((knot) => ({ ...Object(knot), ...flip(knot) })),
  );
}

/** Mirrors rooms where they stand, about whichever of their two middle lines keeps the most joins. */
export function mirrorRooms(state: RoomsToolState, ids: readonly string[]): void {
  const { tool, runtime } = state;
  const rooms = state.roomsOf(ids);
  const own = rooms.length === 1 ? (rooms[0]?.yaw ?? 0) : 0;
  const group = gather(runtime, rooms);
  const image = mirrorOf(group);
  const middleOf = (yaw: number, shown = group.rooms): Vec3 => {
    const turnedRooms = shown.map((room) => ({ ...room, position: turned(room.position, yaw), yaw: room.yaw + yaw }));
    const prisms = state.prismsOf(turnedRooms);
    const { min, max } = boxAround(prisms, prisms.length > 0 ? [] : [[0, 0, 0]]);
    return [(min[0] + max[0]) / 2, 0, (min[2] + max[2]) / 2];
  };
  const middle = middleOf(0);
  // Flipping along x and turning by twice an angle is flipping along that angle.
  const fits = [2 * own, 2 * own + 180].map((yaw) => {
    const pose: Pose = { position: add(group.pivot, add(middle, middleOf(yaw, image.rooms), -1)), yaw };
    return fitAt(runtime, image, { ...pose, position: rounded(pose.position) }, new Set(ids));
  });
  const [fit] = fits.sort(betterFirst);
  tool.edit('Mirror rooms', (tx) => {
    if (fit?.reason) throw new Error(fit.reason);
    for (const [index, room] of fit?.rooms.entries() ?? []) writePose(tx, ids[index] ?? '', room);
    for (const child of runtime.children.under(ids)) mirrorChild(state, tx, child);
  });
}

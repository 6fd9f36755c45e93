import { roomKind } from 'midplay/rooms';
import { expect, test } from 'vitest';
import { doorInSight, fitInPlace, fitsAtDoor, pointOnPlane, settle } from '../../../../src/features/rooms/tool/fitting';
import { gather } from '../../../../src/features/rooms/tool/group';
import { at, startRooms } from '../../../support/rooms.js';

const ghostOf = (runtime, prefab) => gather(runtime, [roomKind.parse({ prefab })]);
const downAt = (x, z) => ({ origin: [x, 50, z], direction: [0, -1, 0] });
const bend = { a: at('hub', 0, 0), b: at('hub', 8, 0), c: at('hub', 8, 8) };

test('a line of sight at or above the horizon meets no plane, and one from below does', () => {
  for (const rise of [0, -1e-9, 0.5])
    expect(pointOnPlane({ origin: [0, 5, 0], direction: [0, rise, 1] }, 0)).toBeUndefined();
  expect(pointOnPlane({ origin: [0, -5, 0], direction: [0, -1, 0] }, 0)).toBeUndefined();
  expect(pointOnPlane({ origin: [0, -4, 0], direction: [0, 0.8, 0.6] }, 0)).toEqual([0, 0, 3]);
});

test('a corner turns itself to close a loop, and its other door comes next', async () => {
  const { runtime } = await startRooms(bend);
  const ghost = ghostOf(runtime, 'corner');
  const door = doorInSight(runtime, ghost, downAt(0, 5), [0]);
  expect(door).toMatchObject({ room: 'a', socket: 'south' });
  expect(fitsAtDoor(runtime, ghost, door, 180).map(({ pose, joins }) => [pose, joins])).toEqual([
    [{ position: [0, 0, 8], yaw: 0 }, 2],
    [{ position: [0, 0, 8], yaw: 90 }, 1],
  ]);
  expect(doorInSight(runtime, ghost, downAt(-30, 0), [0])).toBeUndefined();
});

test('a door upstairs is found, and a door of the wrong type says why', async () => {
  const { runtime } = await startRooms({ a: at('stairs', 0, 0) });
  const garage = ghostOf(runtime, 'garage');
  const door = doorInSight(runtime, garage, downAt(0, -5), [0, 3]);
  expect(door.socket).toBe('top');
  expect(fitsAtDoor(runtime, garage, door, 0).map(({ reason }) => reason)).toEqual([
    'A "wide" door can’t meet a door with no type.',
  ]);
});

test('a moved group snaps as one, and is refused on top of another room', async () => {
  const { runtime, midplay } = await startRooms({ a: at('hub', 0, 0), b: at('hub', 30, 0), c: at('corridor', 30, 8) });
  const group = gather(
    runtime,
    ['b', 'c'].map((id) => midplay.document.get(roomKind, id)),
  );
  const moved = (x, yaw) => settle(runtime, group, { position: [x, 0, 0.7], yaw }, new Set(['b', 'c']), 2);
  expect(moved(9, 10).rooms).toMatchObject([at('hub', 8, 0), at('corridor', 8, 8)]);
  expect(moved(2, 0).reason).toBe('It would overlap "hub".');
  expect(moved(31, 0)).toMatchObject({ joins: 0, pose: { position: [31, 0, 0.7] } });
});

test('a swap turns the new prefab to keep the joins that it can', async () => {
  const { runtime } = await startRooms(bend);
  expect(fitInPlace(runtime, 'b', 'corner')).toMatchObject({ joins: 2, rooms: [at('corner', 8, 0, 180)] });
  expect(fitInPlace(runtime, 'b', 'corridor')).toMatchObject({ joins: 1, rooms: [at('corridor', 8, 0)] });
  expect(fitInPlace(runtime, 'b', 'garage')).toMatchObject({ joins: 0, rooms: [at('garage', 8, 0)] });
});

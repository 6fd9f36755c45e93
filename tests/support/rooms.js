import { createMidplay } from 'midplay';
import { rooms } from 'midplay/rooms';
import { Scene } from 'three';
import { onTestFinished } from 'vitest';
import { roomsLink } from '../../src/features/rooms/link';
import { createKit } from './room-kit.js';

/** A running rooms feature over the given records, with the test kit unless `options` has other prefabs. */
export async function startRooms(records, options) {
  const [scene, kit] = [new Scene(), createKit()];
  const level = { format: 'midplay', version: 1, game: 'test', records: { rooms: records } };
  const midplay = await createMidplay({ game: 'test', level });
  onTestFinished(() => midplay.dispose());
  const building = midplay.use(rooms({ scene, prefabs: kit.prefabs, ...options }));
  const edit = (change) => {
    midplay.document.edit('Edit', change);
    midplay.update(0);
  };
  return { scene, kit, midplay, building, edit, runtime: roomsLink.find(midplay.document) };
}

export const at = (prefab, x, z, yaw = 0, y = 0) => ({ prefab, position: [x, y, z], yaw });

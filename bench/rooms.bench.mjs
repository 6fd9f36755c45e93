import { createMidplay } from 'midplay';
import { findJoins, roomKind, rooms } from 'midplay/rooms';
import { Scene } from 'three';
import { roomsLink } from '../dist/features/rooms/link.js';
import { doorInSight, fitsAtDoor } from '../dist/features/rooms/tool/fitting.js';
import { gather } from '../dist/features/rooms/tool/group.js';
import { createKit } from '../tests/support/room-kit.js';
import { race, report } from './measure.mjs';

/** Rows of twenty joined rooms, with a free lane between rows. */
async function levelOf(count) {
  const entries = Array.from({ length: count }, (_, index) => [
    `room${index}`,
    { prefab: 'hub', position: [(index % 20) * 8, 0, Math.floor(index / 20) * 16] },
  ]);
  const records = Object.fromEntries(entries);
  const level = { format: 'midplay', version: 1, game: 'bench', records: { rooms: records } };
  const midplay = await createMidplay({ game: 'bench', level });
  const building = midplay.use(rooms({ scene: new Scene(), prefabs: createKit().prefabs }));
  const runtime = roomsLink.find(midplay.document);
  const ghost = gather(runtime, [roomKind.parse({ prefab: 'hub' })]);
  const gesture = midplay.document.begin('Move room');
  return {
    point() {
      for (let move = 0; move < 100; move++) {
        const door = doorInSight(
          runtime,
          ghost,
          { origin: [(move % 20) * 8 + 1, 50, (move % 9) * 16 + 6], direction: [0, -1, 0] },
          [0],
        );
        if (fitsAtDoor(runtime, ghost, door, 0)[0].joins !== 2) throw new Error('The ghost should join two rows.');
      }
    },
    join: () => findJoins(records, { hub: building.shapeOf('hub') }),
    move(round) {
      gesture.preview((tx) => tx.change(roomKind, 'room45', { position: [40, 0, 32 + (round % 2) * 8] }));
      midplay.update(0);
    },
  };
}

const [few, many] = [await levelOf(200), await levelOf(2000)];
const compare = (job, options) => race({ few: few[job], many: many[job] }, options);

const pointing = await compare('point');
report('a pointer move among 2,000 rooms: find a door, snap, test overlap', pointing.many / 100, 'ms');
report('the same, against 200 rooms', pointing.many / pointing.few, '× the time', { atMost: 2 });
const joining = await compare('join');
report('finding all joins of 2,000 rooms', joining.many, 'ms');
report('the same, against 200 rooms', joining.many / joining.few, '× the time', { atMost: 15 });
const moving = await compare('move', { rounds: 101, warmUp: 50 });
report('a frame of moving one room among 2,000', moving.many, 'ms');
report('the same, against 200 rooms', moving.many / moving.few, '× the time', { atMost: 2 });

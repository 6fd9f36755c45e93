import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { createMidplay } from 'midplay';
import { findJoins, findOverlaps, generateRooms, rooms, snapRoom } from 'midplay/rooms';
import { Scene } from 'three';
import { root } from '../scripts/entries.mjs';
import { parseModel } from '../tests/support/parse-model.js';
import { race, report } from './measure.mjs';

async function shapesOf(prefabs, tile) {
  const midplay = await createMidplay({ game: 'bench' });
  const building = midplay.use(rooms({ scene: new Scene(), prefabs, tile }));
  return Object.fromEntries(Object.keys(prefabs).map((id) => [id, building.shapeOf(id)]));
}

const outfile = `${root}.cache/bench/room-kit.mjs`;
await build({
  entryPoints: [`${root}demo-game/src/art/room-kit.ts`],
  outfile,
  bundle: true,
  packages: 'external',
  format: 'esm',
});
const shapes = await shapesOf((await import(outfile)).createRoomKit());

const timing = (count, loops) => (seed) => generateRooms({ shapes, count, loops, seed });
const times = await race({ few: timing(200, 5), many: timing(2000, 5), loopy: timing(2000, 50) });
report('generating 200 rooms with 5 loops', times.few, 'ms');
report('2,000 rooms with 5 loops, against that', times.many / times.few, '× the time', { atMost: 15 });
report('2,000 rooms with 50 loops, against that', times.loopy / times.few, '× the time', { atMost: 15 });
const plain = await race({ few: timing(200), many: timing(2000) });
report('2,000 rooms against 200, with no loops asked for', plain.many / plain.few, '× the time', { atMost: 15 });

function isSound(seed) {
  try {
    const made = generateRooms({ shapes, count: 200, loops: 5, seed });
    return (
      Object.keys(made).length === 200 &&
      findJoins(made, shapes).length === 204 &&
      findOverlaps(made, shapes).length === 0
    );
  } catch {
    return false;
  }
}
const seeds = Array.from({ length: 100 }, (_, seed) => seed);
report('seeds of 100 that give 200 rooms with 5 loops', seeds.filter(isSound).length, 'seeds', { atLeast: 99 });

const reference = process.env.MIDPLAY_REFERENCE;
if (reference) {
  const kits = { 'kaykit-dungeon': 4, 'kaykit-halloween': 4, 'kenney-mini-arena': 1 };
  const landings = [];
  for (const [kit, tile] of Object.entries(kits)) {
    const folder = join(reference, 'models', kit);
    const names = readdirSync(folder).filter((name) => /^(floor|wall|fence|border).*\.gl(b|tf)$/.test(name));
    const loaded = await Promise.all(names.map((name) => parseModel(readFileSync(join(folder, name)), folder)));
    const pieces = Object.values(await shapesOf({ ...loaded }, tile));
    const isOnGrid = (shape, socket, other) =>
      snapRoom({ room: {}, shape: other, socket: 'east' }, { shape, socket }).position.every(
        (along) => along % tile === 0,
      );
    for (const shape of pieces) {
      landings.push(
        Object.keys(shape.sockets).every((socket) => pieces.every((other) => isOnGrid(shape, socket, other))),
      );
    }
  }
  report(
    `reference floors and walls, of ${landings.length}, that land on their grid`,
    landings.filter(Boolean).length,
    'pieces',
    {
      atLeast: landings.length,
    },
  );
} else console.log('  Set MIDPLAY_REFERENCE to try the reference kits on their grids.');

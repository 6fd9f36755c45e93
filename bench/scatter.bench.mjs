import { createMidplay } from 'midplay';
import { curveKind, curves, scatterKind } from 'midplay/curves';
import { packTile, tileSide } from 'midplay/land';
import { noisePresets } from 'midplay/noise';
import { terrain, terrainKind } from 'midplay/terrain';
import { BoxGeometry, Mesh, Scene } from 'three';
import { race, report } from './measure.mjs';

const tileOf = (value) => packTile(new Int32Array(tileSide ** 2).fill(value));
const rule = { prefabs: [{ id: 'tree' }], density: 0.4, minDistance: 1, ground: 'upright' };

function paintedSquare(tiles) {
  const keys = Array.from({ length: tiles ** 2 }, (_, at) => `${at % tiles},${Math.floor(at / tiles)}`);
  return { scatters: { wood: { rule, paint: Object.fromEntries(keys.map((key) => [key, tileOf(63)])) } } };
}

function filledSquare(side) {
  const knots = [0, 1, 3, 2].map((corner) => ({ position: [(corner & 1) * side, 0, (corner >> 1) * side] }));
  return { curves: { wood: { closed: true, knots, rules: { trees: { mode: 'fill', ...rule } } } } };
}

async function start(forest) {
  const records = {
    noise: { hills: noisePresets.hills },
    terrains: { land: { graph: 'hills', size: 1100 } },
    ...forest,
  };
  const midplay = await createMidplay({
    game: 'bench',
    level: { format: 'midplay', version: 1, game: 'bench', records },
  });
  const scene = new Scene();
  midplay.use(terrain({ scene }));
  const paths = midplay.use(curves({ scene, prefabs: { tree: new Mesh(new BoxGeometry()) } }));
  midplay.update(0);
  return { midplay, count: (paths.instances().length + paths.painted().length).toLocaleString('en') };
}

/** Frames of one drag, each of which previews a change. */
function stepsOf({ midplay }, change) {
  const gesture = midplay.document.begin('Drag');
  return (round) => {
    gesture.preview((tx) => change(tx, round));
    midplay.update(0);
  };
}

const painting = (tx, round) => tx.change(scatterKind, 'wood', { paint: { '5,5': tileOf(20 + (round % 40)) } });
const sculpting = (tx, round) => tx.change(terrainKind, 'land', { sculpt: { '2,2': tileOf(1 + round) } });
const often = { rounds: 41, warmUp: 15 };

const small = await start(paintedSquare(10));
const large = await start(paintedSquare(32));
for (const [name, change] of Object.entries({ 'painting scatter': painting, 'sculpting under it': sculpting })) {
  const times = await race({ small: stepsOf(small, change), large: stepsOf(large, change) }, often);
  report(`a step of ${name}, with ${large.count} props`, times.large, 'ms');
  report(`the same, against ${small.count} props`, times.large / times.small, '× the time', { atMost: 3 });
}
report('an idle frame with the larger', (await race({ idle: () => large.midplay.update(0) }, often)).idle, 'ms');

const filled = await start(filledSquare(512));
const { whole } = await race(
  {
    whole(round) {
      filled.midplay.document.edit('Seed', (tx) =>
        tx.change(curveKind, 'wood', { rules: { trees: { seed: round + 2 } } }),
      );
      filled.midplay.update(0);
    },
  },
  { rounds: 7, warmUp: 2 },
);
const { step } = await race({ step: stepsOf(filled, sculpting) }, often);
report(`placing a fill of ${filled.count} props on the terrain`, whole, 'ms');
report('a step of sculpting under it, against that', step / whole, '× the time', { atMost: 0.1 });
for (const { midplay } of [small, large, filled]) midplay.dispose();

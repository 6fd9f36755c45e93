import { createMidplay } from 'midplay';
import { curveKind, curves } from 'midplay/curves';
import { noisePresets } from 'midplay/noise';
import { colliders } from 'midplay/physics';
import { terrain } from 'midplay/terrain';
import { world } from 'midplay/world';
import { BoxGeometry, Matrix4, Mesh, Scene, Vector3 } from 'three';
import { race, report } from './measure.mjs';

const levelOf = (records) => ({ format: 'midplay', version: 1, game: 'bench', records });

/** A winding road, with a knot every 20 units. */
const knotsOf = (spans) =>
  Array.from({ length: spans + 1 }, (_, index) => ({
    position: [(index - spans / 2) * 20, 0, 5 * Math.sin((index - spans / 2) * 1.7)],
    in: [-7, 0, 0],
    out: [7, 0, 0],
    bank: 8 * Math.sin((index - spans / 2) * 1.7),
  }));

/** Returns one step of dragging the middle knot: the edit, and the update that follows it. */
async function startDrag(spans, isOnTerrain) {
  const knots = knotsOf(spans);
  const road = { knots, rules: { road: { mode: 'bend' } }, terrain: { follow: isOnTerrain, level: isOnTerrain } };
  const land = { noise: { hills: noisePresets.hills }, terrains: { land: { graph: 'hills', size: 2048 } } };
  const midplay = await createMidplay({
    game: 'bench',
    level: levelOf({ curves: { road }, ...(isOnTerrain && land) }),
  });
  const scene = new Scene();
  if (isOnTerrain) midplay.use(terrain({ scene }));
  midplay.use(curves({ scene }));
  const held = midplay.use(colliders({ add() {} }));
  midplay.update(0);
  const ofRoad = held.list().filter(({ source }) => source.kind === 'curves');
  if (ofRoad.length !== spans || midplay.problems.length > 0) throw new Error('The road isn’t all there.');
  const gesture = midplay.document.begin('Drag');
  const middle = spans / 2;
  function step(round) {
    const moved = knots.with(middle, { ...knots[middle], position: [Math.sin(round), 0, 3 * Math.cos(round)] });
    gesture.preview((tx) => tx.change(curveKind, 'road', { knots: moved }));
    midplay.update(0);
  }
  return { step, dispose: () => midplay.dispose() };
}

for (const [name, isOnTerrain] of [
  ['with colliders', false],
  ['levelling a terrain too', true],
]) {
  const short = await startDrag(10, isOnTerrain);
  const long = await startDrag(100, isOnTerrain);
  const times = await race({ short: short.step, long: long.step }, { rounds: 101, warmUp: 60 });
  report(`A step of dragging a road's knot, ${name}: 10 spans`, times.short, 'ms');
  report(`The same, with 100 spans against 10`, times.long / times.short, '×', { atMost: 3 });
  short.dispose();
  long.dispose();
}

/** A loop of so many knots, of which every third is sharp, that climbs, banks and widens. */
function loopOf(count, radius, far) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * 2 * Math.PI;
    const reach = index % 3 === 0 ? 0 : (2 * radius) / count;
    const out = [-reach * Math.sin(angle), 0, reach * Math.cos(angle)];
    const position = [
      far + radius * Math.cos(angle),
      (radius / 10) * Math.sin(3 * angle),
      far + radius * Math.sin(angle),
    ];
    return { position, out, in: out.map((part) => -part), bank: 25 * Math.sin(2 * angle), width: 1 + (index % 2) / 2 };
  });
}

/** The corners of a bent box's end faces, which are all that has a `rim` of 1 or -1, as the scene draws them. */
function rimsIn(scene) {
  const rims = { starts: [], ends: [] };
  scene.traverse(({ isInstancedMesh, geometry, instanceMatrix }) => {
    if (!isInstancedMesh) return;
    const matrix = new Matrix4().fromArray(instanceMatrix.array);
    const { position, rim } = geometry.attributes;
    for (let index = 0; index < position.count; index++) {
      const point = new Vector3().fromBufferAttribute(position, index).applyMatrix4(matrix);
      if (Math.abs(rim.getX(index)) === 1) rims[rim.getX(index) < 0 ? 'starts' : 'ends'].push(point);
    }
  });
  return rims;
}

const length = 2;
const geometry = new BoxGeometry(length, 1, 2);
geometry.setAttribute('rim', geometry.attributes.position.clone());
let worst = 0;
for (const far of [0, 1000, 100_000]) {
  for (const radius of [5, 20, 100]) {
    for (const count of [3, 7, 16]) {
      const loop = {
        closed: true,
        knots: loopOf(count, radius, far),
        rules: { wall: { mode: 'bend', prefabs: [{ id: 'box' }] } },
      };
      const midplay = await createMidplay({ game: 'bench', level: levelOf({ curves: { loop } }) });
      const scene = new Scene();
      midplay.use(world({ scene, prefabs: { box: new Mesh(geometry) } }));
      midplay.use(curves({ scene }));
      const { starts, ends } = rimsIn(scene);
      if (ends.length === 0) throw new Error('Nothing was bent.');
      const allowance = Math.max(1e-4 * length, 2.5e-7 * (far + radius));
      for (const end of ends) {
        const gap = starts.reduce((least, start) => Math.min(least, start.distanceTo(end)), Infinity);
        worst = Math.max(worst, gap / allowance);
      }
      midplay.dispose();
    }
  }
}
report('The widest joint in 27 bent loops, against the allowance of `fit`', worst, '×', { atMost: 1 });

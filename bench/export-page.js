import { createMidplay } from 'midplay';
import { exportGlb } from 'midplay/export';
import { world } from 'midplay/world';
import { BoxGeometry, Mesh, MeshStandardMaterial, Scene } from 'three';
import { race } from './measure.mjs';

const prefabs = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [
    `kind${index}`,
    new Mesh(new BoxGeometry(1, index + 1), new MeshStandardMaterial()),
  ]),
);

/** Each prop is a record of its own, with a name and a turn. */
async function start(count) {
  const props = Array.from({ length: count }, (_, index) => [
    `p${index}`,
    {
      name: `Prop ${index}`,
      prefab: `kind${index % 20}`,
      position: [(index % 300) * 2.1, 0, index / 150],
      rotation: [0, index % 360, 0],
    },
  ]);
  const level = { format: 'midplay', version: 1, game: 'bench', records: { props: Object.fromEntries(props) } };
  const midplay = await createMidplay({ game: 'bench', level, storage: 'memory' });
  midplay.use(world({ scene: new Scene(), prefabs }));
  midplay.update(0);
  return midplay;
}

window.measure = async () => {
  const [small, large] = [await start(10_000), await start(100_000)];
  const times = await race({ small: () => exportGlb(small), large: () => exportGlb(large) }, { rounds: 9, warmUp: 2 });
  return { ...times, bytes: (await exportGlb(large)).length };
};

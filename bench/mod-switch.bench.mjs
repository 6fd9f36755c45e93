import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { BoxGeometry, Mesh, Scene } from 'three';
import { race, report } from './measure.mjs';

/** A game with this many mods, which each add 200 props. It gives what switches the first off and on again. */
async function switchAmong(count) {
  const midplay = await createMidplay({ game: 'bench', moddable: true });
  midplay.use(curves({ scene: new Scene(), prefabs: { crate: new Mesh(new BoxGeometry()) } }));
  for (let mod = 0; mod < count; mod++) {
    const added = Array.from({ length: 200 }, (_, index) => [
      `${index}-${mod}`,
      [{ path: [], value: { prefab: 'crate', position: [index, 0, mod] } }],
    ]);
    const changes = { main: { props: Object.fromEntries(added) } };
    await midplay.mods.install({ format: 'midplay-mod', game: 'bench', id: `m${mod}`, changes });
  }
  return async () => {
    for (const enabled of [false, true]) {
      await midplay.mods.setEnabled('m0', enabled);
      midplay.update(0);
    }
  };
}

const { few, many } = await race(
  { few: await switchAmong(10), many: await switchAmong(100) },
  { rounds: 41, warmUp: 20 },
);
report('switch one of 100 mods of 200 props, and update the scene', many / 2, 'ms');
report('the same, against one of 10', many / few, '×', { atMost: 2 });

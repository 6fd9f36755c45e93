import { createMidplay } from 'midplay';
import { groupKind, world } from 'midplay/world';
import { BoxGeometry, Mesh, Scene } from 'three';
import { race, report } from './measure.mjs';

/** A level of props in groups, of which the first has `children`. It gives what moves that group and updates the scene. */
async function moveAmong(count, children) {
  const groupOf = (index) => (index < children ? 'moved' : `g${Math.floor(index / 20)}`);
  const indices = Array.from({ length: count }, (_, index) => index);
  const prop = (index) => ({
    prefab: 'crate',
    position: [(index % 250) * 2, 0, Math.floor(index / 250) * 2],
    parent: { kind: 'groups', id: groupOf(index) },
  });
  const records = {
    groups: Object.fromEntries(indices.map((index) => [groupOf(index), {}])),
    props: Object.fromEntries(indices.map((index) => [`p${index}`, prop(index)])),
  };
  const midplay = await createMidplay({
    game: 'bench',
    level: { format: 'midplay', version: 1, game: 'bench', records },
  });
  midplay.use(world({ scene: new Scene(), prefabs: { crate: new Mesh(new BoxGeometry()) } }));
  return (round) => {
    midplay.document.edit('Move', (tx) => tx.change(groupKind, 'moved', { position: [0, round + 1, 0] }));
    midplay.update(0);
  };
}

const { few, many, large } = await race(
  { few: await moveAmong(5000, 100), many: await moveAmong(50_000, 100), large: await moveAmong(50_000, 1000) },
  { rounds: 101, warmUp: 30 },
);
report('move a group of 100 among 50,000 props that all have parents', many, 'ms');
report('the same, against among 5,000', many / few, '×', { atMost: 2 });
report('a group of 1,000, against one of 100', large / many, '×', { atMost: 12 });

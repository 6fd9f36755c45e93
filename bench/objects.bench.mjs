import { createMidplay } from 'midplay';
import { objectKind, objects } from 'midplay/objects';
import { BoxGeometry, Mesh, Scene } from 'three';
import { race, report } from './measure.mjs';

const geometry = new BoxGeometry();
const box = (x) => new Mesh(geometry).translateX(x);

/** Bullets have the scenery's own path and shape, which is the worst case. */
async function shootingAmong(count) {
  const scene = new Scene();
  for (let index = 0; index < count; index++) scene.add(box(index));
  const midplay = await createMidplay({ game: 'bench' });
  const edits = midplay.use(objects({ scene }));
  midplay.document.edit('Hide', (tx) => {
    for (const object of scene.children.slice(0, 50)) tx.change(objectKind, edits.idOf(object), { visible: false });
  });
  const bullets = Array.from({ length: 200 }, () => box(-1));
  return () => {
    scene.add(...bullets);
    midplay.update(1 / 60);
    // Not `remove`, whose own search through the children would be most of the time.
    for (const bullet of scene.children.splice(count)) {
      bullet.parent = null;
      scene.dispatchEvent({ type: 'childremoved', child: bullet });
    }
    midplay.update(1 / 60);
  };
}

const times = await race({ small: await shootingAmong(100), large: await shootingAmong(20_000) });
report('200 bullets arrive and leave among 20,000 objects', times.large, 'ms');
report('the same, against 100 objects', times.large / times.small, '×', { atMost: 2 });

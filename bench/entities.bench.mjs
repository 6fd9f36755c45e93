import { createMidplay } from 'midplay';
import { entities, entityKind } from 'midplay/entities';
import { Scene } from 'three';
import { entityOptions, levelOfEntities } from './entities-level.js';
import { inBrowser } from './in-browser.mjs';
import { race, report } from './measure.mjs';

const frames = 10_000;
const edits = 50;
const points = 10_000;

async function gameOf(count) {
  const midplay = await createMidplay({ game: 'bench', level: levelOfEntities(count) });
  const scene = new Scene();
  const start = performance.now();
  const cast = midplay.use(entities(entityOptions(scene)));
  const spawning = performance.now() - start;
  scene.updateMatrixWorld();
  midplay.update(0);
  const side = Math.sqrt(count);
  let step = 0;
  return {
    spawning,
    idle() {
      for (let frame = 0; frame < frames; frame++) midplay.update(1 / 60);
    },
    edit() {
      for (let edit = 0; edit < edits; edit++) {
        const id = `e${(++step * 37) % count}`;
        const [x, , z] = midplay.document.get(entityKind, id).position;
        midplay.document.edit('Edit', (tx) =>
          tx.change(entityKind, id, { position: [x, (step % 7) / 10, z], fields: { worth: step % 47 } }),
        );
        midplay.update(1 / 60);
      }
    },
    at() {
      let found = 0;
      // Scattered over the whole level, which is the worst for the processor's cache.
      for (let point = 0; point < points; point++) {
        found += cast.at({
          x: ((point * 0.7548777) % 1) * side * 4,
          y: 0.5,
          z: ((point * 0.5698403) % 1) * side * 4,
        }).length;
      }
      if (found <= points) throw new Error('The points should be in the huge volume, and some in small ones.');
    },
  };
}

const games = { small: await gameOf(100), large: await gameOf(10_000) };
report('spawning 10,000 entities, half of them with a model', games.large.spawning, 'ms');
for (const [job, label, times] of [
  ['idle', 'an idle update', frames],
  ['edit', 'an edit of a pose and a field, and its update', edits],
  ['at', 'at(point)', points],
]) {
  const { small, large } = await race({ small: games.small[job], large: games.large[job] });
  report(`${label}, among 10,000 entities`, (large / times) * 1000, 'µs');
  report('the same, against 100', large / small, '× the time', { atMost: 2 });
}

await inBrowser('entities-page.js', async (page) => {
  for (const count of [100, 10_000]) {
    const { still, moving } = await page.evaluate((count) => window.measure(count), count);
    const among = `${count.toLocaleString('en')} entities in view`;
    report(`the editor's share of a frame, with ${among}`, still, 'ms');
    report('the same, while one is dragged', moving, 'ms');
  }
});

import { createMidplay } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { noiseKind, noisePresets } from 'midplay/noise';
import { planets } from 'midplay/planets';
import { Scene } from 'three';

/** Times an edit until its meshes arrive. A chain of messages runs meanwhile, and its longest gap is the longest task. */
function timeRebuild(sky, edit) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let [first, final, longest, last] = [0, 0, 0, start];
    const stop = sky.on('change', () => {
      first ||= performance.now() - start;
      if (sky.isReady) final = performance.now() - start;
    });
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (!final) return port2.postMessage(0);
      stop();
      resolve({ first, final, longest });
    };
    edit();
    port2.postMessage(0);
  });
}

window.measure = async () => {
  const keys = Array.from({ length: 8 }, (_, index) => ({ time: index / 7, color: `#2040${index}f` }));
  const records = {
    noise: { land: noisePresets.continents },
    gradients: { sea: { space: 'oklab', keys } },
    planets: { home: { detail: 256, terrain: { noise: 'land', ocean: 'sea', biomes: { all: { gradient: 'sea' } } } } },
  };
  const level = { format: 'midplay', version: 1, game: 'bench', records };
  const midplay = await createMidplay({ game: 'bench', level, storage: 'memory' });
  const sky = midplay.use(planets({ scene: new Scene() }));
  const change = (kind, id, fields) => {
    midplay.document.edit('Change', (tx) => tx.change(kind, id, fields));
    midplay.update(0);
  };

  const cold = await timeRebuild(sky, () => {});
  const edits = [];
  for (let seed = 1; seed <= 9; seed++)
    edits.push(await timeRebuild(sky, () => change(noiseKind, 'land', { nodes: { plates: { params: { seed } } } })));

  let meshes = 0;
  sky.on('change', () => meshes++);
  const recolours = Array.from({ length: 41 }, (_, step) => {
    const start = performance.now();
    change(gradientKind, 'sea', { keys: keys.with(0, { time: step / 500, color: '#ffffff' }) });
    return performance.now() - start;
  });
  return { cold, edits, recolours, meshes };
};

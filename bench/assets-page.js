import { createMidplay } from 'midplay';
import { assetKind, assets } from 'midplay/assets';
import { objectKind, objects } from 'midplay/objects';
import { propKind, world } from 'midplay/world';
import * as THREE from 'three';
import { median } from './measure.mjs';

// Drawing is in software, and isn't what is measured.
const renderer = new THREE.WebGLRenderer();
renderer.setSize(160, 90);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, 16 / 9).translateZ(8);

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const nextFrame = () => new Promise(requestAnimationFrame);
let games = 0;

/** A game of its own, with an empty store, that draws in each of the browser's frames until it is stopped. */
async function start(game = `bench-${games++}`, storage = undefined) {
  const wall = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial());
  const scene = new THREE.Scene().add(new THREE.AmbientLight(), Object.assign(wall, { name: 'wall' }));
  const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
  const midplay = await createMidplay({ game, storage, moddable: true, editor });
  const library = midplay.use(assets());
  midplay.use(world({ scene }));
  midplay.use(objects({ scene }));
  let drawnAt = [];
  function draw() {
    midplay.update(1 / 60);
    renderer.render(scene, camera);
    midplay.renderOverlay();
    drawnAt.push(performance.now());
  }
  renderer.setAnimationLoop(draw);
  return {
    ...{ midplay, library, draw },
    /** How long a job takes up to the frame after it, and how the game drew meanwhile. */
    async watch(job) {
      for (let frame = 0; frame < 10; frame++) await nextFrame();
      drawnAt = [performance.now()];
      await job();
      await nextFrame();
      const times = [...drawnAt, performance.now()];
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      return { time: times.at(-1) - times[0], frames: times.length - 2, gap: Math.max(...gaps) };
    },
    stop() {
      renderer.setAnimationLoop(null);
      midplay.dispose();
    },
  };
}

const ways = {
  async drop({ midplay }, models) {
    const dataTransfer = new DataTransfer();
    for (const [index, bytes] of models.entries()) dataTransfer.items.add(new File([bytes], `knot-${index}.glb`));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    const { shadowRoot } = document.querySelector('[data-midplay]');
    const isTold = () =>
      [...shadowRoot.querySelectorAll('[role=status]')].some((each) => /Imported/.test(each.textContent));
    while (midplay.document.ids(assetKind).length < models.length || !isTold()) await nextFrame();
  },
  async add({ library }, models) {
    for (const [index, bytes] of models.entries()) await library.add(bytes, `knot-${index}.glb`);
  },
};

/** The medians of five rounds, after one to warm up. */
window.measureImports = async (way, given) => {
  const models = given.map(bytesOf);
  const runs = { few: [], many: [] };
  for (let round = 0; round < 6; round++) {
    for (const [size, count] of Object.entries({ few: 20, many: 200 })) {
      const game = await start();
      if (way === 'drop') await game.midplay.open();
      const run = await game.watch(() => ways[way](game, models.slice(0, count)));
      if (round > 0) runs[size].push(run);
      game.stop();
    }
  }
  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))]));
  return { few: medians(runs.few), many: medians(runs.many) };
};

window.measureLarge = async (model) => {
  const { midplay, library, watch, stop } = await start();
  const bytes = bytesOf(model);
  const imported = await watch(() => library.add(bytes, 'large.glb'));
  const simplified = await watch(() => {
    midplay.document.edit('Simplify', (tx) => tx.change(assetKind, midplay.document.ids(assetKind)[0], { levels: 3 }));
    return library.ready();
  });
  stop();
  return { imported, simplified };
};

async function makeMod({ model, picture }) {
  const { midplay, library, stop } = await start('modded', 'memory');
  const prefab = await library.add(bytesOf(model), 'crate.glb');
  const map = await library.add(bytesOf(picture), 'bricks.png');
  midplay.document.edit('Decorate', (tx) => {
    tx.add(propKind, 'crate', { prefab, position: [2, 0, 0] });
    tx.set(objectKind, '/wall', ['materials', '0', 'map'], map);
  });
  return library.exportMod({ id: 'art', name: 'Art' }).finally(stop);
}

window.measureMods = async (files) => {
  const zip = await makeMod(files);
  const { midplay, library, draw, stop } = await start('modded');
  async function countAfter(change) {
    await change;
    // The stand-in is drawn too, as it is in a game.
    draw();
    await library.ready();
    draw();
    draw();
    const { geometries, textures } = renderer.info.memory;
    return { geometries, textures };
  }
  const before = await countAfter();
  const counts = { before };
  for (let round = 0; round < 50; round++) {
    counts.during = await countAfter(midplay.mods.install(zip));
    counts.after = await countAfter(midplay.mods.remove('art'));
  }
  stop();
  return counts;
};

import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { TileDraft } from 'midplay/land';
import { noisePresets } from 'midplay/noise';
import { terrain, terrainKind } from 'midplay/terrain';
import { terrainTool } from 'midplay/terrain/tool';
import * as THREE from 'three';
import { median } from './measure.mjs';

const cell = 2;
const renderer = new THREE.WebGLRenderer();
const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.5, 20_000);
const scene = new THREE.Scene().add(new THREE.HemisphereLight());
let midplay;
let land;
let lastPress;

const view = () => midplay.editorCamera ?? camera;

async function drawAll() {
  midplay.update(0);
  renderer.render(scene, view());
  await land.ready();
  renderer.render(scene, view());
  midplay.renderOverlay();
}

/** Hills of so many cells a side, with a square of `sculpted` cells a side already brushed. Gives the time to build them. */
window.start = async ({ cells, sculpted = 0 }) => {
  renderer.setSize(innerWidth, innerHeight);
  document.body.style.margin = 0;
  document.body.append(renderer.domElement);
  const draft = new TileDraft({});
  for (let at = 0; at < sculpted ** 2; at++) {
    const [i, j] = [(at % sculpted) - sculpted / 2, Math.floor(at / sculpted) - sculpted / 2];
    draft.set(i, j, 300 * Math.sin(i / 9) * Math.cos(j / 7));
  }
  const record = { graph: 'hills', size: cells * cell, cell, featureSize: 100, height: 16, sculpt: draft.changes() };
  midplay = await createMidplay({
    game: 'bench',
    storage: 'memory',
    level: {
      format: 'midplay',
      version: 1,
      game: 'bench',
      records: { noise: { hills: noisePresets.hills }, terrains: { land: record } },
    },
    editor: {
      load: async () => ({ default: createEditor([terrainTool]) }),
      access: 'designer',
      renderer,
      scene,
      camera,
    },
  });
  const start = performance.now();
  land = midplay.use(terrain({ scene }));
  await land.ready();
  return performance.now() - start;
};

/** The mean of the triangles that are submitted, looking eight ways from two units above the ground. */
window.walk = async () => {
  let triangles = 0;
  camera.position.set(20, land.heightAt(20, 30) + 2, 30);
  for (let way = 0; way < 8; way++) {
    camera.rotation.set(0, (way * Math.PI) / 4, 0);
    await drawAll();
    triangles += renderer.info.render.triangles / 8;
  }
  return triangles;
};

/** The most that `heightAt` differs from a ray at the meshes themselves, at random points where they are finest. */
window.compare = () => {
  const meshes = land.root.getObjectsByProperty('isMesh', true);
  let worst = 0;
  THREE.MathUtils.seededRandom(1);
  for (let count = 0; count < 1000; count++) {
    const [x, z] = [20, 30].map((middle) => middle + 200 * (THREE.MathUtils.seededRandom() - 0.5));
    const [hit] = new THREE.Raycaster(new THREE.Vector3(x, 500, z), new THREE.Vector3(0, -1, 0)).intersectObjects(
      meshes,
    );
    worst = Math.max(worst, Math.abs(hit.point.y - land.heightAt(x, z)));
  }
  return worst;
};

/** Looks straight down, from where 400 pixels are 100 cells. */
window.edit = async () => {
  camera.position.set(0, innerHeight / 4 / Math.tan(Math.PI / 6), 0.01);
  camera.lookAt(0, 0, 0);
  await midplay.open();
  await drawAll();
  addEventListener(
    'pointerdown',
    (event) => {
      lastPress = { pointerId: event.pointerId, target: event.composedPath()[0], x: event.clientX };
    },
    true,
  );
};

/** With the button held, drags 100 cells. Gives the median step, on this thread alone and until its chunks are built. */
window.stroke = async () => {
  const { target, pointerId, x } = lastPress;
  const sculptOf = () => midplay.document.get(terrainKind, 'land').sculpt;
  const times = { own: [], built: [] };
  for (let step = 1; step <= 20; step++) {
    const before = sculptOf();
    const at = { clientX: x + 20 * step, clientY: innerHeight / 2 };
    const start = performance.now();
    target.dispatchEvent(
      new PointerEvent('pointermove', { ...at, pointerId, buttons: 1, bubbles: true, composed: true }),
    );
    await null;
    midplay.update(1 / 60);
    midplay.renderOverlay();
    times.own.push(performance.now() - start);
    await land.ready();
    times.built.push(performance.now() - start);
    if (sculptOf() === before) throw new Error('The brush did nothing.');
    await new Promise(requestAnimationFrame);
  }
  return { own: median(times.own), built: median(times.built) };
};

window.fileSize = () => midplay.document.save().length;

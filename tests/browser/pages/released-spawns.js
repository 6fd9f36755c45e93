// The spawn point example's feature and tool, as they were released in 0.1.0.
import { createMidplay } from 'midplay';
import * as THREE from 'three';
import { spawns } from '../../fixtures/0.1.0/programs/examples/spawn-points/src/spawns.ts';

const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(0.1);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight);
camera.position.set(0, 30, 30);
camera.lookAt(0, 0, 0);

const records = {
  spawns: { a: { name: 'Cave', position: [0, 0, 0], count: 2 }, b: { name: 'Bridge', position: [6, 0, 0], count: 7 } },
};
const load = () => import('../../fixtures/0.1.0/programs/examples/spawn-points/src/editor.ts');
const midplay = await createMidplay({
  game: 'spawns',
  level: { format: 'midplay', version: 1, game: 'spawns', records },
  editor: { load, access: 'designer', renderer, scene, camera },
});
midplay.use(spawns(() => () => {}));

window.game = {
  midplay,
  frame(seconds) {
    midplay.update(seconds);
    midplay.renderOverlay();
  },
};

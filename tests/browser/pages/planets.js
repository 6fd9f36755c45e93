// Empty space, with a sun to the right of the camera. The test gives the records.
import { createMidplay } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { planetKind, planets } from 'midplay/planets';
import { world } from 'midplay/world';
import * as THREE from 'three';
import { createRendering } from './street-rendering.js';

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#000000') });
const camera = new THREE.PerspectiveCamera(40, 16 / 9);
camera.position.z = 20;
const sun = new THREE.DirectionalLight('#ffffff', 3);
sun.position.set(1, 0, 1);
scene.add(sun);

const { renderer, draw } = await createRendering(new URLSearchParams(location.search), scene, camera);
const midplay = await createMidplay({
  game: 'space',
  level: { format: 'midplay', version: 1, game: 'space', records: window.records ?? {} },
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
const sky = midplay.use(planets({ scene }));
const hut = new THREE.Mesh(
  new THREE.ConeGeometry(1, 3).translate(0, 1.5, 0),
  new THREE.MeshStandardMaterial({ color: '#ff00ff' }),
);
const placed = midplay.use(world({ scene, prefabs: { hut } }));

window.game = {
  ...{ THREE, midplay, sky, placed, scene, camera, sun, renderer, kinds: { gradientKind, noiseKind, planetKind } },
  frame(seconds) {
    midplay.update(seconds);
    draw(scene, midplay.editorCamera ?? camera, midplay.renderOverlay);
  },
  loadGradients: () => Promise.all([import('midplay/gradients'), import('midplay/gradients/three')]),
  async captureMinimap(options) {
    const { captureMinimap } = await import('midplay/hud/three');
    const { texture } = await new Promise((resolve) => {
      const minimap = Object.defineProperty({}, 'background', { set: resolve });
      captureMinimap(minimap, { renderer, scene, ...options });
    });
    return [...texture.source.resource];
  },
  screenOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(midplay.editorCamera ?? camera);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
};

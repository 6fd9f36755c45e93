// An empty level under a sun and a haze, in a game with no ground of its own. With `?webgpu`, WebGPURenderer draws it.
import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets';
import { curveKind, curves } from 'midplay/curves';
import { exportGlb } from 'midplay/export';
import { TileDraft } from 'midplay/land';
import { noiseKind } from 'midplay/noise';
import { colliders } from 'midplay/physics';
import { rooms } from 'midplay/rooms';
import { terrain, terrainKind } from 'midplay/terrain';
import { world } from 'midplay/world';
import * as core from 'three';

const flags = new URLSearchParams(location.search);
const isWebGpu = flags.has('webgpu');
const THREE = isWebGpu ? await import('three/webgpu') : core;

const renderer = isWebGpu ? new THREE.WebGPURenderer() : new THREE.WebGLRenderer({ antialias: flags.has('fine') });
await renderer.init?.();
const sharpness = flags.has('fine') ? 1 : 0.25;
renderer.setSize(innerWidth * sharpness, innerHeight * sharpness, false);
renderer.shadowMap.enabled = true;
renderer.domElement.style.cssText = 'display: block; width: 100vw';
document.body.append(renderer.domElement);

const sky = new THREE.Color('#b9d9f2');
const scene = Object.assign(new THREE.Scene(), { background: sky, fog: new THREE.Fog(sky, 150, 900) });
const sun = Object.assign(new THREE.DirectionalLight('#fff3dc', 2.4), { castShadow: true });
sun.position.set(-120, 140, 80);
Object.assign(sun.shadow.camera, { left: -130, right: 130, top: 130, bottom: -130 });
sun.shadow.mapSize.setScalar(2048 * sharpness);
scene.add(sun, new THREE.HemisphereLight('#cfe4ff', '#5a5240', 1.1));

const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 3000);
camera.position.set(0, 70, 110);
camera.lookAt(0, 0, 0);

const solid = (geometry, color) =>
  Object.assign(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color })), { castShadow: true });
const prefabs = {
  pine: new THREE.Group().add(
    solid(new THREE.CylinderGeometry(0.25, 0.3, 1.4, 5).translate(0, 0.7, 0), '#6b4a2f'),
    solid(new THREE.ConeGeometry(1.7, 5.5, 6).translate(0, 3.9, 0), '#2c6340'),
  ),
  crate: solid(new THREE.BoxGeometry(3, 3, 3).translate(0, 1.5, 0), '#c8552d'),
};
const hut = solid(new THREE.BoxGeometry(6, 4, 6).translate(0, 2, 0), '#e8dcc0');

const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'land', editor, moddable: true });
const level = midplay.use(world({ scene, prefabs }));
const paths = midplay.use(curves({ scene }));
midplay.use(rooms({ scene, prefabs: { hut } }));
const library = midplay.use(assets());
const land = midplay.use(terrain({ scene }));

let hasNewChunks = false;
land.on('ready', () => {
  hasNewChunks = true;
});
const draw = () => renderer.render(scene, midplay.editorCamera ?? camera);

function screenOf(point) {
  const from = midplay.editorCamera ?? camera;
  from.updateMatrixWorld();
  const spot = new THREE.Vector3(...point).project(from);
  return [((spot.x + 1) / 2) * innerWidth, ((1 - spot.y) / 2) * innerHeight];
}

window.game = {
  ...{ THREE, midplay, scene, renderer, camera, sun, level, paths, library, land },
  ...{ terrainKind, curveKind, noiseKind, TileDraft, colliders, exportGlb },
  async frame(seconds) {
    midplay.update(seconds);
    draw();
    // That draw has told the terrain what this camera wants.
    await land.ready();
    if (isWebGpu) await new Promise(requestAnimationFrame);
    if (hasNewChunks) draw();
    hasNewChunks = false;
    midplay.renderOverlay();
  },
  screenOf,
  drive: async (id) => (await import('./car.js')).drive({ midplay, paths }, id),
  /** Where the ground at a place is on the page. */
  spotOf: (x, z) => screenOf([x, land.heightAt(x, z) ?? 0, z]),
};

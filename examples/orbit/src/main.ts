import { createMidplay } from 'midplay';
import { planets } from 'midplay/planets';
import { world } from 'midplay/world';
import * as THREE from 'three';
import level from './levels/orbit.json';
import { prefabs } from './models';

const flags = new URLSearchParams(location.search);
const renderer = flags.has('webgpu')
  ? await new (await import('three/webgpu')).WebGPURenderer({ antialias: true }).init()
  : new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, 1, 0.5, 200_000);
const sun = new THREE.DirectionalLight('#fff6e8', 3.2);
sun.position.set(0.5, 0.4, 1);
const scene = new THREE.Scene().add(sun, new THREE.AmbientLight('#9db4ff', 0.9));
scene.background = new THREE.Color('#02030a');

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const midplay = await createMidplay({
  game: 'orbit',
  level,
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
midplay.use(world({ scene, prefabs }));
const sky = midplay.use(planets({ scene }));

const [lowest, highest] = [4, 16_000];
/** In degrees. The lander comes down over this spot, and ends up facing along its heading. */
const site = { latitude: 0, longitude: 0, heading: 0 };
midplay.tune('site', site, {
  latitude: { min: -89, max: 89 },
  longitude: { min: -180, max: 180 },
  heading: { min: -180, max: 180 },
});
let altitude = flags.has('landed') ? lowest : highest;

const held = new Set<string>();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

/** Stands the camera over the site, in the globe's own space, so that it keeps up with the planet's spin. */
function fly(globe: THREE.Object3D) {
  const { degToRad, inverseLerp } = THREE.MathUtils;
  const up = new THREE.Vector3().setFromSphericalCoords(1, degToRad(90 - site.latitude), degToRad(site.longitude));
  const ground = Math.max(sky.heightAt('home', up) ?? 0, 0);
  const radius = globe.getWorldScale(new THREE.Vector3()).x;
  const ahead = new THREE.Vector3(0, 1, 0).projectOnPlane(up).applyAxisAngle(up, degToRad(-site.heading));
  globe.localToWorld(camera.position.copy(up).multiplyScalar(1 + (ground + altitude) / radius));
  camera.up.copy(up).transformDirection(globe.matrixWorld);
  camera.lookAt(ahead.transformDirection(globe.matrixWorld).add(camera.position));
  // Straight down from orbit, and nearly level on the ground.
  camera.rotateX(-0.1 - 1.47 * inverseLerp(Math.log(lowest), Math.log(highest), Math.log(altitude)) ** 3);
}

const caption = document.querySelector('p');
let last: number | undefined;
renderer.setAnimationLoop((time) => {
  const seconds = Math.min((time - (last ?? time)) / 1000, 1);
  last = time;
  const climb = Number(held.has('ArrowUp')) - Number(held.has('ArrowDown'));
  altitude = THREE.MathUtils.clamp(altitude * Math.exp(climb * seconds), lowest, highest);

  midplay.update(seconds);
  const globe = sky.globeOf('home');
  if (globe) fly(globe);
  renderer.render(scene, midplay.editorCamera ?? camera);
  const words = `${Math.round(altitude).toLocaleString('en')} m up. Hold ↓ to land and ↑ to climb. Press \` to edit.`;
  caption?.replaceChildren(midplay.editorCamera ? '' : words);
  midplay.renderOverlay();
});

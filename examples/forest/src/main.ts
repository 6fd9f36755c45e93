import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { world } from 'midplay/world';
import * as THREE from 'three';
import level from './levels/forest.json';
import { createLand, heightAt, prefabs } from './models';

const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(55, 1, 0.5, 330);
const dusk = new THREE.Color('#3b4170');
const moon = new THREE.DirectionalLight('#c9b8ff', 1.1);
moon.position.set(-3, 2, 1);
const scene = new THREE.Scene().add(createLand(), moon, new THREE.HemisphereLight('#8fa0e0', '#20283a', 1));
scene.background = dusk;
scene.fog = new THREE.Fog(dusk, 30, 310);

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const midplay = await createMidplay({
  game: 'forest',
  level,
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
midplay.use(world({ scene, prefabs, lights: 20 }));
const paths = midplay.use(curves({ scene, ground: heightAt }));
const flight = { speed: 14, height: 8 };
midplay.tune('flight', flight, { speed: { min: 0, max: 200 }, height: { min: 2, max: 150 } });

function overRoad(distance: number, height: number): THREE.Vector3 {
  const point = paths.pointAt('road', distance)?.position ?? new THREE.Vector3();
  return point.setY(heightAt(point.x, point.z) + height);
}

const caption = document.querySelector('p');
const timer = new THREE.Timer();
let flown = 0;
renderer.setAnimationLoop((time) => {
  const seconds = Math.min(timer.update(time).getDelta(), 0.1);
  if (!midplay.paused) flown += flight.speed * seconds;
  camera.position.copy(overRoad(flown, flight.height));
  camera.lookAt(overRoad(flown + 30, flight.height / 2));

  midplay.update(seconds);
  renderer.render(scene, midplay.editorCamera ?? camera);
  const { calls, triangles } = renderer.info.render;
  const hint = midplay.editorCamera ? '' : '. Press ` to edit.';
  caption?.replaceChildren(`${calls} calls, ${triangles.toLocaleString('en')} triangles${hint}`);
  midplay.renderOverlay();
});

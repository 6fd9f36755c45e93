import { createMidplay } from 'midplay';
import { objects } from 'midplay/objects';
import { ACESFilmicToneMapping, Color, Fog, PerspectiveCamera, Scene, Vector2, WebGLRenderer } from 'three';
import { PointerLockControls } from 'three/addons/controls/PointerLockControls.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { places } from './places';

const renderer = new WebGLRenderer();
renderer.toneMapping = ACESFilmicToneMapping;
document.body.append(renderer.domElement);

const scene = Object.assign(new Scene(), { background: new Color('#141a33'), fog: new Fog('#141a33', 8, 45) });
const camera = new PerspectiveCamera(65, 1, 0.1, 200);
const composer = new EffectComposer(renderer);
const renderPass = new RenderPass(scene, camera);
for (const pass of [renderPass, new UnrealBloomPass(new Vector2(), 0.35, 0.5, 1), new OutputPass()])
  composer.addPass(pass);

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  composer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera } as const;
const midplay = await createMidplay({ game: 'lamplighter', editor });
midplay.use(objects({ scene }));

async function enter(name: keyof typeof places) {
  await midplay.loadLevel((await import(`./levels/${name}.json`)).default);
  scene.clear().add(places[name]);
  camera.position.set(0, 1.7, 8);
}
enter('street');

const controls = new PointerLockControls(camera, renderer.domElement);
const held = new Set<string>();
renderer.domElement.addEventListener('click', () => controls.lock());
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('keydown', ({ code }) => {
  held.add(code);
  if (code === 'KeyN') enter(places.street.parent ? 'garden' : 'street');
});

function walk(seconds: number) {
  const along = (more: string, less: string) => (Number(held.has(more)) - Number(held.has(less))) * 5 * seconds;
  controls.moveForward(along('KeyW', 'KeyS'));
  controls.moveRight(along('KeyD', 'KeyA'));
}

let last = 0;
renderer.setAnimationLoop((now) => {
  const seconds = Math.min((now - last) / 1000, 0.1);
  last = now;
  if (!midplay.paused) walk(seconds);
  midplay.update(seconds);
  renderPass.camera = midplay.editorCamera ?? camera;
  composer.render();
  midplay.renderOverlay();
});

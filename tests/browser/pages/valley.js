// A lit game with a short-sighted camera. The address chooses how it renders, its fog, and which way is up.
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { objects } from 'midplay/objects';
import { rooms } from 'midplay/rooms';
import * as THREE from 'three';
import { createDrawnLod, createFigure, Lamp } from '../../support/awkward-models.js';
import { createKit } from '../../support/room-kit.js';
import { createRendering } from './street-rendering.js';

const flags = new URLSearchParams(location.search);
const isZUp = flags.has('zUp');
if (flags.get('zUp') === 'default') THREE.Object3D.DEFAULT_UP.set(0, 0, 1);

function block(name, color, size, position) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshLambertMaterial({ color }));
  mesh.position.set(...position);
  return Object.assign(mesh, { name, castShadow: true, receiveShadow: true });
}

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#808080') });
if (flags.has('fog')) {
  scene.fog = flags.get('fog') === 'exp' ? new THREE.FogExp2('#808080', 0.04) : new THREE.Fog('#808080', 10, 60);
}
// The level is laid out with y up, and turned as a whole for a game with z up.
const level = new THREE.Group();
if (isZUp) level.rotation.x = Math.PI / 2;
const sun = Object.assign(new THREE.DirectionalLight('#ffffff', 2), { castShadow: true });
sun.position.set(3, 8, 5);
sun.shadow.mapSize.set(128, 128);
level.add(
  sun,
  new THREE.AmbientLight('#ffffff', 1.5),
  block('crate', '#c02020', [2, 2, 2], [0, 0, 0]),
  block('wall', '#2020c0', [12, 4, 1], [0, 1, -4]),
  block('floor', '#605030', [20, 1, 20], [0, -1.5, 0]),
  block('tower', '#ff00ff', [20, 30, 20], [-30, 0, -150]),
);
scene.add(level).updateMatrixWorld();

const camera = flags.has('ortho')
  ? new THREE.OrthographicCamera(-16, 16, 9, -9, 0.1, 60)
  : new THREE.PerspectiveCamera(50, 16 / 9, 0.5, 60);
if (isZUp) camera.up.set(0, 0, 1);
level.localToWorld(camera.position.set(0, 6, 16));
camera.lookAt(0, 0, 0);

const rendering = await createRendering(flags, scene, camera);
const { renderer } = rendering;
const canvas = renderer.domElement;
renderer.shadowMap.enabled = flags.has('shadows');

const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'valley', editor, storage: 'memory' });
midplay.use(objects({ scene }));
const space = flags.has('unturned') ? scene : level;
const figure = createFigure();
midplay.use(curves({ scene: space, prefabs: { figure, lamp: new Lamp({ color: 'red' }), tree: createDrawnLod(100) } }));
midplay.use(rooms({ scene: space, prefabs: createKit().prefabs }));
const plays = [];
midplay.on('play', (start) => plays.push(start));

const copier = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
function readCanvas() {
  copier.clearRect(0, 0, canvas.width, canvas.height);
  copier.drawImage(canvas, 0, 0);
  return new Uint32Array(copier.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

/** With `?copy`, the game renders with a camera of its own that takes the editor's pose and lens. */
const standIn = camera.clone();
function viewpoint() {
  const { editorCamera } = midplay;
  return editorCamera && flags.has('copy') ? standIn.copy(editorCamera) : (editorCamera ?? camera);
}

const game = {
  ...{ THREE, midplay, scene, level, camera, renderer, plays },
  frame(seconds, beforeOverlay) {
    midplay.update(seconds);
    rendering.draw(scene, viewpoint(), () => {
      beforeOverlay?.();
      midplay.renderOverlay();
    });
  },
  /** One frame's pixels, as the game drew them and with the overlay. */
  shoot() {
    let own;
    game.frame(0, () => {
      own = readCanvas();
    });
    return { own, all: readCanvas() };
  },
  /** Where a point of the world is in the window. */
  screenOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(midplay.editorCamera ?? camera);
    const [left, top, width, height] = rendering.shownIn ?? [0, 0, 1, 1];
    const box = canvas.getBoundingClientRect();
    return [(left + ((x + 1) / 2) * width) * box.width, (top + ((1 - y) / 2) * height) * box.height];
  },
  placeOf: (name) => scene.getObjectByName(name).getWorldPosition(new THREE.Vector3()).toArray(),
  async captureMinimap() {
    const minimap = {};
    (await import('midplay/hud/three')).captureMinimap(minimap, { renderer, scene, size: 64, bounds: [-8, -8, 8, 8] });
    return minimap.background.texture.source.resource;
  },
};
window.game = game;

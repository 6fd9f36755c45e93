// A small lit game with entities of every sort, a curve to patrol, and a HUD on a second canvas.
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { entities, entityKind, pointLight, positionalSound, spotLight } from 'midplay/entities';
import { gradients } from 'midplay/gradients';
import { hud } from 'midplay/hud';
import { rooms } from 'midplay/rooms';
import { world } from 'midplay/world';
import { autoDetectRenderer, Container } from 'pixi.js';
import * as THREE from 'three';
import { createKit } from '../../support/room-kit.js';

const flags = new URLSearchParams(location.search);

/** With its pivot at its foot. */
function block(color, [x, y, z]) {
  const geometry = new THREE.BoxGeometry(x, y, z).translate(0, y / 2, 0);
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
}

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#1d2633') });
scene.add(block('#49565c', [60, 1, 60]).translateY(-1), new THREE.HemisphereLight('#ffffff', '#303040', 2));
const camera = new THREE.PerspectiveCamera(50, 16 / 9, 0.5, 100);
camera.position.set(0, 13, 19);
camera.lookAt(0, 0, 0);
const renderer = new THREE.WebGLRenderer();
// Few pixels, stretched by CSS, keep software rendering quick.
renderer.setSize(...(flags.has('sharp') ? [innerWidth, innerHeight] : [320, 180]), false);
renderer.domElement.style.cssText = 'display: block; width: 100vw; aspect-ratio: 16 / 9';
document.body.append(renderer.domElement);

const levelOf = (id, records = {}) => ({ format: 'midplay', version: 1, game: 'keep', id, records });
const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'keep', level: levelOf('main'), editor, moddable: true });
const prefabs = {
  key: block('#f0c040', [0.8, 0.8, 0.8]),
  gate: block('#a06840', [3, 3, 0.4]),
  crate: block('#c05040', [1, 1, 1]),
};
midplay.use(world({ scene, prefabs, lights: 2 }));
midplay.use(curves({ scene }));
midplay.use(rooms({ scene, prefabs: createKit().prefabs }));
midplay.use(gradients());

/** What the game heard. */
const heard = [];
addEventListener('pointerdown', ({ target }) => target === renderer.domElement && heard.push('pointerdown'));
const listener = new THREE.AudioListener();
const hum = listener.context.createBuffer(1, 44100, 44100);
const switching = (name, isEnabled) => (entity) => {
  heard.push(`${name} ${entity.name}`);
  entity.isEnabled = isEnabled;
};
const types = {
  key: {
    prefab: 'key',
    events: ['taken'],
    fields: { worth: { default: 1, min: 0, max: 50 }, unlocks: { entity: 'gate' } },
  },
  gate: { prefab: 'gate', actions: { open: switching('open', false), close: switching('close', true) } },
  zone: { volume: 'box', size: [4, 2, 4] },
  bubble: { volume: 'sphere' },
  well: { volume: 'cylinder' },
  guard: {
    fields: {
      patrol: { curve: true },
      sight: { default: 3, radius: true, min: 1, max: 10 },
      stops: { list: { point: true } },
      drops: { prefab: true },
      home: { room: true },
      friends: { list: { entity: 'key' } },
      aura: { gradient: true },
    },
  },
  start: { count: { max: 1 }, icon: 'M4.5 2.5v11l9-5.5z', hint: 'Where the player begins.' },
  pointLight,
  spotLight,
  sound: positionalSound({ listener, buffers: { hum } }),
};
const cast = midplay.use(entities({ types }));

const stage = new Container();
const pixi = flags.has('hud') && (await autoDetectRenderer({ width: 320, height: 180, backgroundAlpha: 0 }));
const ui = pixi && midplay.use(hud({ stage, renderer: pixi, events: ['lever'] }));

window.game = {
  ...{ midplay, cast, ui, heard, renderer, scene, levelOf },
  frame(seconds) {
    midplay.update(seconds);
    renderer.render(scene, midplay.editorCamera ?? camera);
    midplay.renderOverlay();
  },
  stored: () => midplay.document.ids(entityKind).map((id) => ({ id, ...midplay.document.stored(entityKind, id) })),
  screenOf(point) {
    const seer = midplay.editorCamera ?? camera;
    seer.updateMatrixWorld();
    const { x, y } = new THREE.Vector3(...point).project(seer);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
};

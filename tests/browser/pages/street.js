// A small three.js game. The address chooses how it renders and what Midplay is given.
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { gradientKind, gradients } from 'midplay/gradients';
import { gradientTexture } from 'midplay/gradients/three';
import { objects } from 'midplay/objects';
import * as THREE from 'three';
import { createRendering } from './street-rendering.js';

const flags = new URLSearchParams(location.search);
const named = (name, object, ...position) => {
  object.position.set(position[0] ?? 0, position[1] ?? 0, position[2] ?? 0);
  return Object.assign(object, { name });
};
const block = (name, color, ...position) =>
  named(name, new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial({ color })), ...position);

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#000040') });
const camera = flags.has('ortho')
  ? new THREE.OrthographicCamera(-16, 16, 9, -9)
  : new THREE.PerspectiveCamera(50, 16 / 9);
camera.position.set(0, 6, 16);
camera.lookAt(0, 0, 0);

// A parent that is turned and scaled, and too spread out to be picked as one thing with its children.
const yard = named('yard', new THREE.Group()).add(block('crate', '#ff0000'), block('far', '#404040', 0, 0, -12));
yard.rotation.y = Math.PI / 6;
yard.scale.setScalar(2);
const lamp = named('lamp', new THREE.Group(), -6, 0, 0).add(
  block('post', '#00ff00'),
  named('bulb', new THREE.PointLight(), 0, 1.5, 0),
);
const banner = named('banner', new THREE.Mesh(new THREE.PlaneGeometry(6, 1), new THREE.MeshBasicMaterial()), -6, 4, 0);
scene.add(yard, lamp, banner, block('twin', '#808080', -3, -3, 0), block('twin', '#808080', -5, -3, 0));

const rendering = await createRendering(flags, scene, camera);
const { renderer } = rendering;
const canvas = renderer.domElement;

const sky = { name: 'Sky', keys: [0, 1, 0.5].map((time) => ({ time, color: '#808080' })) };
const level = (id, records = {}) => ({ format: 'midplay', version: 1, game: 'street', id, records });
const levels = { a: level('a'), b: level('b', { objects: { '/lamp': { position: [-6, -1, 0] } } }) };

const player = {
  speed: 5,
  health: 500,
  name: 'Ada',
  mood: 'calm',
  tint: new THREE.Color('#336699'),
  cheers: 0,
  cheer() {
    this.cheers++;
  },
};
const heard = { held: new Set(), presses: 0, frames: 0, steps: 0, plays: [] };
const keyTarget = flags.has('canvasKeys') ? Object.assign(canvas, { tabIndex: 0 }) : window;
keyTarget.addEventListener('keydown', ({ code }) => heard.held.add(code));
keyTarget.addEventListener('keyup', ({ code }) => heard.held.delete(code));
addEventListener('pointerdown', () => heard.presses++);
if (flags.has('lock')) canvas.addEventListener('click', () => canvas.requestPointerLock());

async function boot() {
  const midplay = await createMidplay({
    game: 'street',
    level: levels.a,
    moddable: flags.has('access') ? { values: ['player.speed', 'player.name'], objects: ['/lamp'] } : undefined,
    shared: level('shared', { gradients: { sky } }),
    editor: {
      load: () => import('midplay/editor'),
      access: flags.get('access') ?? 'designer',
      urlFlag: 'debug',
      linkAddress: flags.get('linkAddress') ?? undefined,
      renderer,
      scene,
      camera,
      levels,
      keys: JSON.parse(flags.get('keys') ?? '{}'),
    },
  });
  midplay.use(objects({ scene }));
  if (flags.has('props')) {
    const totem = new THREE.Group().add(block('top', '#ff0000', 0, 1), block('foot', '#0000ff'));
    midplay.use(curves({ scene, prefabs: { totem } }));
  }
  banner.material.map?.dispose();
  banner.material.map = gradientTexture(midplay.use(gradients()), 'sky');
  midplay.tune('player', player, {
    speed: { min: 0, max: 20 },
    health: { min: 0, max: 100 },
    name: {},
    mood: { options: ['calm', 'wild'] },
    tint: {},
    cheer: {},
  });
  midplay.on('frame', () => heard.frames++);
  midplay.on('play', (start) => heard.plays.push(start));
  return midplay;
}

const game = {
  createMidplay,
  loadEditor: () => import('midplay/editor'),
  ...{ THREE, gradientKind, scene, camera, renderer, rendering, player, heard, levels, boot, midplay: await boot() },
  frame(seconds) {
    const { midplay } = game;
    if (!midplay.paused) heard.steps++;
    midplay.update(seconds);
    rendering.draw(game.scene, midplay.editorCamera ?? game.camera, midplay.renderOverlay);
  },
  /** Where a point of the world is in the window. */
  screenOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(game.midplay.editorCamera ?? game.camera);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [left + ((x + 1) / 2) * width, top + ((1 - y) / 2) * height];
  },
  placeOf: (name) => game.scene.getObjectByName(name).getWorldPosition(new THREE.Vector3()).toArray(),
};
window.game = game;

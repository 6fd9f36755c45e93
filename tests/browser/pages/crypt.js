// A game with no rooms of its own, for a kit to be dropped on. It has coins, Rapier, someone to walk, and a minimap.
import RAPIER from '@dimforge/rapier3d-compat';
import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets';
import { entities } from 'midplay/entities';
import { hud } from 'midplay/hud';
import { rapierColliders } from 'midplay/physics/rapier';
import { rooms } from 'midplay/rooms';
import { world } from 'midplay/world';
import { autoDetectRenderer, Container } from 'pixi.js';
import * as THREE from 'three';

const flags = new URLSearchParams(location.search);
const sharpness = flags.has('fine') ? 1 : 0.25;

const renderer = new THREE.WebGLRenderer({ antialias: flags.has('fine') });
renderer.setSize(innerWidth * sharpness, innerHeight * sharpness, false);
renderer.domElement.style.cssText = 'display: block; width: 100vw';
const pixi = await autoDetectRenderer({ width: innerWidth, height: innerHeight, backgroundAlpha: 0 });
pixi.canvas.style.cssText = 'position: absolute; top: 0; pointer-events: none';
document.body.append(renderer.domElement, pixi.canvas);

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#1b1d29') });
const sun = new THREE.DirectionalLight('#fff3dc', 2.2);
sun.position.set(-3, 6, 4);
scene.add(sun, new THREE.HemisphereLight('#cfe4ff', '#5a5240', 1.3));
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.1, 3000);
camera.position.set(0, 34, 20).multiplyScalar(Number(flags.get('zoom') ?? 1));
camera.lookAt(0, 0, 0);

const solid = (geometry, color) => new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
const crate = solid(new THREE.BoxGeometry(1, 1, 1).translate(0, 0.5, 0), '#c8552d');
const coin = solid(new THREE.SphereGeometry(0.4, 8, 6).translate(0, 1, 0), '#ffd166');

const map = { scene: 'play', type: 'minimap', anchor: 'bottom', offset: [0, 0.12], size: [0.2, 0.3], color: '#000000' };
const records = {
  hudScenes: { play: { visible: flags.has('map') } },
  hudElements: { map: { ...map, map: { follow: true, bounds: [-30, -30, 30, 30] } } },
};
const midplay = await createMidplay({
  game: 'crypt',
  level: { format: 'midplay', version: 1, game: 'crypt', id: 'main', records },
  moddable: true,
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: -10, z: 0 });
const stage = new Container();
const placed = midplay.use(world({ scene, prefabs: { crate, coin } }));
const building = midplay.use(rooms({ scene }));
const cast = midplay.use(entities({ scene, types: { coin: { prefab: 'coin' } } }));
const library = midplay.use(assets());
const ui = midplay.use(hud({ stage, renderer: pixi }));
midplay.use(rapierColliders(RAPIER, physics));
await library.ready();

const player = new THREE.Vector3(0, -100, 0);
building.follow(player);
ui.minimap.plan = building.plan;
ui.minimap.target = player;

const capsule = physics.createCollider(RAPIER.ColliderDesc.capsule(0.3, 0.3).setTranslation(0, -100, 0));
const controller = physics.createCharacterController(0.02);
controller.enableAutostep(0.3, 0.1, false);

const kindOf = (name) => midplay.document.kinds.find((kind) => kind.name === name);
window.game = {
  ...{ midplay, building, library, placed, cast, ui, player, renderer, camera },
  frame(seconds) {
    midplay.update(seconds);
    renderer.render(scene, midplay.editorCamera ?? camera);
    midplay.renderOverlay();
    pixi.render(stage);
  },
  /** Walks the player straight to each point in turn. Returns whether nothing was in the way. */
  walk(points) {
    physics.step();
    return points.every(([x, , z]) => {
      for (let step = 0; step < 200; step++) {
        const stride = new THREE.Vector3(x - player.x, 0, z - player.z);
        if (stride.length() < 0.05) return true;
        capsule.setTranslation({ x: player.x, y: player.y + 0.75, z: player.z });
        controller.computeColliderMovement(capsule, stride.clampLength(0, 0.25));
        player.add(controller.computedMovement());
        midplay.update(1 / 60);
      }
      return false;
    });
  },
  edit: (name, id, record) => midplay.document.edit('Edit', (tx) => tx.set(kindOf(name), id, [], record)),
  records: (name) =>
    midplay.document.ids(kindOf(name)).map((id) => ({ id, ...midplay.document.get(kindOf(name), id) })),
  screenOf(point) {
    const from = midplay.editorCamera ?? camera;
    from.updateMatrixWorld();
    const { x, y } = new THREE.Vector3(...point).project(from);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
};

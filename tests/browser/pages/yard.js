// A game that was written with no thought of an editor: clones, unnamed meshes, a mirror, and a body.
import { createMidplay } from 'midplay';
import { objects } from 'midplay/objects';
import * as THREE from 'three';

const flags = new URLSearchParams(location.search);
const put = (name, object, x = 0, y = 0, z = 0) => {
  object.position.set(x, y, z);
  return Object.assign(object, { name });
};
const block = (color, size = 1) =>
  new THREE.Mesh(new THREE.BoxGeometry(size, size, size), new THREE.MeshBasicMaterial({ color }));

const tile = put('tile', new THREE.Group()).add(block('#4080ff'));
const tiles = [-8, -6, -4].map((x) => put('tile', tile.clone(), x, -3));
const wall = put('wall', Object.assign(block('#ff0000', 2), { castShadow: true }));
const hut = put('hut', new THREE.Group()).add(wall, put('roof', block('#804000'), 0, 1.5));
const limbs = Array.from({ length: 20 }, (_, index) => put(`limb ${index}`, block('#00ff00', 0.8), index / 10));
const player = put('player', new THREE.Group(), 1.8).add(...limbs);
const rocks = put('rocks', new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial(), 2));
for (const index of [0, 1]) rocks.setMatrixAt(index, new THREE.Matrix4().setPosition(index * 24 - 12, 0, 0));
const sky = put('sky', block('#000040', 90));
sky.material.side = THREE.BackSide;
const mirrored = put('mirrored', block('#ff00ff'), -6, 3);
mirrored.scale.setScalar(-1);
const ball = put('ball', block('#ffff00'), -3, 3);
const body = { position: ball.position.clone(), stepped: ball.position.clone() };
const glow = put('glow', block(new THREE.Color(4, 2, 0.5)), -9, 3);
const baked = put('baked', block('#00ffff'));
baked.geometry.translate(0, 5, 0);

const scene = new THREE.Scene().add(sky, rocks, hut, player, mirrored, ball, glow, baked, ...tiles);
const camera = new THREE.PerspectiveCamera(50, 16 / 9).translateZ(17);
const renderer = new THREE.WebGLRenderer();
renderer.setSize(480, 270, false);
renderer.domElement.style.cssText = 'display: block; width: 100vw';
document.body.append(renderer.domElement);

const level = (id) => ({ format: 'midplay', version: 1, game: 'yard', id });
const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'yard', level: level('main'), editor });
function move(object, { position }) {
  if (object === ball) body.position.copy(position);
  return object === ball;
}
const use = () => midplay.use(objects({ scene, move: flags.has('teleport') ? move : undefined }));
const look = { speed: 5, glow: new THREE.Color(4, 2, 0.5) };
midplay.tune('look', look, { speed: {}, glow: {} });

window.game = {
  ...{ THREE, midplay, scene, tiles, hut, wall, mirrored, ball, body, glow, baked, look, level, use, edits: use() },
  frame(seconds) {
    // As an engine that blends between steps does, it draws the body where the last step left it.
    if (!midplay.paused) body.stepped.copy(body.position);
    ball.position.copy(body.stepped);
    midplay.update(seconds);
    renderer.render(scene, midplay.editorCamera ?? camera);
    midplay.renderOverlay();
  },
  screenOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(midplay.editorCamera ?? camera);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
};

// A small unlit game with things to stand on, and prefabs. The address chooses its camera and its up.
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { tools } from 'midplay/editor';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { entities } from 'midplay/entities';
import { objects } from 'midplay/objects';
import { colliders } from 'midplay/physics';
import { world } from 'midplay/world';
import * as THREE from 'three';
import { block } from './block.js';
import { createRendering } from './street-rendering.js';

const flags = new URLSearchParams(location.search);

const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('#101820') });
const level = new THREE.Group();
if (flags.has('zUp')) level.rotation.x = Math.PI / 2;
const ramp = block('ramp', '#306050', [4, 0.2, 4], [4, 1, -4]);
ramp.rotation.z = Math.PI / 6;
level.add(
  block('floor', '#303030', [60, 1, 60], [0, -1, 0]),
  block('table', '#2020c0', [3, 2, 3], [-4, 0, -3]),
  block('statue', '#c020c0', [1, 2, 1], [-4, 0, 4]),
  ramp,
);
scene.add(level).updateMatrixWorld();

const camera = flags.has('ortho')
  ? new THREE.OrthographicCamera(-16, 16, 9, -9, 0.1, 60)
  : new THREE.PerspectiveCamera(50, 16 / 9, 0.5, 60);
if (flags.has('zUp')) camera.up.set(0, 0, 1);
level.localToWorld(camera.position.set(0, 10, 16));
camera.lookAt(0, 0, 0);

const rendering = await createRendering(flags, scene, camera);
const { renderer } = rendering;
const levelOf = (id) => ({ format: 'midplay', version: 1, game: 'depot', id });
const onlooker = defineTool({
  ...{ name: 'onlooker', label: 'Onlooker', feature: objects, kinds: [] },
  start: ({ selection }) => Object.assign(window.game, { selection }),
});
const load = async () => ({ default: createEditor([...tools, onlooker]) });
const editor = { load, access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'depot', level: levelOf('main'), editor, storage: 'memory' });
const prefabs = {
  crate: block('crate', '#c02020', [1, 1, 1]),
  plank: block('plank', '#c02020', [3, 1, 1]),
  /** It is never near enough to be drawn. */
  speck: { object: new THREE.Mesh(new THREE.SphereGeometry(1.5)), drawDistance: 1 },
  ball: new THREE.Mesh(new THREE.SphereGeometry(1.5), new THREE.MeshBasicMaterial({ color: '#c02020' })),
  weed: { object: block('weed', '#20c020', [1, 1, 1]), drawDistance: 40 },
};
const placed = midplay.use(world({ scene: level, prefabs }));
midplay.use(curves({ scene: level }));
midplay.use(objects({ scene }));
if (flags.has('physics')) midplay.use(entities({ types: { zone: { volume: 'box', color: '#2020c0' } } }));
const physics = flags.has('physics') && midplay.use(colliders({ add() {} }));

const kindOf = (name) => midplay.document.kinds.find((kind) => kind.name === name);

window.game = {
  ...{ THREE, midplay, scene, camera, renderer, placed, physics, levelOf },
  frame(seconds) {
    midplay.update(seconds);
    rendering.draw(scene, midplay.editorCamera ?? camera, () => midplay.renderOverlay());
  },
  add(name, records) {
    midplay.document.edit('Add', (tx) => {
      for (const [id, record] of Object.entries(records)) tx.add(kindOf(name), id, record);
    });
  },
  records: (name) =>
    Object.fromEntries(midplay.document.ids(kindOf(name)).map((id) => [id, midplay.document.get(kindOf(name), id)])),
  screenOf(point) {
    const seer = midplay.editorCamera ?? camera;
    seer.updateMatrixWorld();
    const { x, y } = new THREE.Vector3(...point).project(seer);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
};

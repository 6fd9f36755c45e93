// A game with every feature and the spawn point example's. Each test starts it afresh with `boot`.
import { createMidplay, defineFeature, defineKind } from 'midplay';
import { assets } from 'midplay/assets';
import { curves } from 'midplay/curves';
import { tools } from 'midplay/editor';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { entities } from 'midplay/entities';
import { gradients } from 'midplay/gradients';
import { hud } from 'midplay/hud';
import { noise } from 'midplay/noise';
import { objects } from 'midplay/objects';
import { planets } from 'midplay/planets';
import { rooms } from 'midplay/rooms';
import { terrain } from 'midplay/terrain';
import { world } from 'midplay/world';
import { autoDetectRenderer, Container } from 'pixi.js';
import * as THREE from 'three';
import * as v from 'valibot';
import { creatures } from '../../../examples/spawn-points/src/creatures.ts';
import { spawnTool } from '../../../examples/spawn-points/src/editor.ts';
import { spawns } from '../../../examples/spawn-points/src/spawns.ts';
import { createKit } from '../../support/room-kit.js';
import { bells, bellTool } from './released-tool.js';

// Nothing here is judged by its pixels, so there are few of them, and the game itself is never drawn.
const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(0.05);
renderer.setSize(innerWidth, innerHeight);
const pixi = await autoDetectRenderer({ width: innerWidth, height: innerHeight, resolution: 0.05, autoDensity: true });
Object.assign(pixi.canvas.style, { position: 'absolute', left: 0, top: 0, visibility: 'hidden' });
document.body.append(renderer.domElement, pixi.canvas);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 500);
// The level lies in the upper half of the screen, above any drawer.
camera.position.set(8, 60, 60);
camera.lookAt(8, 0, 20);

const material = new THREE.MeshNormalMaterial();
const block = (x, y, z) => new THREE.Mesh(new THREE.BoxGeometry(x, y, z).translate(0, y / 2, 0), material);
const prefabs = { fence: block(2, 1, 0.2), tree: block(1.5, 4, 1.5) };
const kit = createKit().prefabs;

const entityTypes = {
  gate: {
    prefab: 'door',
    fields: { glow: { gradient: true } },
    actions: { open: ({ object }) => object.translateY(3) },
  },
  lever: { fields: { opens: { entity: 'gate' } }, events: ['pulled'] },
};

/** A tool with no panel, which shows the test what is selected. */
const onlooker = defineTool({
  ...{ name: 'onlooker', label: 'Onlooker', feature: objects, kinds: [] },
  start: ({ selection }) => Object.assign(game, { selection }),
});
const load = async () => ({ default: createEditor([...tools, spawnTool, bellTool, onlooker]) });

/** A game's own kind for which nobody wrote a tool. */
const torchKind = defineKind({ name: 'torches', schema: v.object({ reach: v.pipe(v.number(), v.maxValue(9)) }) });
const torches = defineFeature('torches', (context) => context.watch(torchKind, () => {}));

async function boot({ levels, shared, tunes = { player: { speed: 5 } }, binds = {}, listsLevels = true, ...options }) {
  game.midplay?.dispose();
  if (!options.keepsPreferences) localStorage.clear();
  const scene = new THREE.Scene().add(new THREE.HemisphereLight('#fff', '#246', 3));
  const statue = Object.assign(block(2, 3, 2), { name: 'statue' });
  statue.position.set(12, 0, 8);
  scene.add(statue);
  const stage = new Container();
  const midplay = await createMidplay({
    ...{ game: 'kinds', storage: 'memory', moddable: true, level: levels.home, shared },
    editor: { load, access: 'designer', renderer, scene, camera, levels: listsLevels ? levels : undefined },
  });
  midplay.use(world({ scene, prefabs: creatures }));
  const library = midplay.use(assets());
  const features = [objects({ scene }), rooms({ scene, prefabs: kit }), planets({ scene }), spawns(), bells()];
  for (const feature of [...features, terrain({ scene }), hud({ stage, renderer: pixi })]) midplay.use(feature);
  if (options.hasTorches) midplay.use(torches());
  const paths = midplay.use(curves({ scene, prefabs }));
  const cast = midplay.use(entities({ prefabs: { door: block(3, 3, 1) }, types: entityTypes }));
  for (const [name, feature] of Object.entries({ gradients, noise })) {
    const bindable = midplay.use(feature());
    for (const id of binds[name] ?? []) bindable.bind(id, () => {});
  }
  const fieldsOf = (object) =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [key, typeof value === 'object' ? fieldsOf(value) : {}]),
    );
  for (const [id, object] of Object.entries(tunes)) midplay.tune(id, object, fieldsOf(object));
  Object.assign(game, { midplay, library, scene, paths, cast, stage, tunes, statue, levels });
  await midplay.open();
}

const game = {
  boot,
  frame(seconds) {
    game.midplay?.update(seconds);
    game.scene?.updateMatrixWorld();
    game.midplay?.renderOverlay();
  },
  screenOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(game.midplay.editorCamera ?? camera);
    // The HUD tool zooms the game's picture.
    const { left, top, width, height } = renderer.domElement.getBoundingClientRect();
    return [left + ((x + 1) / 2) * width, top + ((1 - y) / 2) * height];
  },
  /** Every record that the game sees, as it is stored, by kind and id. */
  records() {
    const { document } = game.midplay;
    const of = (kind) => Object.fromEntries(document.ids(kind).map((id) => [id, document.stored(kind, id)]));
    return Object.fromEntries(document.kinds.map((kind) => [kind.name, of(kind)]));
  },
};
window.game = game;

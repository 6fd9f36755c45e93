// A game with every feature that places things, and two of its own. Each test starts it afresh with `boot`.
import { createMidplay, defineFeature, defineKind } from 'midplay';
import { curves } from 'midplay/curves';
import { entities, spotLight } from 'midplay/entities';
import { exportGlb } from 'midplay/export';
import { useMedia } from 'midplay/media';
import { objects } from 'midplay/objects';
import { planets } from 'midplay/planets';
import { rooms } from 'midplay/rooms';
import { joinExport } from 'midplay/scene';
import { propKind, useContents, usePlacements, world } from 'midplay/world';
import * as THREE from 'three';
import * as v from 'valibot';
import { block } from '../../support/awkward-models.js';
import { createKit } from '../../support/room-kit.js';
import { createPrefabs } from './export-prefabs.js';
import { load } from './export-reading.js';

const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(0.05);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 500);
camera.position.set(0, 10, 20);
camera.lookAt(0, 0, 0);

const signKind = defineKind({
  name: 'signs',
  schema: v.object({
    name: v.string(),
    x: v.number(),
    way: v.string(),
    scale: v.optional(v.array(v.number()), [1, 1, 1]),
  }),
});

/** Each of the three ways for a game's own feature to be in an export. */
const signs = defineFeature('signs', (context, scene) => {
  const placements = usePlacements(context);
  const contents = useContents(context);
  const drawn = new Map();
  context.each(signKind, ({ x, way, scale }, id) => {
    const source = { kind: signKind, id };
    const matrix = new THREE.Matrix4().makeScale(...scale).setPosition(x, 0, 0);
    if (way === 'placed') return placements.set(source, [{ prefab: 'crate', matrix }]);
    if (way === 'told')
      contents.set(source, { instances: [{ prefab: 'crate', model: placements.prefabs.get('crate'), matrix }] });
    else scene.add(drawn.set(id, block(1, 1, 1, 0, 0.5).translateX(x)).get(id));
  });
  joinExport(context, () =>
    [...drawn].map(([id, object]) => ({ source: { kind: signKind, id }, object, extras: { way: 'drawn' } })),
  );
  return { placements };
});

const types = {
  pickup: { prefab: 'crate', fields: { worth: { default: 1 }, goal: { default: [0, 0, 0], point: true } } },
  zone: { label: 'Zone', volume: 'box', actions: { shut() {} } },
  ghost: { prefab: 'gone' },
  spotLight,
};

async function boot(records, { access = 'designer' } = {}) {
  game.midplay?.dispose();
  const { prefabs, ...lists } = await createPrefabs();
  const stage = new THREE.Group();
  const statue = Object.assign(block(2, 3, 2, 0, 1.5), { name: 'statue' });
  const scene = new THREE.Scene().add(stage, statue, new THREE.HemisphereLight());
  const midplay = await createMidplay({
    ...{ game: 'yard', storage: 'memory', moddable: true },
    level: { format: 'midplay', version: 1, game: 'yard', id: 'north', records },
    editor: { load: () => import('midplay/editor'), access, renderer, scene, camera },
  });
  const level = midplay.use(world({ scene: stage, prefabs }));
  const cast = midplay.use(entities({ types }));
  const features = [
    curves({ scene: stage }),
    rooms({ scene: stage, prefabs: createKit().prefabs }),
    objects({ scene }),
  ];
  for (const feature of [...features, planets({ scene })]) midplay.use(feature);
  Object.assign(game, { midplay, scene, stage, level, cast, prefabs, ...lists }, midplay.use(signs(stage)));
}

/** The colours near the top and the bottom of a sign. */
function colorsOf(object) {
  renderer.render(new THREE.Scene().add(object), new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
  const gl = renderer.getContext();
  return [0.9, 0.1].flatMap((height) => {
    const pixel = new Uint8Array(4);
    gl.readPixels(5, Math.floor(gl.drawingBufferHeight * height), 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return [...pixel];
  });
}

const game = {
  ...{ boot, colorsOf, load, exportGlb, propKind, useMedia, THREE },
  draw: () => renderer.render(game.scene, camera),
  frame(seconds) {
    game.midplay?.update(seconds);
    game.scene?.updateMatrixWorld();
    game.midplay?.renderOverlay();
  },
};
window.game = game;

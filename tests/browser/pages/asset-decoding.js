// A game that imports files and tells what it draws of them.
// `?decoders=draco,ktx2,meshopt` gives it a loader of its own with those, from `libs`. `?webgpu` changes its renderer.
import { createMidplay, defineFeature } from 'midplay';
import { assetKind, assets } from 'midplay/assets';
import { assetsTool } from 'midplay/assets/tool';
import { curves } from 'midplay/curves';
import { createEditor } from 'midplay/editor/shell';
import { colliders } from 'midplay/physics';
import { rooms } from 'midplay/rooms';
import { usePlacements, world } from 'midplay/world';
import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';

const flags = new URLSearchParams(location.search);
const side = 64;
const renderer = flags.has('webgpu')
  ? await new (await import('three/webgpu')).WebGPURenderer().init()
  : new THREE.WebGLRenderer();
renderer.setSize(side, side);
document.body.append(renderer.domElement);

function createLoader(decoders) {
  const libs = flags.get('libs');
  const loader = new GLTFLoader();
  if (decoders.includes('meshopt')) loader.setMeshoptDecoder(MeshoptDecoder);
  if (decoders.includes('draco')) loader.setDRACOLoader(new DRACOLoader().setDecoderPath(`${libs}/draco/gltf/`));
  if (decoders.includes('ktx2')) {
    loader.setKTX2Loader(new KTX2Loader().setTranscoderPath(`${libs}/basis/`).detectSupport(renderer));
  }
  return loader;
}

const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(50, 1, 0.1, 5000);
const load = async () => ({ default: createEditor([assetsTool]) });
const editor = { load, access: 'designer', canvas: renderer.domElement };
const midplay = await createMidplay({ game: 'decoding', storage: 'memory', editor });
const library = midplay.use(
  assets({ loader: flags.has('decoders') ? createLoader(flags.get('decoders')) : undefined }),
);
midplay.use(world({ scene }));
const { prefabs } = midplay.use(defineFeature('onlooker', (context) => usePlacements(context))());
const building = midplay.use(rooms({ scene }));
midplay.use(curves({ scene }));
const solids = new Set();
midplay.use(colliders({ add: (collider) => solids.add(collider) && (() => solids.delete(collider)) }));

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const kindNamed = (name) => midplay.document.kinds.find((kind) => kind.name === name);

async function edit(change) {
  midplay.document.edit('Edit', change);
  await library.ready();
  midplay.update(0);
}

function pixelsOf(source) {
  const { width, height } = source;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.drawImage(source, 0, 0);
  return { width, height, data: [...context.getImageData(0, 0, width, height).data] };
}

/** Looks at [0, 0.5, 0] from this far in front. */
function draw(distance) {
  camera.position.set(0, 0.5, distance);
  midplay.update(0);
  renderer.info.reset();
  renderer.render(scene, camera);
  const middle = (side * side + side) * 2;
  const color = pixelsOf(renderer.domElement).data.slice(middle, middle + 3);
  return { color, triangles: renderer.info.render.triangles };
}

/** Each frame of an atlas as PixiJS's own Spritesheet shows it. */
async function framesByPixi(atlas, picture) {
  const { autoDetectRenderer, Container, Sprite, Spritesheet, Texture } = await import('pixi.js');
  const sheet = new Spritesheet(Texture.from(await createImageBitmap(new Blob([bytesOf(picture)]))), atlas);
  const pixi = await autoDetectRenderer({ backgroundAlpha: 0, antialias: false });
  const frames = Object.entries(await sheet.parse()).map(([name, texture]) => {
    pixi.resize(texture.width, texture.height);
    pixi.render(new Container({ children: [new Sprite(texture)] }));
    return [name, pixelsOf(pixi.canvas)];
  });
  return Object.fromEntries(frames);
}

window.game = {
  ...{ THREE, midplay, library, building, scene, solids, pixelsOf, draw, framesByPixi },
  /** Opens the editor, and drops files on it. It takes them by name. */
  async drop(files) {
    await midplay.open();
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of Object.entries(files)) dataTransfer.items.add(new File([bytesOf(base64)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  },
  /** By name, the id of each asset that is a kit's piece or an atlas's frame, once those are loaded. */
  async parts() {
    const all = midplay.document.ids(assetKind).map((id) => ({ id, ...midplay.document.get(assetKind, id) }));
    const parts = all.filter(({ part }) => part !== undefined);
    for (const { id, type } of parts) library.find(type, id);
    await library.ready();
    midplay.update(0);
    return parts.map(({ name, id }) => [name, id]);
  },
  frame: (seconds) => midplay.update(seconds),
  add: (base64, name) => library.add(bytesOf(base64), name),
  set: (id, settings) => edit((tx) => tx.change(assetKind, id, settings)),
  /** Takes records by kind and id. */
  put: (records) =>
    edit((tx) => {
      for (const [kind, all] of Object.entries(records)) {
        for (const [id, record] of Object.entries(all)) tx.set(kindNamed(kind), id, [], record);
      }
    }),
  boundsOf(id) {
    const { min, max } = prefabs.get(id).bounds;
    return [...min, ...max].map((at) => Math.round(at * 100) / 100 + 0);
  },
};

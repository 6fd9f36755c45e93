// A lit floor, on which a test stands a world's prefabs. With `?webgpu`, WebGPURenderer draws it.
import { createMidplay, defineFeature, defineKind } from 'midplay';
import { usePlacements, world } from 'midplay/world';
import * as core from 'three';
import * as v from 'valibot';

const isWebGpu = location.search.includes('webgpu');
const THREE = isWebGpu ? await import('three/webgpu') : core;
const [width, height] = [320, 180];

let compiled = 0;
for (const [{ prototype }, name] of isWebGpu
  ? [[GPUDevice, 'createRenderPipeline']]
  : [[WebGL2RenderingContext, 'linkProgram']]) {
  const compile = prototype[name];
  prototype[name] = function (...given) {
    compiled++;
    return compile.apply(this, given);
  };
}

const renderer = isWebGpu ? new THREE.WebGPURenderer() : new THREE.WebGLRenderer();
await renderer.init?.();
// In r169 the two builds share no classes. A game maps `three` to the WebGPU build, which this page's server can't.
if (THREE.PointLight !== core.PointLight) renderer.nodes.library.addLight(THREE.PointLightNode, core.PointLight);
renderer.setSize(width, height, false);
renderer.shadowMap.enabled = true;
renderer.info.autoReset = false;
renderer.domElement.style.cssText = 'display: block; width: 100vw';
document.body.append(renderer.domElement);

const floor = new THREE.Mesh(
  new THREE.PlaneGeometry(4000, 4000).rotateX(-Math.PI / 2),
  new THREE.MeshLambertMaterial(),
);
floor.receiveShadow = true;
const scene = Object.assign(new THREE.Scene().add(floor), { background: new THREE.Color('#000000') });

function cameraAt({ from, to, far = 200 }, camera = new THREE.PerspectiveCamera(50, width / height, 0.5)) {
  camera.position.set(...from);
  camera.lookAt(...to);
  camera.far = far;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}
const camera = cameraAt({ from: [0, 14, 20], to: [0, 0, 0] });

/** Twelve triangles in one unlit colour, standing on the pivot. */
function block(color, x, y, z) {
  const geometry = new THREE.BoxGeometry(x, y, z).translate(0, y / 2, 0);
  return Object.assign(new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color })), { castShadow: true });
}
const flame = Object.assign(new THREE.PointLight('#ffffff', 200, 12), { castShadow: true });
flame.shadow.mapSize.setScalar(64);
const prefabs = {
  tree: block('#00ff00', 1, 4, 1),
  crate: block('#ff0000', 2, 2, 2),
  bush: { object: block('#0000ff', 2, 2, 2), drawDistance: 30 },
  poplar: { object: block('#00ff00', 1, 4, 1), drawDistance: 30 },
  pine: new THREE.LOD().addLevel(block('#ff0000', 2, 4, 2), 0).addLevel(block('#0000ff', 2, 4, 2), 30),
  // Its post stands to the west of its flame, and so throws a shadow further west.
  torch: new THREE.Group().add(block('#0000ff', 1, 4, 1).translateX(-2), flame.translateY(3)),
  lamp: new THREE.Group().add(block('#0000ff', 0.2, 2, 0.2), new THREE.PointLight('#ffffff', 20, 8).translateY(2.5)),
};

const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'forest', editor, storage: 'memory' });
const level = midplay.use(world({ scene, prefabs }));
const plotKind = defineKind({ name: 'plots', schema: v.object({}) });
const plots = defineFeature('plots', (context) => usePlacements(context));
let placements;

const copier = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });

/** Where a point of the world is in a camera's picture, in fractions from the top left. */
function placeIn(from, point) {
  const { x, y } = new THREE.Vector3(...point).project(from);
  return [(x + 1) / 2, (1 - y) / 2];
}

/** Draws from a camera, and gives what that cost and the colours at some points of the world. */
function draw(from, points = []) {
  const before = compiled;
  renderer.info.reset();
  renderer.render(scene, from);
  const { triangles, drawCalls, calls } = renderer.info.render;
  if (points.length > 0) copier.drawImage(renderer.domElement, 0, 0);
  const colors = points.map((point) => {
    const [x, y] = placeIn(from, point);
    if (Math.min(x, y) < 0 || Math.max(x, y) >= 1) throw new Error(`${point} is out of the picture.`);
    return [...copier.getImageData(x * width, y * height, 1, 1).data.subarray(0, 3)];
  });
  return { triangles, calls: drawCalls ?? calls, colors, compiled: compiled - before };
}

/** WebGPURenderer does some of its work once for each of the browser's frames. */
const nextFrame = () => isWebGpu && new Promise(requestAnimationFrame);

window.game = {
  ...{ THREE, midplay, level, scene, renderer, camera, cameraAt, draw, nextFrame },
  frame(seconds) {
    midplay.update(seconds);
    // r169's node renderer ignores lights that come after a material's first frame, so a test draws that one.
    if (midplay.editorCamera) renderer.render(scene, midplay.editorCamera);
    midplay.renderOverlay();
  },
  /** One frame, from the game's camera in a new pose. */
  async look({ points, ...pose }) {
    await nextFrame();
    midplay.update(0);
    return draw(cameraAt(pose, camera), points);
  },
  /** Stands a prefab at some points, or on a square grid about the origin. */
  stand({ prefab, side, spacing, points, scale = [1, 1, 1] }) {
    placements ??= midplay.use(plots());
    const along = (index) => (index - Math.floor(side / 2)) * spacing;
    const spots =
      points ?? Array.from({ length: side ** 2 }, (_, at) => [along(at % side), 0, along(Math.floor(at / side))]);
    const placed = spots.map((spot) => ({
      prefab,
      matrix: new THREE.Matrix4().makeScale(...scale).setPosition(...spot),
    }));
    placements.set({ kind: plotKind, id: prefab }, placed);
  },
  /** A low sun in the south, whose shadows fall within 20 of the origin. */
  addSun() {
    const sun = Object.assign(new THREE.DirectionalLight('#ffffff', 8), { castShadow: true });
    sun.position.set(0, 10, 40);
    Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 8, bottom: -8, far: 80 });
    scene.add(sun);
  },
  async captureMinimap(bounds) {
    const minimap = {};
    (await import('midplay/hud/three')).captureMinimap(minimap, { renderer, scene, size: 64, bounds });
    return minimap.background.texture.source.resource;
  },
  screenOf(point) {
    const [x, y] = placeIn(midplay.editorCamera, point);
    return [x * innerWidth, (y * innerWidth * height) / width];
  },
};

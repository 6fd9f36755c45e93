import { InstancedMesh2 } from '@three.ez/instanced-mesh';
import { createMidplay } from 'midplay';
import { curves } from 'midplay/curves';
import { world } from 'midplay/world';
import * as THREE from 'three';
import { median } from './measure.mjs';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(64, 36);
const camera = new THREE.PerspectiveCamera(60, 16 / 9, 0.5, 1);
const treeTriangles = 4;
const createTree = () =>
  new THREE.Mesh(
    new THREE.ConeGeometry(1, 4, treeTriangles, 1, true).translate(0, 2, 0),
    new THREE.MeshLambertMaterial(),
  );

/** A square forest, with a tree to every 16 square units. */
async function plant(count) {
  const half = 2 * Math.sqrt(count);
  const knots = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, z]) => ({ position: [x * half, 0, z * half] }));
  const rules = { trees: { mode: 'fill', density: 1 / 16, prefabs: [{ id: 'tree' }] } };
  const level = {
    format: 'midplay',
    version: 1,
    game: 'bench',
    records: { curves: { forest: { closed: true, knots, rules } } },
  };
  const midplay = await createMidplay({ game: 'bench', level, storage: 'memory' });
  const scene = new THREE.Scene().add(new THREE.HemisphereLight());
  const placed = midplay.use(world({ scene, prefabs: { tree: createTree() } }));
  midplay.use(curves({ scene }));
  const frame = () => {
    midplay.update(1 / 60);
    renderer.render(scene, camera);
  };
  return { placed, frame };
}

function plantRival(instances) {
  const { geometry, material } = createTree();
  const mesh = new InstancedMesh2(geometry, material, { capacity: instances.length, renderer });
  mesh.addInstances(instances.length, (instance, index) =>
    instance.position.setFromMatrixPosition(instances[index].matrix),
  );
  mesh.computeBVH();
  const scene = new THREE.Scene().add(new THREE.HemisphereLight(), mesh);
  return () => renderer.render(scene, camera);
}

/** Flies on, turning as it goes, at a height and with a view of a given depth. */
function fly(step, { height, far }) {
  Object.assign(camera, { far }).updateProjectionMatrix();
  camera.position.set(step * 0.3 - 60, height, 20 * Math.sin(step / 90));
  camera.rotation.set(height > 1000 ? -Math.PI / 2 : -0.15, step / 120, 0, 'YXZ');
  camera.updateMatrixWorld();
}

function countInView(instances) {
  const frustum = new THREE.Frustum().setFromProjectionMatrix(
    camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
  );
  return instances.filter(({ bounds, matrix }) => frustum.intersectsBox(bounds.clone().applyMatrix4(matrix))).length;
}

/** The median CPU time of each case. They take turns, and the GPU's work is finished outside the timing. */
function race(cases, prepare, rounds) {
  const times = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  const gl = renderer.getContext();
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(cases)) {
      prepare(round);
      const start = performance.now();
      run(round);
      if (round >= rounds / 3) times[name].push(performance.now() - start);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

const views = { near: { height: 12, far: 125 }, horizon: { height: 12, far: 2000 }, all: { height: 1800, far: 3000 } };

window.measure = async () => {
  const [large, small] = [await plant(100_000), await plant(10_000)];
  const instances = large.placed.instances();
  const rival = plantRival(instances);

  const flights = {};
  for (const [name, view] of Object.entries(views)) {
    const times = race({ ours: large.frame, rival }, (step) => fly(step, view), name === 'near' ? 600 : 90);
    large.frame();
    const { calls, triangles } = renderer.info.render;
    const inView = countInView(instances);
    flights[name] = { ...times, calls, share: inView / instances.length, waste: triangles / treeTriangles / inView };
  }

  fly(0, views.near);
  const idle = race({ large: large.frame, small: small.frame }, () => {}, 600);
  const caster = new THREE.Raycaster();
  const pickMany =
    ({ placed }) =>
    () => {
      for (let ray = 0; ray < 50; ray++) {
        caster.setFromCamera(new THREE.Vector2(ray / 25 - 1, -0.2), camera);
        placed.pick(caster.ray);
      }
    };
  const picks = race({ large: pickMany(large), small: pickMany(small) }, () => {}, 90);
  return { flights, idle, picks: { large: picks.large / 50, small: picks.small / 50 } };
};

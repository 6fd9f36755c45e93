import fc from 'fast-check';
import {
  ArrayCamera,
  Box3,
  Frustum,
  Group,
  LOD,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Ray,
  Raycaster,
  Sphere,
  SphereGeometry,
  Sprite,
  Vector3,
} from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawnMatrices, drawnPositions, meshesIn, meshesSeen, positionsIn } from '../../support/drawn.js';
import { holds } from '../../support/property.js';
import { box, cameraAt, grid, heapKind, startWorld } from '../../support/world.js';

const draw = (it, points) => startWorld({ heaps: { a: { prefab: 'it', points } } }, { prefabs: { it } });
const of = (mesh) => (drawn) => drawn.geometry === mesh.geometry;

/** The points at which a unit cube's sphere, grown by `margin`, reaches into a camera's view. */
function inView(points, camera, margin = 1) {
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  return points.filter((point) =>
    frustum.intersectsSphere(new Sphere(new Vector3(...point), Math.sqrt(0.75) * margin)),
  );
}

const eachMesh = (scene, visit) => scene.traverse((node) => node.isMesh && visit(node));
const distinct = (values) => [...new Set(values)];

function expectJustWhatIsInView(meshes, points, camera) {
  const drawn = positionsIn(meshes).map(String);
  const [needed, allowed] = [1, 1.01].map((margin) => new Set(inView(points, camera, margin).map(String)));
  const once = new Set(drawn);
  expect([...needed].filter((point) => !once.has(point))).toEqual([]);
  expect(drawn.filter((point) => !allowed.has(point))).toEqual([]);
  expect(drawn.length).toBe(once.size);
  return drawn.length;
}

test('bounds are tight, count the prefab’s turn and scale, and leave out its position and hidden nodes', async () => {
  const ball = new Mesh(new SphereGeometry(1, 64, 32)).translateX(3).rotateZ(Math.PI / 4);
  const hidden = Object.assign(box().translateY(50), { visible: false });
  const prefab = new Group()
    .add(ball, hidden)
    .translateX(99)
    .rotateY(Math.PI / 2);
  prefab.scale.setScalar(2);
  const { level } = await draw(prefab, [[0, 0, 0]]);
  const { min, max } = level.instances()[0].bounds;
  expect([...min, ...max]).toEqual([-2, -2, -8, 2, 2, -4].map((value) => expect.closeTo(value)));
});

test('meshes that look alike share a draw call, and a mirrored one isn’t inside out', async () => {
  const mesh = box();
  const mirrored = mesh.clone().translateZ(2);
  mirrored.scale.z = -1;
  const { scene } = await draw(new Group().add(mesh, mesh.clone().translateZ(1), mirrored), [[5, 0, 0]]);
  const positions = [0, 1, 2].map((z) => [5, 0, z]);
  expect(drawnPositions(scene, mesh)).toEqual(positions);
  expect(drawnMatrices(scene, mesh).map((matrix) => matrix.determinant())).toEqual([1, 1, -1]);
  const seen = meshesSeen(scene, cameraAt([5, 9, 9], [5, 0, 0]));
  expect(positionsIn(seen)).toEqual(positions);
  for (const meshes of [meshesIn(scene), seen]) {
    expect(meshes.map(({ count, matrixWorld }) => [count, matrixWorld.determinant()])).toEqual([
      [2, 1],
      [1, -1],
    ]);
  }
});

test('a camera gets just what is in its view, from anywhere, and the scene keeps all for shadows', async () => {
  const points = grid(100);
  const it = box();
  const { scene } = await draw(it, points);
  const place = (reach) =>
    fc.tuple(...[1, 0.3, 1].map((part) => fc.double({ min: -reach * part, max: reach * part, noNaN: true })));
  let partViews = 0;
  holds(
    fc.property(place(90), place(40), fc.integer({ min: 10, max: 300 }), (from, to, far) => {
      const camera = cameraAt(from, to, far);
      const count = expectJustWhatIsInView(meshesSeen(scene, camera), points, camera);
      if (count > 0 && count < points.length) partViews++;
    }),
    25,
  );
  expect(partViews).toBeGreaterThan(8);
  expect(drawnPositions(scene, it)).toEqual(points.toSorted());
});

test('a moved and scaled scene is culled where it stands, and so is each eye of a headset', async () => {
  const points = grid(40);
  const { scene } = await draw(box(0.5, 0.5, 0.5), points);
  scene.position.set(100, 0, 0);
  scene.scale.setScalar(2);
  const inWorld = points.map(([x, y, z]) => [2 * x + 100, y, 2 * z]);
  const [left, right] = [-30, 30].map((x) => cameraAt([100, 3, 0], [100 + x, 0, 5]));
  const counts = [left, right].map((eye) => expectJustWhatIsInView(meshesSeen(scene, eye), inWorld, eye));
  expect(Math.min(...counts)).toBeGreaterThan(100);
  const both = new Set([left, right].flatMap((eye) => positionsIn(meshesSeen(scene, eye)).map(String)));
  expect(positionsIn(meshesSeen(scene, new ArrayCamera([left, right]))).map(String)).toEqual([...both].sort());
});

test('a mirror that draws in the middle of a frame leaves that frame’s meshes alone', async () => {
  const points = grid(40);
  const { scene } = await draw(box(), points);
  const camera = cameraAt([0, 3, 0], [9, 0, 0]);
  const frame = meshesSeen(scene, camera);
  meshesSeen(scene, cameraAt([0, 3, 0], [-9, 0, 0]));
  expect(expectJustWhatIsInView(frame, points, camera)).toBeGreaterThan(100);
});

test('each instance has the level of an LOD that its own distance calls for, and so has its shadow', async () => {
  const [near, far] = [box(), box()].map((mesh) => Object.assign(mesh, { castShadow: true }));
  const object = new LOD().addLevel(near, 0).addLevel(far, 20);
  const points = grid(90);
  const { scene } = await draw({ object, drawDistance: 40 }, points);
  for (const camera of [cameraAt([0.3, 2, 0.2], [30, 0, 9]), cameraAt([-20.3, 5, 7.1], [0, 0, 0])]) {
    const between = (least, most) =>
      points.filter((point) => {
        const distance = camera.position.distanceTo(new Vector3(...point));
        return distance >= least && distance < most;
      });
    const seen = meshesSeen(scene, camera);
    expect(expectJustWhatIsInView(seen.filter(of(near)), between(0, 20), camera)).toBeGreaterThan(50);
    expect(expectJustWhatIsInView(seen.filter(of(far)), between(20, 40), camera)).toBeGreaterThan(50);
    expect(seen.length).toBe(2);
    const casting = meshesIn(scene).filter(({ castShadow }) => castShadow);
    expect(positionsIn(casting.filter(of(near)))).toEqual(between(0, 20).sort());
    expect(positionsIn(casting.filter(of(far)))).toEqual(between(20, 40).sort());
  }
  // The game's own rays still find what the camera has left out.
  expect(new Raycaster(new Vector3(44, 9, 44), new Vector3(0, -1, 0)).intersectObject(scene)[0].distance).toBe(8.5);
});

test('a mesh that a shader moves is never culled by view', async () => {
  const { scene } = await draw(Object.assign(box(), { frustumCulled: false }), grid(10));
  expect(positionsIn(meshesSeen(scene, cameraAt([0, 9, 0], [0, 99, 1])))).toHaveLength(100);
});

test('of a prefab with a sprite only the sprite is cloned, and it too keeps to the draw distance', async () => {
  const post = box();
  const points = [0, 10, 50].map((x) => [x, 0, 0]);
  const { scene } = await draw({ object: new Group().add(post, new Sprite()), drawDistance: 30 }, points);
  const seen = meshesSeen(scene, cameraAt([-5, 0, 0], [0, 0, 0]));
  const sprites = [];
  scene.traverseVisible((node) => node.isSprite && sprites.push(node.getWorldPosition(new Vector3()).toArray()));
  expect(seen.map(({ isInstancedMesh }) => isInstancedMesh)).toEqual([true]);
  expect([positionsIn(seen), sprites.sort()]).toEqual([points.slice(0, 2), points.slice(0, 2)]);
});

test('after any edits and hiding, just the shown records are drawn, inside their bounds and in few draw calls', async () => {
  const size = fc.constantFrom(0, 1, 3, 700, 2500);
  const change = fc.tuple(fc.nat(5), fc.constantFrom('a', 'b'), size, fc.nat(9));
  let largest = 0;
  await holds(
    fc.asyncProperty(fc.array(change, { minLength: 4, maxLength: 10 }), async (changes) => {
      const prefabs = { a: box(), b: box() };
      const { scene, edit, placements } = await startWorld({}, { prefabs });
      const records = new Map();
      for (const [id, prefab, count, hidden] of changes) {
        records.set(id, {
          prefab,
          points: Array.from({ length: count }, (_, at) => [at % 50, id, Math.floor(at / 50)]),
        });
        for (let other = 0; other < 6; other++) placements.hide(heapKind, `${other}`, other === hidden);
        edit((tx) => tx.set(heapKind, `${id}`, [], records.get(id)));
        const seen = meshesSeen(scene, cameraAt([25, 300, 25], [25, 0, 24]));
        for (const [name, mesh] of Object.entries(prefabs)) {
          const shown = [...records].flatMap(([other, heap]) =>
            other !== hidden && heap.prefab === name ? heap.points : [],
          );
          const expected = shown.map(String).sort().join(' ');
          const resting = meshesIn(scene).filter(of(mesh));
          for (const meshes of [resting, seen.filter(of(mesh))]) expect(positionsIn(meshes).join(' ')).toBe(expected);
          expect(seen.filter(of(mesh)).length).toBeLessThanOrEqual(shown.length / 1024 + 1);
          const holdsAll = (block) =>
            positionsIn([block]).every((at) => block.boundingSphere.containsPoint(new Vector3(...at).addScalar(0.49)));
          expect(resting.every(holdsAll)).toBe(true);
          largest = Math.max(largest, shown.length);
        }
      }
    }),
    8,
  );
  expect(largest).toBeGreaterThan(2048);
});

test('every mesh that was ever drawn is freed by the time that the world ends', async () => {
  const { scene, midplay, edit } = await draw(box(), grid(70));
  const live = new Set();
  const look = (x) => {
    for (const mesh of [...meshesSeen(scene, cameraAt([x, 60, 60], [x, 0, 0])), ...meshesIn(scene)]) {
      if (!live.has(mesh)) mesh.addEventListener('dispose', () => live.delete(mesh));
      live.add(mesh);
    }
  };
  for (let camera = 0; camera < 40; camera++) look(camera);
  const before = live.size;
  for (let camera = 0; camera < 40; camera++) look(camera);
  expect(live.size).toBe(before);
  edit((tx) => tx.change(heapKind, 'a', { points: grid(60) }));
  look(0);
  midplay.dispose();
  expect([live.size, scene.children]).toEqual([0, []]);
});

test('what a traversal sets on meshes is drawn, at every level and after an edit, and the prefab is untouched', async () => {
  const [near, far] = [box(), box()];
  const { scene, edit } = await draw(new LOD().addLevel(near, 0).addLevel(far, 20), grid(90));
  const lookOf = ({ material, castShadow, receiveShadow, renderOrder, layers }) =>
    [material.uuid, castShadow, receiveShadow, renderOrder, layers.mask].join();
  const before = [near, far].map(lookOf);
  const camera = cameraAt([0.3, 2, 0.2], [30, 0, 9]);
  meshesSeen(scene, camera);
  const set = { material: new MeshBasicMaterial(), castShadow: true, receiveShadow: true, renderOrder: 3 };
  eachMesh(scene, (mesh) => Object.assign(mesh, set).layers.enable(2));
  const expected = [lookOf({ ...set, layers: { mask: 5 } })];
  const seen = meshesSeen(scene, camera);
  expect([seen.some(of(near)), seen.some(of(far))]).toEqual([true, true]);
  expect(distinct(seen.map(lookOf))).toEqual(expected);
  // Now that it casts a shadow, that has the shape of the level that is drawn.
  expect(meshesIn(scene).some(of(far))).toBe(true);

  eachMesh(scene, (mesh) => Object.assign(mesh, { visible: false }));
  edit((tx) => tx.change(heapKind, 'a', { points: grid(80) }));
  expect(meshesSeen(scene, camera)).toEqual([]);
  eachMesh(scene, (mesh) => Object.assign(mesh, { visible: true }));
  expect(distinct(meshesSeen(scene, cameraAt([0, 300, 1], [0, 0, 0])).map(lookOf))).toEqual(expected);
  expect([near, far].map(lookOf)).toEqual(before);
});

test.each([3, 90])('selective bloom darkens and restores a grid of %i while the camera moves', async (side) => {
  const [near, far] = [box(), box()].map((mesh) => Object.assign(mesh, { castShadow: true }));
  const { scene } = await draw({ object: new LOD().addLevel(near, 0).addLevel(far, 20), drawDistance: 40 }, grid(side));
  const black = new MeshBasicMaterial();
  for (const z of [5, 20, 30, 39.5, 5]) {
    const camera = cameraAt([0, 2, z], [0, 0, 0]);
    const kept = new Map();
    eachMesh(scene, (mesh) => {
      kept.set(mesh.uuid, mesh.material);
      mesh.material = black;
    });
    expect(distinct(meshesSeen(scene, camera).map(({ material }) => material.uuid))).toEqual([black.uuid]);
    eachMesh(scene, (mesh) => Object.assign(mesh, { material: kept.get(mesh.uuid) ?? mesh.material }));
    const isRestored = (mesh) => mesh.material === (of(near)(mesh) ? near : far).material;
    expect(distinct(meshesSeen(scene, camera).map(isRestored))).toEqual([true]);
  }
});

/** How many instances each mesh has in a scene's glTF. */
async function exportedCounts(scene) {
  // Node has no FileReader, and the counts don't need the buffer that it would encode.
  vi.stubGlobal(
    'FileReader',
    class {
      readAsDataURL() {
        queueMicrotask(() => this.onloadend());
      }
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  const { nodes, accessors } = await new GLTFExporter().parseAsync(scene);
  return nodes
    .filter((node) => 'mesh' in node)
    .map(({ extensions }) => accessors[extensions.EXT_mesh_gpu_instancing.attributes.TRANSLATION].count);
}

test('what is too far off to cast a shadow is still measured and exported, once', async () => {
  const points = grid(60);
  const { scene } = await draw({ object: Object.assign(box(), { castShadow: true }), drawDistance: 50 }, points);
  // With some in range, others, none and all.
  for (const x of [-40.3, 45.3, 500, 0.3]) {
    const camera = cameraAt([x, 2, 0.2], [0, 0, 9]);
    meshesSeen(scene, camera);
    const { min, max } = new Box3().setFromObject(scene);
    expect([...min, ...max]).toEqual([-30.5, -0.5, -30.5, 29.5, 0.5, 29.5]);
    expect(positionsIn(meshesIn(scene)).join(' ')).toBe(points.toSorted().join(' '));
    expect((await exportedCounts(scene)).reduce((sum, count) => sum + count)).toBe(points.length);
    const inRange = points.filter((point) => camera.position.distanceTo(new Vector3(...point)) < 50);
    expect(positionsIn(meshesIn(scene).filter(({ castShadow }) => castShadow)).join(' ')).toBe(
      inRange.sort().join(' '),
    );
  }
});

test('a clone of the scene has every prop at its finest level, and takes them where it goes', async () => {
  const [near, far] = [box(), box()].map((mesh) => Object.assign(mesh, { castShadow: true }));
  near.scale.x = -1;
  const points = grid(20);
  const { scene } = await draw({ object: new LOD().addLevel(near, 0).addLevel(far, 5), drawDistance: 9 }, points);
  meshesSeen(scene, cameraAt([0, 2, 0], [9, 0, 0]));
  const copy = scene.clone().translateY(7);
  expect(drawnPositions(copy, near)).toEqual(points.map(([x, , z]) => [x, 7, z]).sort());
  expect(meshesIn(copy).filter(of(far))).toEqual([]);
  expect(drawnPositions(scene, near)[0][1]).toBe(0);
});

test.each([1, -1])('a mirrored placement of a mesh of scale %i isn’t inside out, drawn or picked', async (scale) => {
  const it = box();
  it.geometry.translate(2, 0, 0);
  it.scale.z = scale;
  const { scene, midplay, level, placements } = await startWorld({}, { prefabs: { it } });
  const matrices = [new Matrix4().setPosition(0, 0, 5), new Matrix4().makeScale(-1, 1, 1).setPosition(-1, 0, 0)];
  placements.set(
    { kind: heapKind, id: 'a' },
    matrices.map((matrix) => ({ prefab: 'it', matrix })),
  );
  midplay.update(0);
  for (const meshes of [meshesSeen(scene, cameraAt([0, 30, 9], [0, 0, 0])), meshesIn(scene)]) {
    const drawn = meshes.map((mesh) => {
      const instance = new Matrix4().fromArray(mesh.instanceMatrix.array);
      const centre = new Vector3(2, 0, 0).applyMatrix4(instance).applyMatrix4(mesh.matrixWorld);
      // three.js turns faces round by the mesh's matrix alone.
      return [mesh.count, centre.x, instance.determinant(), mesh.matrixWorld.determinant()];
    });
    expect(drawn).toEqual([
      [1, 2, 1, scale],
      [1, -3, 1, -scale],
    ]);
  }
  const ray = new Ray(new Vector3(-3, 9, 0.1), new Vector3(0, -1, 0));
  expect(level.pick(ray)).toMatchObject({ index: 1, distance: 8.5 });
  expect(new Raycaster(ray.origin, ray.direction).intersectObject(scene).map((hit) => hit.distance)).toEqual([8.5]);
});

test.each([
  ['renderOrder', 5],
  ['frustumCulled', false],
  ['customDepthMaterial', new MeshBasicMaterial()],
  ['customDistanceMaterial', new MeshBasicMaterial()],
])('two meshes that differ only in %s each keep their own', async (field, value) => {
  const plain = box();
  const other = Object.assign(plain.clone().translateY(2), { [field]: value });
  const { scene } = await draw(new Group().add(plain, other), [[0, 0, 0]]);
  expect(meshesIn(scene).map((mesh) => [positionsIn([mesh]), mesh[field]])).toEqual([
    [[[0, 0, 0]], plain[field]],
    [[[0, 2, 0]], value],
  ]);
});

import fc from 'fast-check';
import { BoxGeometry, Group, Matrix4, Mesh, MeshBasicMaterial, Scene, SphereGeometry, SpotLight, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Instances } from '../../../src/world/instances';
import { measureModel } from '../../../src/world/model';
import { drawnMatrices, drawnPositions, meshesIn } from '../../support/drawn.js';
import { holds } from '../../support/property.js';

const box = () => new Mesh(new BoxGeometry(), new MeshBasicMaterial());
const at = (xs) => Float32Array.from(xs.flatMap((x) => new Matrix4().setPosition(x, 0, 0).elements));

function draw(prefab, xs) {
  const scene = new Scene();
  const instances = new Instances(scene, 'Test');
  const model = measureModel(prefab);
  instances.add({ owner: 'a', models: xs.map(() => model), matrices: at(xs) });
  instances.flush();
  return scene;
}

test('bounds are tight, count the prefab’s turn and scale, and leave out its position and hidden nodes', () => {
  const [ball, hidden] = [
    new Mesh(new SphereGeometry(1, 64, 32)).translateX(3).rotateZ(Math.PI / 4),
    box().translateY(50),
  ];
  hidden.visible = false;
  const prefab = new Group()
    .add(ball, hidden)
    .translateX(99)
    .rotateY(Math.PI / 2);
  prefab.scale.setScalar(2);
  const { min, max } = measureModel(prefab).bounds;
  expect([...min, ...max]).toEqual([-2, -2, -8, 2, 2, -4].map((value) => expect.closeTo(value)));
});

test('meshes that look alike share a draw call, and a mirrored one isn’t inside out', () => {
  const mesh = box();
  const mirrored = mesh.clone().translateZ(2);
  mirrored.scale.z = -1;
  const scene = draw(new Group().add(mesh, mesh.clone().translateZ(1), mirrored), [5]);
  expect(drawnPositions(scene, mesh)).toEqual([
    [5, 0, 0],
    [5, 0, 1],
    [5, 0, 2],
  ]);
  expect(drawnMatrices(scene, mesh).map((matrix) => matrix.determinant())).toEqual([1, 1, -1]);
  expect(meshesIn(scene).map(({ count, matrixWorld }) => [count, matrixWorld.determinant()])).toEqual([
    [2, 1],
    [1, -1],
  ]);
});

test('a cloned spotlight aims at its own target', () => {
  const light = new SpotLight();
  const scene = draw(new Group().add(light, light.target.translateZ(1)), [3, 7]);
  const targets = scene
    .getObjectsByProperty('isLight', true)
    .map(({ target }) => target.getWorldPosition(new Vector3()).toArray());
  expect(targets).toEqual([
    [3, 0, 1],
    [7, 0, 1],
  ]);
});

test('after any changes, the scene holds just the shown batches, inside its bounds', () => {
  const change = fc.tuple(fc.nat(4), fc.array(fc.integer({ min: -99, max: 99 }), { maxLength: 6 }), fc.nat(9));
  holds(
    fc.property(fc.array(change), (changes) => {
      const [scene, meshes, batches] = [new Scene(), [box(), box()], new Map()];
      const models = meshes.map((mesh) => measureModel(mesh));
      const instances = new Instances(scene, 'Test');
      for (const [owner, xs, hidden] of changes) {
        instances.remove(batches.get(owner));
        batches.set(owner, { owner, xs, models: xs.map((x) => models[x & 1]), matrices: at(xs) });
        instances.add(batches.get(owner));
        instances.hide((other) => other === hidden);
        const shown = [...batches.values()].flatMap((batch) => (batch.owner === hidden ? [] : batch.xs));
        meshes.forEach((mesh, odd) => {
          const expected = shown.filter((x) => (x & 1) === odd).map((x) => [x, 0, 0]);
          expect(drawnPositions(scene, mesh)).toEqual(expected.sort());
          const drawn = meshesIn(scene).find(({ material }) => material === mesh.material);
          for (const [x] of expected) expect(drawn.boundingSphere.containsPoint(new Vector3(x, 0.5, 0.5))).toBe(true);
        });
      }
    }),
  );
});

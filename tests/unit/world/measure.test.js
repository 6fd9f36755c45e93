import * as THREE from 'three';
import { expect, test } from 'vitest';
import { drawnBounds } from '../../../src/scene/measure';
import { block, cornersByThree, cornersOf, createFigure, createInstancedFence } from '../../support/awkward-models.js';

const measured = (object) => cornersOf(drawnBounds(object));

test('bounds are in the object’s own axes, and leave out what isn’t drawn', () => {
  const [hidden, unpainted, deleted] = [block(9, 9, 9), block(9, 9, 9), block(9, 9, 9)];
  hidden.visible = unpainted.material.visible = false;
  deleted.layers.mask = 0;
  const kept = block(2, 2, 2).translateX(3);
  const group = new THREE.Group().add(hidden, unpainted, deleted).translateY(5).rotateY(1);
  expect(drawnBounds(group).isEmpty()).toBe(true);
  expect(measured(group.add(kept))).toEqual([2, -1, -1, 4, 1, 1]);
  expect(kept.geometry.boundingBox).toBe(null);
});

test('bounds follow vertices, instances, bones and morph targets as they change', () => {
  const mesh = block(2, 2, 2);
  expect(measured(mesh)[3]).toBe(1);
  mesh.geometry.scale(2, 1, 1);
  expect(measured(mesh)[3]).toBe(2);
  mesh.geometry.morphAttributes.position = [block(8, 2, 2).geometry.attributes.position];
  mesh.morphTargetInfluences = [0.5];
  expect(measured(mesh)[3]).toBe(3);

  const fence = createInstancedFence();
  expect(measured(fence)).toEqual([-2, 0, -0.05, 2, 1, 0.05]);
  fence.count = 5;
  expect(measured(fence)[3]).toBe(0);

  const figure = createFigure();
  expect(measured(figure)).toEqual([-0.2, 0, -0.2, 0.2, 1.8, 0.2]);
  figure.getObjectByName('head').rotateZ(1);
  expect(measured(figure)).toEqual(cornersByThree(figure));
});

test('a batch is measured by the instances that it shows', () => {
  const batch = new THREE.BatchedMesh(9, 100, 100, new THREE.MeshBasicMaterial());
  const [small, large] = [1, 4].map((size) => batch.addGeometry(new THREE.BoxGeometry(size, size, size)));
  const [deleted, hidden, shown] = [large, large, small].map((id) => batch.addInstance(id));
  batch
    .setMatrixAt(shown, new THREE.Matrix4().setPosition(3, 0, 0))
    .setVisibleAt(hidden, false)
    .deleteInstance(deleted);
  expect(measured(batch)).toEqual([2.5, -0.5, -0.5, 3.5, 0.5, 0.5]);
});

import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { copyObject } from '../../../src/scene/copy';
import {
  block,
  cornersByThree,
  createDrawnLod,
  createFigure,
  createInstancedFence,
  Lamp,
} from '../../support/awkward-models.js';

function createBatch() {
  const batch = new THREE.BatchedMesh(4, 100, 100, new THREE.MeshBasicMaterial());
  batch.setMatrixAt(
    batch.addInstance(batch.addGeometry(new THREE.BoxGeometry())),
    new THREE.Matrix4().setPosition(3, 0, 0),
  );
  return batch;
}

function placedBy(matrix, flag) {
  const mesh = Object.assign(block(1, 1, 1), { [flag]: false });
  mesh[matrix].makeScale(2, 2, 2).setPosition(4, 0, 0);
  return new THREE.Group().add(mesh);
}

test.each([
  ['a subclass that needs an argument', () => new Lamp({ color: 'red' })],
  ['a skinned figure', createFigure],
  ['an instanced mesh', createInstancedFence],
  ['a batched mesh', createBatch],
  ['a mesh placed by its matrix', () => placedBy('matrix', 'matrixAutoUpdate')],
  ['a mesh placed by its world matrix', () => placedBy('matrixWorld', 'matrixWorldAutoUpdate')],
])('a copy of %s has its shape, and moves apart from it', (_, create) => {
  const source = create();
  const before = cornersByThree(source);
  const { object, copies, dispose } = copyObject(source);
  object.position.y += 10;
  expect(cornersByThree(object)).toEqual(before.map((at, index) => (index % 3 === 1 ? at + 10 : at)));
  for (const [node, copy] of copies) expect(copy.material).toBe(node.material);
  dispose();
  dispose();
  expect(cornersByThree(source)).toEqual(before);
});

test('a skinned mesh that is copied without its bones keeps its pose, and moves', () => {
  const figure = createFigure();
  figure.getObjectByName('head').position.y += 20;
  const skin = figure.getObjectByName('skin');
  const { object } = copyObject(skin);
  skin.parent.add(object.translateX(500));
  figure.updateMatrixWorld(true);
  expect(cornersByThree(object)).toEqual([4.8, 0, -0.2, 5.2, 2, 0.2]);
});

test('userData is shallow, a sound is silent, and a refused branch is left out', () => {
  const gain = { connect() {} };
  const sound = new THREE.Audio({ context: { createGain: () => gain }, getInput: () => gain });
  const source = new Lamp({ color: 'red' }).add(
    sound,
    Object.assign(new THREE.Group(), { name: 'out' }).add(block(1, 1, 1)),
  );
  const { object, copies } = copyObject(source, { keep: ({ name }) => name !== 'out' });
  expect([...copies.values()].map(({ type }) => type)).toEqual(['Group', 'Mesh', 'PointLight', 'Object3D']);
  expect(object.userData).not.toBe(source.userData);
  expect(object.userData.owner).toBe(source);
});

test('a light aims at its target’s copy, or at the same target if that wasn’t copied', () => {
  const [inner, outer] = [new THREE.SpotLight(), new THREE.DirectionalLight()];
  outer.target = new Lamp({ color: 'red' });
  const { copies } = copyObject(new THREE.Group().add(inner, inner.target, outer));
  expect(copies.get(inner).target).toBe(copies.get(inner.target));
  expect(copies.get(outer).target).toBe(outer.target);
});

test('an LOD that has been drawn keeps every level', () => {
  const { object } = copyObject(createDrawnLod(100));
  object.update(new THREE.PerspectiveCamera());
  expect(object.children.map(({ name, visible }) => visible && name)).toEqual(['near', false, false]);
});

test('disposing frees nothing of the source’s', () => {
  const source = createInstancedFence();
  const freed = vi.fn();
  for (const part of [source, source.geometry, source.material]) part.addEventListener('dispose', freed);
  const { object, dispose } = copyObject(source);
  object.addEventListener('dispose', freed);
  dispose();
  expect(freed).toHaveBeenCalledOnce();
});

test('a prefab’s node keeps a class that needs no argument, and has its children once', () => {
  class Billboard extends THREE.Group {
    constructor() {
      super();
      this.add(new THREE.PointLight());
    }
  }
  const source = new THREE.Group().add(new Billboard(), new Lamp({ color: 'red' }));
  const [billboard, lamp] = copyObject(source, { keepsClasses: true }).object.children;
  expect([billboard instanceof Billboard, billboard.children.length]).toEqual([true, 1]);
  expect(lamp.children.length).toBe(source.children[1].children.length);
});

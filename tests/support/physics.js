import { defineFeature, defineKind } from 'midplay';
import { colliders } from 'midplay/physics';
import { useContents, usePlacements, world } from 'midplay/world';
import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import * as v from 'valibot';
import { startGame } from './world.js';

/** An engine that only keeps what it is given, and counts the calls. */
export function createEngine() {
  const live = new Set();
  const calls = { add: 0, remove: 0 };
  return {
    live,
    add(collider) {
      calls.add++;
      live.add(collider);
      return () => {
        calls.remove++;
        if (!live.delete(collider)) throw new Error('It was removed twice.');
      };
    },
    of: (id) => [...live].filter(({ source }) => source.id === id),
    /** Since the last time. */
    takeCalls() {
      const taken = { ...calls };
      Object.assign(calls, { add: 0, remove: 0 });
      return taken;
    },
  };
}

export async function startPhysics(records, prefabs, options) {
  const game = await startGame(records);
  const level = game.midplay.use(world({ scene: game.scene, prefabs }));
  const engine = createEngine();
  const physics = game.midplay.use(colliders({ add: engine.add, ...options }));
  return { ...game, level, engine, physics };
}

/** A game's own kind: a prefab under each of some matrices. */
export const spreadKind = defineKind({
  name: 'spreads',
  schema: v.object({ prefab: v.string(), matrices: v.array(v.array(v.number())) }),
});

export const spreads = defineFeature('spreads', (context) => {
  const placements = usePlacements(context);
  context.each(spreadKind, ({ prefab, matrices }, id) =>
    placements.set(
      { kind: spreadKind, id },
      matrices.map((elements) => ({ prefab, matrix: new Matrix4().fromArray(elements) })),
    ),
  );
  return placements;
});

/** A game's own volumes, which note each touch. */
export const zones = defineFeature('zones', (context) => {
  const contents = useContents(context);
  const heard = [];
  return {
    takeHeard: () => heard.splice(0),
    set(id, shape, position, size = 4) {
      const touch = (event) => heard.push(`${event} ${id}`);
      const matrix = shape && new Matrix4().makeScale(size, size, size).setPosition(...position);
      contents.set({ kind: spreadKind, id }, shape && { volumes: [{ shape, matrix, touch }] });
    },
  };
});

/** A collider's corners or vertices, in the world. */
export function pointsOf({ position, quaternion, shape }) {
  const signs = [-1, 1];
  const own =
    shape.type === 'box'
      ? signs.flatMap((x) =>
          signs.flatMap((y) => signs.map((z) => new Vector3(...shape.halfExtents).multiply({ x, y, z }))),
        )
      : Array.from({ length: shape.vertices.length / 3 }, (_, at) => new Vector3().fromArray(shape.vertices, at * 3));
  return own.map((point) => point.applyQuaternion(new Quaternion(...quaternion)).add(new Vector3(...position)));
}

export function extentOf(collider) {
  const { min, max } = new Box3().setFromPoints(pointsOf(collider));
  return [...min, ...max].map((value) => Math.round(value * 1000) / 1000 + 0);
}

/** Negative for a closed shape that is inside out. */
export function volumeOf({ vertices, indices }) {
  const at = (corner) => new Vector3().fromArray(vertices, indices[corner] * 3);
  let volume = 0;
  for (let corner = 0; corner < indices.length; corner += 3)
    volume += at(corner).dot(at(corner + 1).cross(at(corner + 2))) / 6;
  return volume;
}

import { createMidplay, defineFeature, defineKind } from 'midplay';
import { usePlacements, world } from 'midplay/world';
import { BoxGeometry, Matrix4, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene } from 'three';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';

export const box = (...size) => new Mesh(new BoxGeometry(...size), new MeshBasicMaterial());

/** A game's own kind: a prefab at each of some points. */
export const heapKind = defineKind({
  name: 'heaps',
  schema: v.object({ prefab: v.string(), points: v.array(v.array(v.number())) }),
});

export const heaps = defineFeature('heaps', (context, options) => {
  const placements = usePlacements(context, options);
  context.each(heapKind, ({ prefab, points }, id) =>
    placements.set(
      { kind: heapKind, id },
      points.map((point) => ({ prefab, matrix: new Matrix4().setPosition(...point) })),
    ),
  );
  return placements;
});

export async function startGame(records = {}, options = {}) {
  const level = { format: 'midplay', version: 1, game: 'test', records };
  const midplay = await createMidplay({ game: 'test', level, moddable: true, ...options });
  onTestFinished(() => midplay.dispose());
  const edit = (change) => {
    midplay.document.edit('Edit', change);
    midplay.update(0);
  };
  return { midplay, edit, scene: new Scene(), messages: () => midplay.problems.map(({ message }) => message) };
}

/** A running world, with the heaps as a feature of the game's own. */
export async function startWorld(records, options) {
  const game = await startGame(records);
  const level = game.midplay.use(world({ scene: game.scene, ...options }));
  const placements = game.midplay.use(heaps());
  game.midplay.update(0);
  return { ...game, level, placements };
}

export function cameraAt(position, target, far = 1000) {
  const camera = new PerspectiveCamera(50, 1.5, 0.1, far);
  camera.position.set(...position);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  return camera;
}

/** Points a unit apart, in a square about the origin. */
export const grid = (side) =>
  Array.from({ length: side * side }, (_, index) => [
    (index % side) - side / 2,
    0,
    Math.floor(index / side) - side / 2,
  ]);

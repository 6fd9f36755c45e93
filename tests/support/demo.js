import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { root } from '../../scripts/entries.mjs';

export const demoFile = (path) => JSON.parse(readFileSync(`${root}demo-game/${path}.json`, 'utf8'));

/** Software rendering takes most of a second for a frame of the demo, which tests of its data can do without. */
export const skipDrawing = (game) =>
  game.run(({ renderer, scene }) => {
    const { render } = renderer;
    renderer.render = (drawn, camera) =>
      drawn === scene ? scene.updateMatrixWorld() : render.call(renderer, drawn, camera);
  });

/** Serves these level files to the demo in place of its own, by name. */
export const withLevels = (files) => (page) =>
  page.route(/\/demo-game\/levels\//, (route) => {
    const text =
      files[
        route
          .request()
          .url()
          .match(/([^/]+)\.json/)[1]
      ];
    return text ? route.fulfill({ contentType: 'text/javascript', body: `export default ${text}` }) : route.continue();
  });

/** Every record that the game sees, by kind and id. */
export const recordsOf = (game) =>
  game.run(({ midplay: { document } }) =>
    Object.fromEntries(
      document.kinds.map((kind) => [
        kind.name,
        Object.fromEntries(document.ids(kind).map((id) => [id, document.get(kind, id)])),
      ]),
    ),
  );

/** What Midplay has put in the scene, in a form that doesn't depend on the order in which it came. */
const sceneOf = (game) =>
  game.run(({ scene, frame, clock }) => {
    // How far the rover has driven is in no record.
    clock.seconds = 0;
    frame(0);
    const drawn = {};
    const note = (mesh, matrix) => {
      const corners = mesh.geometry.attributes.position.count;
      drawn[corners] ??= { count: 0, sum: 0 };
      const tally = drawn[corners];
      tally.count++;
      for (const [index, value] of matrix.entries()) tally.sum += Math.round(value * 50) * (index + 1);
    };
    const visit = (object, isOurs) => {
      if (!object.visible) return;
      if (isOurs && object.isInstancedMesh) {
        for (let slot = 0; slot < object.count; slot++)
          note(object, object.instanceMatrix.array.subarray(slot * 16, slot * 16 + 16));
      } else if (isOurs && object.isMesh) note(object, object.matrixWorld.elements.slice(12));
      for (const child of object.children) visit(child, isOurs || child.userData.midplay === true);
    };
    visit(scene, false);
    return drawn;
  });

/** Waits, since terrain and planets come from workers. */
export const expectSameScene = (game, other) =>
  vi.waitFor(async () => expect(await sceneOf(game)).toEqual(await sceneOf(other)), { timeout: 40_000, interval: 200 });

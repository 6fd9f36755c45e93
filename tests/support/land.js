import { button, openEditor, type } from './editor.js';

/** Gives the page's level a terrain, "land", and these other records by kind's name. */
export async function withTerrain(game, fields = {}) {
  await game.run(({ midplay, terrainKind, noiseKind }, fields) => {
    midplay.document.edit('Add terrain', (tx) => {
      tx.add(noiseKind, 'swells', { nodes: { a: { type: 'perlin', params: { octaveCount: 2 } } }, output: 'a' });
      tx.add(terrainKind, 'land', { size: 192, graph: 'swells', featureSize: 60, height: 5, ...fields });
    });
  }, fields);
  await game.frame();
  return game;
}

export const spotOf = (game, place) => game.run(({ spotOf }, place) => spotOf(...place), place);
export const heightAt = (game, place) => game.run(({ land }, place) => land.heightAt(...place), place);
export const recordOf = (game) =>
  game.run(({ midplay: { document }, terrainKind }) => document.get(terrainKind, document.ids(terrainKind)[0]));

/** Drags over the ground from one place to another. */
export async function sweep(game, from, to, options) {
  const [start, end] = [await spotOf(game, from), await spotOf(game, to)].map((spot) => spot.map(Math.round));
  await game.drag(start, { by: [end[0] - start[0], end[1] - start[1]], ...options });
}

export async function openBrush(game, name) {
  await openEditor(game, 'Terrain');
  await game.click(button(game, name));
  return game;
}

/** Puts the editor's camera somewhere. */
export async function look(game, from, at) {
  await game.run(
    ({ midplay: { editorCamera } }, [from, at]) => editorCamera.position.set(...from) && editorCamera.lookAt(...at),
    [from, at],
  );
  await game.frame(2);
}

/** Clicks a road along the ground, through some places. */
export async function drawRoad(game, places) {
  await game.press('Shift+KeyN');
  for (const place of places) await game.click(await spotOf(game, place));
  await game.press('Enter');
}

/** Where a point of the world is on the page. */
export const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);

/** From an empty level: hills, a ridge, a forest by a lake, and a banked road through the ridge and the forest. */
export async function buildValley(game) {
  await game.click(button(game, 'Terrain'));
  await game.click(button(game, 'Hills'));
  await look(game, [50, 220, 120], [50, 0, -30]);
  await game.click(button(game, 'Raise'));
  await sweep(game, [-10, -50], [5, 30]);

  await game.click(button(game, 'Curves').first());
  await game.press('Shift+B');
  await game.click(button(game, 'pine'));
  await type(game, 'Brush size', 70);
  await sweep(game, [55, -35], [135, -80]);
  await game.press('Escape');
  await game.press('Escape');

  await drawRoad(game, [
    [-50, 35],
    [-25, 0],
    [30, -8],
    [60, -45],
    [65, -95],
  ]);
  await game.press('3');
  await type(game, 'Bank', -14);
}

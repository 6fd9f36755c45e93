import { button, openEditor } from './editor.js';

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

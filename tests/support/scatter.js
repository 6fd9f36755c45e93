import { curves } from 'midplay/curves';
import { noisePresets } from 'midplay/noise';
import { rooms } from 'midplay/rooms';
import { terrain } from 'midplay/terrain';
import { Vector3 } from 'three';
import { circle } from './curves.js';
import { tilesOf } from './terrain.js';
import { box, startGame } from './world.js';

function standing(x, y, z) {
  const mesh = box(x, y, z);
  mesh.geometry.translate(0, y / 2, 0);
  return mesh;
}

export const hills = { noise: { hills: noisePresets.hills }, terrains: { land: { graph: 'hills', size: 256 } } };

/** A round curve about a place. */
export function ring(radius, [x, z] = [0, 0]) {
  const knots = circle(radius).knots.map(({ position: [dx, y, dz], ...knot }) => ({
    ...knot,
    position: [x + dx, y, z + dz],
  }));
  return { closed: true, knots };
}

export const trees = { prefabs: [{ id: 'tree' }], density: 0.3, ground: 'upright' };
export const filled = (shape, rule) => ({ ...shape, rules: { trees: { mode: 'fill', ...trees, ...rule } } });

/** Tiles with a cover from 0 to 63 at each grid point from one corner to another. */
export const painted = (from, to, cover = 63) => tilesOf(from, to, () => cover);

/** The same above the ground, as docs/scatter.md spells it. */
export const paintedAt = (from, to, heightAt, isOnPlaced) =>
  tilesOf(from, to, (i, j) => Math.round(heightAt(i, j) * 128) * 128 + (isOnPlaced ? 64 : 0) + 63);

/** A game that uses the named features in that order. */
export async function startScatter(records, { uses = ['terrain', 'rooms', 'curves'], ground } = {}) {
  const game = await startGame(records);
  const { midplay, scene } = game;
  const prefabs = { tree: standing(1, 3, 1), bush: standing(1, 1, 1), shed: standing(8, 3, 4) };
  const features = {
    terrain: () => terrain({ scene }),
    rooms: () => rooms({ scene, prefabs: { hall: standing(12, 4, 6) } }),
    curves: () => curves({ scene, prefabs, ground }),
  };
  const used = Object.fromEntries(uses.map((name) => [name, midplay.use(features[name]())]));
  midplay.update(0);
  const scattered = () =>
    [...used.curves.instances(), ...used.curves.painted()].filter(
      ({ source, prefab }) => source.kind !== 'props' && prefab in prefabs,
    );
  return {
    ...game,
    paths: used.curves,
    land: used.terrain,
    /** Where each prop of a rule or a scatter stands. */
    spots: () => scattered().map(({ matrix }) => new Vector3().setFromMatrixPosition(matrix)),
    /** Each of those as text, with its prefab, turn and size. */
    poses: () =>
      scattered()
        .map(({ prefab, matrix }) => `${prefab} ${matrix.elements}`)
        .sort(),
  };
}

import { crc32, deflateSync } from 'node:zlib';
import { TileDraft } from 'midplay/land';
import { noisePresets } from 'midplay/noise';
import { terrain } from 'midplay/terrain';
import { meshesSeen } from './drawn.js';
import { startGame } from './world.js';

export const hills = noisePresets.hills;

/** A game with one terrain, "land", of rolling hills unless `fields` say otherwise. */
export async function startTerrain(fields = {}, records = {}, options = {}) {
  const game = await startGame(
    { noise: { hills }, terrains: { land: { graph: 'hills', ...fields } }, ...records },
    options,
  );
  const land = game.midplay.use(terrain({ scene: game.scene }));
  game.midplay.update(0);
  return {
    ...game,
    land,
    /** The ground's meshes for a camera, once all that it wants is built. */
    async seenBy(camera) {
      meshesSeen(game.scene, camera);
      await land.ready();
      return meshesSeen(game.scene, camera);
    },
  };
}

/** Tiles with a value at each grid point from one corner to another. */
export function tilesOf([minI, minJ], [maxI, maxJ], valueAt) {
  const draft = new TileDraft({});
  for (let j = minJ; j <= maxJ; j++) for (let i = minI; i <= maxI; i++) draft.set(i, j, valueAt(i, j));
  return draft.changes();
}

/** A mod's changes that put some tiles in a field. */
export const settingTiles = (field, tiles) =>
  Object.entries(tiles).map(([key, value]) => ({ path: [field, key], value }));

/** Each triangle of some meshes, as the indices of its corners with their mesh's attributes. */
export function* trianglesIn(meshes) {
  for (const { geometry } of meshes) {
    const { array } = geometry.index;
    for (let at = 0; at < array.length; at += 3)
      yield { corners: [...array.subarray(at, at + 3)], ...geometry.attributes };
  }
}

const adam7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function paeth(left, above, corner) {
  const guess = left + above - corner;
  return [left, above, corner].reduce((best, each) => (Math.abs(guess - each) < Math.abs(guess - best) ? each : best));
}

/** A PNG whose rows go through all five filters. `valueAt` gives 0 to 1. */
export function heightPng(side, valueAt, { bits = 16, channels = 1, isInterlaced = false, padding = 0 } = {}) {
  const pixelBytes = (bits / 8) * channels;
  const rows = [];
  for (const [left, top, across, down] of isInterlaced ? adam7 : [[0, 0, 1, 1]]) {
    let above = [];
    for (let y = top; y < side && left < side; y += down) {
      const row = [];
      for (let x = left; x < side; x += across) {
        const value = Math.round(valueAt(x, y) * (2 ** bits - 1));
        for (let channel = 0; channel < channels; channel++)
          row.push(...(bits === 16 ? [value >> 8, value & 255] : [value]));
      }
      const filter = y % 5;
      const filtered = row.map((byte, at) => {
        const [a, b, c] = [row[at - pixelBytes] ?? 0, above[at] ?? 0, above[at - pixelBytes] ?? 0];
        return byte - [0, a, b, (a + b) >> 1, paeth(a, b, c)][filter];
      });
      rows.push(Buffer.from([filter, ...filtered]));
      above = row;
    }
  }
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type, content) => {
    const body = Buffer.concat([Buffer.from(type), content]);
    return Buffer.concat([word(content.length), body, word(crc32(body))]);
  };
  const packed = deflateSync(Buffer.concat([...rows, Buffer.alloc(padding)]));
  const colourType = { 1: 0, 2: 4, 3: 2, 4: 6 }[channels];
  return new Uint8Array(
    Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk(
        'IHDR',
        Buffer.concat([word(side), word(side), Buffer.from([bits, colourType, 0, 0, Number(isInterlaced)])]),
      ),
      chunk('IDAT', packed.subarray(0, 9)),
      chunk('IDAT', packed.subarray(9)),
      chunk('IEND', Buffer.alloc(0)),
    ]),
  );
}

import type { Box3 } from 'three';
import type { Tile } from '../../kit/tiling';

const hexRatio = 2 / Math.sqrt(3);

const isAbout = (a: number, b: number) => Math.abs(a - b) <= 0.004 * b;

/** The size that was meant, without what exporting leaves in the last digits. */
const tidied = (size: number) => Number(size.toPrecision(4));

function commonestOf<Vote extends { size: number }>(votes: readonly Vote[], areAlike: (a: Vote, b: Vote) => boolean) {
  const tallied = votes.map((vote) => ({ vote, count: votes.filter((other) => areAlike(other, vote)).length }));
  // Trim only ever adds to a size, and a piece of several cells is larger too.
  return tallied.sort((a, b) => b.count - a.count || a.vote.size - b.vote.size)[0];
}

/** The grid that most of a kit's pieces seem to be made for, by their bounds. */
export function suggestTile(bounds: readonly Box3[]): Tile | undefined {
  const sizes = bounds
    .slice(0, 500)
    .map(({ min, max }) => ({ x: max.x - min.x, z: max.z - min.z, top: max.y }))
    .filter(({ x, z }) => Math.max(x, z) >= 1e-3);
  const votes = sizes.flatMap(({ x, z }): Tile[] => {
    const short = Math.min(x, z);
    const long = Math.max(x, z);
    const hex = isAbout(long / short, hexRatio) && ({ size: tidied(short), shape: z > x ? 'hex' : 'flatHex' } as const);
    // A floor fills its cell both ways, and so says more than a wall does.
    const vote = hex || { size: tidied(long) };
    return hex || isAbout(short, long) ? [vote, vote] : [vote];
  });
  const tile = commonestOf(votes, (a, b) => a.shape === b.shape && isAbout(a.size, b.size))?.vote;
  if (!tile || tile.shape) return tile;

  const walls = sizes.filter(
    ({ x, z, top }) => isAbout(Math.max(x, z), tile.size) && Math.min(x, z) < tile.size * 0.7 && top >= tile.size / 2,
  );
  const storey = commonestOf(
    walls.map(({ top }) => ({ size: tidied(top) })),
    (a, b) => isAbout(a.size, b.size),
  );
  return storey && storey.count > 1 ? { ...tile, height: storey.vote.size } : tile;
}

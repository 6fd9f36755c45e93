// The whole of the worker. The build bundles it into a string, so that a game's bundler needs no set-up.
import { buildChunk, type ChunkJob } from './chunks/build';

addEventListener('message', ({ data }: MessageEvent<readonly ChunkJob[]>) => {
  const built = data.map(buildChunk);
  const arrays = built.flatMap(({ positions, residues, normals, elevations, uvs }) => [
    positions,
    residues,
    normals,
    elevations,
    uvs,
  ]);
  postMessage(built, { transfer: arrays.map(({ buffer }) => buffer) });
});

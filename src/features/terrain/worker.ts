// The whole of the worker. The build bundles it into a string, so that a game's bundler needs no set-up.
import { buildChunk, type ChunkJob } from './chunks/build';

addEventListener('message', ({ data }: MessageEvent<readonly ChunkJob[]>) => postMessage(data.map(buildChunk)));

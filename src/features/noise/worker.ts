// The whole of a worker. The build bundles it into a string, so that a game's bundler needs no set-up.
import { type Engine, fieldOf } from './evaluation/field';
import { startKernel } from './evaluation/kernel';
import { runSlice, type Setup, type Slice } from './sampling/slice';

let starting: Promise<Engine>;

async function start({ module, gradients }: Setup): Promise<Engine> {
  return { gradients, kernel: module && (await startKernel(module, gradients)) };
}

async function answer(slice: Slice): Promise<void> {
  const result = runSlice(slice, fieldOf(slice.plan, await starting));
  postMessage(result, { transfer: [result.values.buffer] });
}

addEventListener('message', ({ data }: MessageEvent<Setup | Slice>) => {
  // A rejection would never reach the page, which would wait for ever.
  if ('plan' in data) answer(data).catch(reportError);
  else starting = start(data);
});

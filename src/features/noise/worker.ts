// The whole of a worker. The build bundles it into a string, so that a game's bundler needs no set-up.
import { fieldOf } from './field';
import { type Kernel, startKernel } from './kernel';
import { runSlice, type Slice } from './slice';

let starting: Promise<Kernel | undefined> | undefined;

addEventListener('message', async ({ data }: MessageEvent<Slice | WebAssembly.Module>) => {
  if (!('plan' in data)) {
    starting = startKernel(data).catch(() => undefined);
    return;
  }
  const kernel = await starting;
  try {
    const result = runSlice(
      data,
      fieldOf(data.plan, () => kernel),
    );
    postMessage(result, { transfer: [result.values.buffer] });
  } catch (error) {
    // A rejection would never reach the page, which would wait for ever.
    reportError(error);
  }
});

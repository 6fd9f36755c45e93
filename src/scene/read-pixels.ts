import type { WebGLRenderer, WebGLRenderTarget } from 'three';

/** RGBA bytes by rows from the top. WebGL reads from the bottom up, and an older WebGPURenderer pads each row. */
function inOrder(
  read: Uint8Array,
  { width, height }: WebGLRenderTarget,
  isUpsideDown: boolean,
): Uint8Array<ArrayBuffer> {
  const length = 4 * width;
  const stride = read.length === length * height ? length : 256 * Math.ceil(length / 256);
  const pixels = new Uint8Array(length * height);
  for (let row = 0; row < height; row++) {
    const from = (isUpsideDown ? height - 1 - row : row) * stride;
    pixels.set(read.subarray(from, from + length), row * length);
  }
  return pixels;
}

/** What has been drawn into a target, as RGBA bytes by rows from the top, under either renderer. It stalls no frame. */
export async function readPixels(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = target;
  if ('backend' in renderer) {
    // WebGPURenderer makes the buffer itself.
    const read = await Reflect.apply(renderer.readRenderTargetPixelsAsync, renderer, [target, 0, 0, width, height]);
    return inOrder(read, target, 'isWebGLBackend' in Object(renderer.backend));
  }
  const read = new Uint8Array(4 * width * height);
  const reading = renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height, read);
  // Older versions leave a buffer bound while they wait, which would spoil the game's own reads.
  renderer.getContext().bindBuffer(WebGL2RenderingContext.PIXEL_PACK_BUFFER, null);
  await reading;
  return inOrder(read, target, true);
}

/** The same at once, which only WebGLRenderer can do. */
export function readPixelsNow(renderer: WebGLRenderer, target: WebGLRenderTarget): Uint8Array<ArrayBuffer> {
  const read = new Uint8Array(4 * target.width * target.height);
  renderer.readRenderTargetPixels(target, 0, 0, target.width, target.height, read);
  return inOrder(read, target, true);
}

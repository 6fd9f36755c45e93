import {
  type Camera,
  DirectionalLight,
  HemisphereLight,
  NoToneMapping,
  Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { borrowRenderer, type Region, setRegion } from '../../scene/borrow-renderer';
import type { SecondCanvas } from './second-canvas';

/** A scene with even light, for helpers and thumbnails. It is drawn without the game's tone mapping or effects. */
export class HelperScene {
  readonly scene = new Scene();
  readonly #dummyTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });

  constructor(private readonly renderer: WebGLRenderer) {
    const key = new DirectionalLight('#fff4e0', 2.2);
    const sky = new HemisphereLight('#ffffff', '#6b7390', 1.9);
    key.position.set(2, 4, 3);
    sky.position.set(0, 1, 0);
    this.scene.add(key, sky);
  }

  /** Draws over the game's picture: on a second canvas if there is one, or else on the game's. */
  drawOver(camera: Camera, region: Region, second?: SecondCanvas): void {
    const { mask } = camera.layers;
    camera.layers.enableAll();
    try {
      this.#borrow(() =>
        second ? second.use(() => this.#drawAlone(camera, region)) : this.#drawOnTop(camera, region),
      );
    } finally {
      camera.layers.mask = mask;
      this.scene.onBeforeRender = Scene.prototype.onBeforeRender;
    }
  }

  /** Takes a picture on a clear ground, at the size of the target. */
  async photograph(camera: Camera, target: WebGLRenderTarget): Promise<ImageData> {
    const { renderer } = this;
    const { width, height } = target;
    const pixels = await this.#borrow(() => {
      renderer.setRenderTarget(target);
      renderer.setScissorTest(false);
      renderer.setClearColor(0x000000, 0);
      renderer.clear();
      renderer.render(this.scene, camera);
      return readBack(renderer, target);
    });
    const image = new ImageData(width, height);
    const isUpsideDown = !('backend' in renderer) || 'isWebGLBackend' in Object(renderer.backend);
    for (let row = 0; row < height; row++) {
      const from = (isUpsideDown ? height - 1 - row : row) * width * 4;
      image.data.set(pixels.subarray(from, from + width * 4), row * width * 4);
    }
    return image;
  }

  dispose(): void {
    this.#dummyTarget.dispose();
  }

  #drawOnTop(camera: Camera, region: Region): void {
    const { renderer, scene } = this;
    setRegion(renderer, region);
    renderer.clearDepth();
    // `setEffects` takes over any render that starts on the canvas, and its effects can't be read to be put back.
    // So this one starts elsewhere, and moves to the canvas before anything is drawn.
    if ('setEffects' in renderer) {
      renderer.setRenderTarget(this.#dummyTarget);
      scene.onBeforeRender = () => renderer.setRenderTarget(null);
    }
    renderer.render(scene, camera);
  }

  #drawAlone(camera: Camera, region: Region): void {
    const { renderer } = this;
    setRegion(renderer, region);
    renderer.setClearColor(0x000000, 0);
    renderer.clear();
    renderer.render(this.scene, camera);
  }

  #borrow<Result>(draw: () => Result): Result {
    const { renderer } = this;
    return borrowRenderer(renderer, () => {
      // WebGPURenderer keeps the game's picture unmapped, and maps it again together with what is drawn over it.
      if ('isWebGLRenderer' in renderer) Object.assign(renderer, { toneMapping: NoToneMapping, clippingPlanes: [] });
      renderer.autoClear = false;
      return draw();
    });
  }
}

async function readBack(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<Uint8Array> {
  const { width, height } = target;
  // WebGPURenderer makes the buffer itself.
  if ('backend' in renderer)
    return Reflect.apply(renderer.readRenderTargetPixelsAsync, renderer, [target, 0, 0, width, height]);
  // WebGL's asynchronous read leaves a buffer bound while it waits, which would spoil the game's own reads.
  const pixels = new Uint8Array(width * height * 4);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  return pixels;
}

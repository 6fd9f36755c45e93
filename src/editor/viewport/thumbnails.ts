import {
  Box3,
  type Object3D,
  PerspectiveCamera,
  Sphere,
  SRGBColorSpace,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { el } from '../dom';
import type { Session } from '../session';
import { borrowRenderer, createStudio } from './borrow-renderer';

/** In pixels. A row is then a multiple of 256 bytes, so WebGPU reads it back without padding. */
const size = 128;
const perFrame = 3;

/** Paints pictures of objects with the game's renderer, a few each frame, and only those that are in view. */
export class Thumbnails {
  readonly #waiting = new WeakMap<Element, Object3D>();
  readonly #inView = new Set<HTMLCanvasElement>();
  readonly #painted = new WeakMap<Object3D, ImageData>();
  readonly #target = new WebGLRenderTarget(size, size, { colorSpace: SRGBColorSpace, samples: 4 });
  readonly #studio = createStudio();
  readonly #observer;

  constructor(
    private readonly session: Session,
    private readonly renderer: WebGLRenderer,
  ) {
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting && target instanceof HTMLCanvasElement) this.#inView.add(target);
      }
      session.host.events.emit('frame', undefined);
    });
    session.scope.onDispose(() => {
      this.#observer.disconnect();
      this.#target.dispose();
    });
  }

  request(object: Object3D): HTMLCanvasElement {
    const canvas = Object.assign(el('canvas'), { width: size, height: size });
    const painted = this.#painted.get(object);
    if (painted) canvas.getContext('2d')?.putImageData(painted, 0, 0);
    else {
      this.#waiting.set(canvas, object);
      this.#observer.observe(canvas);
    }
    return canvas;
  }

  paintSome(): void {
    for (const canvas of [...this.#inView].slice(0, perFrame)) {
      const object = this.#waiting.get(canvas);
      this.#inView.delete(canvas);
      this.#observer.unobserve(canvas);
      if (object) this.#paint(object, canvas).catch(console.error);
    }
    if (this.#inView.size > 0) this.session.host.events.emit('frame', undefined);
  }

  async #paint(object: Object3D, canvas: HTMLCanvasElement): Promise<void> {
    const { renderer } = this;
    const model = Object.assign(clone(object), { visible: true });
    const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
    const reach = Math.max(radius, 1e-3);
    const camera = new PerspectiveCamera(24, 1, reach, reach * 10);
    camera.position
      .set(0.8, 0.62, 1.2)
      .setLength(reach * 4.6)
      .add(center);
    camera.lookAt(center);
    camera.layers.enableAll();

    const pixels = await borrowRenderer(renderer, () => {
      renderer.setRenderTarget(this.#target);
      renderer.setClearColor(0x000000, 0);
      renderer.clear();
      renderer.render(this.#studio.add(model), camera);
      model.removeFromParent();
      return readBack(renderer, this.#target);
    });
    const image = new ImageData(size, size);
    const isUpsideDown = !('backend' in renderer) || 'isWebGLBackend' in Object(renderer.backend);
    for (let row = 0; row < size; row++) {
      const from = (isUpsideDown ? size - 1 - row : row) * size * 4;
      image.data.set(pixels.subarray(from, from + size * 4), row * size * 4);
    }
    this.#painted.set(object, image);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
}

async function readBack(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<Uint8Array> {
  // WebGPURenderer makes the buffer itself, and takes a texture's index in its place.
  const buffer = 'isWebGLRenderer' in renderer ? [new Uint8Array(size * size * 4)] : [];
  return Reflect.apply(renderer.readRenderTargetPixelsAsync, renderer, [target, 0, 0, size, size, ...buffer]);
}

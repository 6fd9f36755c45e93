import { type Object3D, PerspectiveCamera, Sphere, SRGBColorSpace, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Scope } from '../../plumbing/scope';
import { isLod } from '../../scene/nodes';
import { measureModel } from '../../world/prefabs/model';
import { el } from '../dom';
import type { Redraw } from '../redraw';
import { HelperScene } from './helper-scene';
import type { Compilation, Shaders } from './shaders';

/** In pixels. */
const size = 128;

export interface ThumbnailsNeeds {
  readonly scope: Scope;
  readonly redraw: Redraw;
  readonly renderer: WebGLRenderer;
  readonly shaders: Shaders;
}

/** An object whose copy stands in the helper scene, waiting for its shaders. */
interface Sitting {
  readonly object: Object3D;
  readonly canvas: HTMLCanvasElement;
  readonly camera: PerspectiveCamera;
  readonly compilation: Compilation;
  readonly copy: { readonly object: Object3D; dispose(): void };
}

/** Paints pictures of objects with the game's renderer, at most one a frame, and only those that are in view. */
export class Thumbnails {
  readonly #waiting = new WeakMap<Element, Object3D>();
  readonly #inView = new Set<HTMLCanvasElement>();
  readonly #painted = new WeakMap<Object3D, ImageData>();
  readonly #target = new WebGLRenderTarget(size, size, { colorSpace: SRGBColorSpace, samples: 4 });
  readonly #helperScene;
  readonly #observer;
  #sitting?: Sitting;

  constructor(private readonly needs: ThumbnailsNeeds) {
    const { scope, redraw, renderer, shaders } = needs;
    this.#helperScene = new HelperScene(renderer, shaders);
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting && target instanceof HTMLCanvasElement) this.#inView.add(target);
      }
      redraw.requestFrame();
    });
    scope.onDispose(() => {
      this.#observer.disconnect();
      this.#sitting?.copy.dispose();
      this.#target.dispose();
      this.#helperScene.dispose();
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

  /** Call it once a frame. */
  paintNext(): void {
    if (this.#inView.size > 0) this.needs.redraw.requestFrame();
    this.#sitting ??= this.#takeNext();
    const sitting = this.#sitting;
    if (!sitting?.compilation.isDone) return;
    this.#sitting = undefined;
    this.#paint(sitting).catch(console.error);
  }

  #takeNext(): Sitting | undefined {
    const [canvas] = this.#inView;
    if (!canvas) return undefined;
    this.#inView.delete(canvas);
    this.#observer.unobserve(canvas);
    const object = this.#waiting.get(canvas);
    return object && this.#seat(object, canvas);
  }

  #seat(object: Object3D, canvas: HTMLCanvasElement): Sitting {
    const model = measureModel('', { object });
    const { center, radius } = model.bounds.getBoundingSphere(new Sphere());
    const reach = Math.max(radius, 1e-3);
    const camera = new PerspectiveCamera(24, 1, reach, reach * 10);
    camera.position
      .set(0.8, 0.62, 1.2)
      .setLength(reach * 4.6)
      .add(center);
    camera.up.set(0, 1, 0);
    camera.lookAt(center);
    camera.layers.enableAll();

    const copy = model.copy();
    copy.object.traverse(showInFull);
    this.#helperScene.scene.add(copy.object);
    try {
      return { object, canvas, camera, copy, compilation: this.#helperScene.compileFor(camera, this.#target) };
    } catch (error) {
      copy.object.removeFromParent();
      copy.dispose();
      throw error;
    }
  }

  async #paint({ object, canvas, camera, copy }: Sitting): Promise<void> {
    const picture = this.#helperScene.photograph(camera, this.#target);
    copy.object.removeFromParent();
    const image = await picture.finally(copy.dispose);
    this.#painted.set(object, image);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
}

function showInFull(node: Object3D): void {
  // A skinned mesh is culled by whatever pose it was first drawn in.
  node.frustumCulled = false;
  if (!isLod(node) || !node.autoUpdate) return;
  node.autoUpdate = false;
  for (const { object } of node.levels.slice(1)) object.visible = false;
}

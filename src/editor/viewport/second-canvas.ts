import { Vector2, type WebGLRenderer } from 'three';
import type { CanvasTarget, WebGPURenderer } from 'three/webgpu';
import { el } from '../dom';

type Switching = Pick<WebGPURenderer, 'getCanvasTarget' | 'setCanvasTarget'>;

/** Only newer versions can, and only on WebGPU itself. Without alpha, the second canvas would hide the first. */
const canSwitch = (renderer: object): renderer is Switching =>
  'setCanvasTarget' in renderer &&
  'backend' in renderer &&
  'isWebGPUBackend' in Object(renderer.backend) &&
  Reflect.get(renderer, 'alpha') === true;

/**
 * A clear canvas to lay over the game's. WebGPURenderer ends each render by copying a buffer of its own over the whole
 * canvas, and after a post-processing pipeline that buffer doesn't hold the game's picture.
 */
export class SecondCanvas {
  readonly element = el('canvas');
  readonly #target: CanvasTarget;

  static for(renderer: WebGLRenderer): SecondCanvas | undefined {
    return canSwitch(renderer) ? new SecondCanvas(renderer) : undefined;
  }

  private constructor(private readonly renderer: WebGLRenderer & Switching) {
    // By way of the game's, since importing the class would add WebGPURenderer to every game's editor.
    this.#target = Reflect.construct(renderer.getCanvasTarget().constructor, [this.element]);
  }

  /** Runs `draw` with this as the renderer's canvas, at the size of the game's. */
  use(draw: () => void): void {
    const { renderer } = this;
    const theirs = renderer.getCanvasTarget();
    const size = renderer.getSize(new Vector2());
    const ratio = renderer.getPixelRatio();
    renderer.setCanvasTarget(this.#target);
    try {
      const isResized = !size.equals(renderer.getSize(new Vector2())) || ratio !== renderer.getPixelRatio();
      if (isResized) this.#target.setDrawingBufferSize(size.x, size.y, ratio);
      draw();
    } finally {
      renderer.setCanvasTarget(theirs);
    }
  }

  dispose(): void {
    this.#target.dispose();
  }
}

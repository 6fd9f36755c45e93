import {
  type Camera,
  DirectionalLight,
  HemisphereLight,
  NoToneMapping,
  type Object3D,
  Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { borrowRenderer, type Region, setRegion } from '../../scene/borrow-renderer';
import { readPixels } from '../../scene/read-pixels';
import type { SecondCanvas } from './second-canvas';
import { type Compilation, ShaderGate, type Shaders } from './shaders';

/** One render over the game's picture. */
export interface Pass {
  readonly scene: Scene;
  readonly camera: Camera;
  /** Runs first, with the renderer borrowed. If it returns false, the pass is left out of this frame. */
  prepare?(): boolean;
}

/** A scene with even light, for helpers and thumbnails. It is drawn without the game's tone mapping or effects. */
export class HelperScene {
  readonly scene = new Scene();
  readonly #dummyTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #gate;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly shaders: Shaders,
  ) {
    this.#gate = new ShaderGate(shaders);
    const key = new DirectionalLight('#fff4e0', 2.2);
    const sky = new HemisphereLight('#ffffff', '#6b7390', 1.9);
    key.position.set(2, 4, 3);
    sky.position.set(0, 1, 0);
    this.scene.add(key, sky);
  }

  /** Draws over the game's picture, after any other passes: on a second canvas if there is one, or else on the game's. */
  drawOver(camera: Camera, region: Region, before: readonly Pass[], second?: SecondCanvas): void {
    const { renderer, scene } = this;
    const drawAll = () => {
      for (const pass of [...before, { scene, camera }]) this.#drawOnTop(pass, region);
    };
    const drawAlone = () => {
      setRegion(renderer, region);
      renderer.setClearColor(0x000000, 0);
      renderer.clear();
      drawAll();
    };
    this.#borrowFor(camera, () => (second ? second.use(drawAlone) : drawAll()));
  }

  /** Compiles what `drawOver` would need for the scene as it is, and whatever `more` does with the renderer. */
  compileAhead(camera: Camera, more: () => void): void {
    this.#borrowFor(camera, () => {
      this.#gate.waitingIn(this.scene, camera);
      more();
    });
  }

  /** Compiles what `photograph` would need for the scene as it is. */
  compileFor(camera: Camera, target: WebGLRenderTarget): Compilation {
    const nodes: Object3D[] = [];
    this.scene.traverseVisible((node) => nodes.push(node));
    return this.#borrow(() => {
      this.renderer.setRenderTarget(target);
      return this.shaders.compile(nodes, camera, this.scene);
    });
  }

  /** Takes a picture on a clear ground, at the size of the target. */
  async photograph(camera: Camera, target: WebGLRenderTarget): Promise<ImageData> {
    const { renderer } = this;
    const pixels = await this.#borrow(() => {
      renderer.setRenderTarget(target);
      renderer.setScissorTest(false);
      renderer.setClearColor(0x000000, 0);
      renderer.clear();
      renderer.render(this.scene, camera);
      return readPixels(renderer, target);
    });
    return new ImageData(new Uint8ClampedArray(pixels.buffer), target.width, target.height);
  }

  dispose(): void {
    this.#dummyTarget.dispose();
  }

  #drawOnTop({ scene, camera, prepare }: Pass, region: Region): void {
    const { renderer } = this;
    if (prepare && !prepare()) return;
    // By their layers, since the gizmo sets its handles' `visible` during the render.
    const waiting = this.#gate.waitingIn(scene, camera).map(({ layers }) => ({ layers, mask: layers.mask }));
    setRegion(renderer, region);
    renderer.clearDepth();
    // `setEffects` takes over any render that starts on the canvas, and its effects can't be read to be put back.
    // So this one starts elsewhere, and moves to the canvas before anything is drawn.
    if ('setEffects' in renderer) {
      renderer.setRenderTarget(this.#dummyTarget);
      scene.onBeforeRender = () => renderer.setRenderTarget(null);
    }
    try {
      for (const { layers } of waiting) layers.disableAll();
      renderer.render(scene, camera);
    } finally {
      for (const { layers, mask } of waiting) layers.mask = mask;
      scene.onBeforeRender = Scene.prototype.onBeforeRender;
    }
  }

  /** The camera sees every layer meanwhile. */
  #borrowFor({ layers }: Camera, draw: () => void): void {
    const { mask } = layers;
    layers.enableAll();
    try {
      this.#borrow(draw);
    } finally {
      layers.mask = mask;
    }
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

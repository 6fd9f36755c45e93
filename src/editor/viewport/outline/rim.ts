import {
  type Camera,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Region } from '../../../scene/borrow-renderer';
import { ShaderGate, type Shaders } from '../shaders';

const directions = 8;
/** In pixels. A larger mask would only cost memory. */
const mostSize = 2560;

export interface RimStyle {
  readonly color: string;
  /** In CSS pixels. */
  readonly width: number;
}

/**
 * Draws a line round what a scene covers on screen. The scene goes into a texture, which is then laid down several
 * times, each a little aside, except where it lies itself. That needs no shader of ours, so every renderer can do it.
 */
export class Rim {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #quad = new PlaneGeometry(2, 2);
  readonly #inside;
  readonly #line;
  readonly #copies;
  readonly #gates;

  constructor(
    private readonly renderer: WebGLRenderer,
    shaders: Shaders,
  ) {
    this.#gates = { mask: new ShaderGate(shaders), line: new ShaderGate(shaders) };
    // WebGPURenderer's textures start at the top.
    const uv = this.#quad.getAttribute('uv');
    if ('backend' in renderer) for (let corner = 0; corner < uv.count; corner++) uv.setY(corner, 1 - uv.getY(corner));
    const look = { alphaMap: this.#target.texture, toneMapped: false };
    this.#inside = new MeshBasicMaterial({ ...look, alphaTest: 0.5, colorWrite: false });
    this.#line = new MeshBasicMaterial({ ...look, alphaTest: 0.02, transparent: true, depthWrite: false });
    const inside = new Mesh(this.#quad, this.#inside).translateZ(0.5);
    this.#copies = Array.from({ length: directions }, () => new Mesh(this.#quad, this.#line));
    this.scene.add(inside, ...this.#copies);
  }

  /** Call it with the renderer borrowed. It compiles what this mask and the line need, and says whether that is done. */
  isReadyFor(mask: Scene, camera: Camera): boolean {
    const { renderer } = this;
    renderer.setRenderTarget(this.#target);
    const waiting = this.#gates.mask.waitingIn(mask, camera);
    renderer.setRenderTarget(null);
    return waiting.length + this.#gates.line.waitingIn(this.scene, this.camera).length === 0;
  }

  /** Call it with the renderer borrowed. `scene` and `camera` then draw the line, onto a clear depth buffer. */
  prepare(mask: Scene, camera: Camera, { viewport }: Region, cssHeight: number, { color, width }: RimStyle): void {
    const { renderer } = this;
    const size = new Vector2(viewport.width, viewport.height).multiplyScalar(renderer.getPixelRatio());
    size
      .multiplyScalar(Math.min(1, mostSize / Math.max(size.x, size.y)))
      .round()
      .clampScalar(1, mostSize);
    this.#target.setSize(size.x, size.y);
    renderer.setRenderTarget(this.#target);
    renderer.setScissorTest(false);
    renderer.setClearColor(0x000000, 1);
    renderer.clear();
    renderer.render(mask, camera);
    renderer.setRenderTarget(null);

    this.#line.color.set(color);
    const pixels = Math.max(1, (width * size.y) / cssHeight);
    this.#copies.forEach(({ position }, index) => {
      const angle = (index / directions) * Math.PI * 2;
      position.set((2 * pixels * Math.cos(angle)) / size.x, (2 * pixels * Math.sin(angle)) / size.y, 0);
    });
  }

  dispose(): void {
    for (const owned of [this.#target, this.#quad, this.#inside, this.#line]) owned.dispose();
  }
}

import { type Camera, Group, type Material, type Object3D, type Scene, type WebGLRenderer } from 'three';
import { type Drawable, hasPaint, isDrawable, isInstanced, isSkinned } from '../../scene/nodes';
import type { Redraw } from '../redraw';

/** A shader that has been handed to the driver. */
interface Program {
  readonly cacheKey: string;
  readonly usedTimes: number;
  /** Without KHR_parallel_shader_compile it is always true, and the driver has had until the next frame. */
  isReady?(): boolean;
}

/** Whether the shaders of a request can be drawn with. */
export interface Compilation {
  isDone: boolean;
}

/**
 * Has shaders compiled off the frame, since the first draw with one waits for the driver. It polls in frames, where
 * `compileAsync` runs a timer that throws on older versions once a material is disposed. WebGPURenderer is left to
 * compile as it draws: its pipelines are built in the GPU's process, and its `compileAsync` holds the game's renderer
 * across tasks.
 */
export class Shaders {
  #pending: { readonly programs: readonly Program[]; readonly compilation: Compilation }[] = [];
  /** Each shader is waited for only once, or a tool that makes its materials anew in each frame would never show. */
  readonly #awaited = new Set<string>();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly redraw: Redraw,
  ) {}

  /** Call it once a frame, before anything is drawn. */
  poll(): void {
    const isReady = (program: Program) => program.usedTimes === 0 || (program.isReady?.() ?? true);
    for (const { programs, compilation } of this.#pending) compilation.isDone = programs.every(isReady);
    this.#pending = this.#pending.filter(({ compilation }) => !compilation.isDone);
    if (this.#pending.length > 0) this.redraw.requestFrame();
  }

  /** Call it with the renderer's target and tone mapping as they will be for the draw, or the shaders won't match. */
  compile(objects: readonly Object3D[], camera: Camera, scene: Scene): Compilation {
    const { renderer } = this;
    if (!('isWebGLRenderer' in renderer)) return { isDone: true };
    const known = new Set<Program>(renderer.info.programs);
    // Only these objects, wherever they hang, and without their children.
    const traverse: Object3D['traverse'] = (visit) => {
      for (const object of objects) visit(object);
    };
    renderer.compile(Object.assign(new Group(), { traverse }), camera, scene);
    const added = renderer.info.programs?.filter((each) => !known.has(each) && !this.#awaited.has(each.cacheKey)) ?? [];
    for (const { cacheKey } of added) this.#awaited.add(cacheKey);

    // These objects may share a shader that another request began.
    const programs = [...new Set([...this.#pending.flatMap((each) => each.programs), ...added])];
    const compilation = { isDone: programs.length === 0 };
    if (compilation.isDone) return compilation;
    this.#pending.push({ programs, compilation });
    renderer.getContext().flush();
    this.redraw.requestFrame();
    return compilation;
  }
}

/** Remembers which materials have been compiled for one way of drawing: to one target, under one set of lights. */
export class ShaderGate {
  readonly #known = new WeakMap<Material, Map<number, Compilation>>();

  constructor(private readonly shaders: Shaders) {}

  /** What can't be drawn yet. It compiles what is new, hidden things too, so that they are ready when they show. */
  waitingIn(scene: Scene, camera: Camera): Drawable[] {
    const waiting: Drawable[] = [];
    const unknown: Drawable[] = [];
    const sort = (node: Object3D) => {
      if (!isDrawable(node) || !hasPaint(node)) return;
      const variant = variantOf(node);
      const found = [node.material].flat().map((material) => this.#known.get(material)?.get(variant));
      if (found.includes(undefined)) unknown.push(node);
      else if (found.some((compilation) => !compilation?.isDone)) waiting.push(node);
    };
    scene.traverse(sort);
    if (unknown.length === 0) return waiting;

    const compilation = this.shaders.compile(oneOfEach(unknown), camera, scene);
    for (const node of unknown) {
      for (const material of [node.material].flat()) {
        const variants = this.#known.get(material) ?? new Map<number, Compilation>();
        this.#known.set(material, variants.set(variantOf(node), compilation));
      }
    }
    return compilation.isDone ? waiting : [...waiting, ...unknown];
  }
}

/** What about an object most often gives its material another shader. Anything else is compiled as it is drawn. */
function variantOf(node: Drawable): number {
  const { attributes, morphAttributes } = node.geometry;
  const traits = [isInstanced(node), isSkinned(node), attributes.normal, attributes.color, morphAttributes.position];
  return traits.reduce<number>((bits, trait) => bits * 2 + (trait ? 1 : 0), 0);
}

function oneOfEach(nodes: readonly Drawable[]): Drawable[] {
  const keyOf = (node: Drawable) => [variantOf(node), ...[node.material].flat().map(({ uuid }) => uuid)].join();
  return [...new Map(nodes.map((node) => [keyOf(node), node])).values()];
}

import type { Camera, Object3D } from 'three';

/** Runs as a render of the scene starts. What it returns runs as that render ends. */
type Listener = (camera: Camera) => (() => void) | undefined;

/**
 * Hears each of the game's renders of a scene, through the scene's `onBeforeRender` and `onAfterRender`. The game's
 * own callbacks run outside the listener's, and are put back afterwards.
 */
export class RenderHook {
  /** One for each render under way: a mirror starts another inside the first. */
  readonly #endings: ReturnType<Listener>[] = [];
  #hooked?: { isIntact(scene: Object3D): boolean; remove(): void };

  constructor(private readonly listener: Listener) {}

  /** Call it each frame, since the game may swap its scene or its callbacks. Without a scene, it stops. */
  follow(scene: Object3D | undefined): void {
    this.endAll();
    if (scene && this.#hooked?.isIntact(scene)) return;
    this.#hooked?.remove();
    this.#hooked = scene && this.#hook(scene);
  }

  /** Ends the renders that threw, or that are still under way. */
  endAll(): void {
    while (this.#endings.length > 0) this.#endings.pop()?.();
  }

  #hook(scene: Object3D) {
    const { onBeforeRender, onAfterRender } = scene;
    const inherited: Object3D = Object.getPrototypeOf(scene);
    // A game that has wrapped these in turn goes on calling them.
    let isLive = true;
    const ours: Pick<Object3D, 'onBeforeRender' | 'onAfterRender'> = {
      onBeforeRender: (...args) => {
        onBeforeRender.apply(scene, args);
        if (!isLive) return;
        this.#endings.push(this.listener(args[2]));
        queueMicrotask(() => this.endAll());
      },
      onAfterRender: (...args) => {
        if (isLive) this.#endings.pop()?.();
        onAfterRender.apply(scene, args);
      },
    };
    Object.assign(scene, ours);
    const putBack = (name: keyof typeof ours, theirs: Object3D[typeof name]) => {
      if (scene[name] !== ours[name]) return;
      if (theirs === inherited[name]) Reflect.deleteProperty(scene, name);
      else scene[name] = theirs;
    };
    return {
      isIntact: (now: Object3D) =>
        now.onBeforeRender === ours.onBeforeRender && now.onAfterRender === ours.onAfterRender,
      remove() {
        isLive = false;
        putBack('onBeforeRender', onBeforeRender);
        putBack('onAfterRender', onAfterRender);
      },
    };
  }
}

import { type Camera, Matrix4, type Object3D, Quaternion, type Scene, Vector3, type WebGLRenderTarget } from 'three';
import type { Scope } from '../../../plumbing/scope';
import { borrowRenderer } from '../../../scene/borrow-renderer';
import type { Preferences } from '../../preferences';
import type { Redraw } from '../../redraw';
import { Setting } from '../../viewports/setting';
import { type GameView, isOrthographic } from '../game-view';
import { axisColorOf } from '../gizmo-controls';
import type { Compilation, Shaders } from '../shaders';
import type { Surfaces } from '../surfaces';
import { levelFor } from './axis-views';
import { GridLines } from './grid-lines';
import type { Navigation } from './navigation';

const sheetOpacity = 0.36;
const probes = [-0.5, 0, 0.5];

const isScene = (node: Object3D): node is Scene => 'isScene' in node;

export interface GridNeeds {
  readonly scope: Scope;
  readonly preferences: Preferences;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly surfaces: Surfaces;
  readonly navigation: Navigation;
  readonly shaders: Shaders;
  readonly snap: { readonly grid: number };
}

/** The ground grid. It is drawn within the game's own render, since only that has the depth to hide it behind things. */
export class Grid {
  readonly #choice;
  readonly #lines = new GridLines();
  #compilation?: Compilation;
  /** How high the ground is, and where the view was when that was found. */
  #ground?: { readonly level: number; readonly middle: Vector3; readonly height: number };

  constructor(private readonly needs: GridNeeds) {
    this.#choice = new Setting(needs.preferences, 'grid', ['in axis views', 'on', 'off']);
    needs.scope.onDispose(() => this.#lines.dispose());
  }

  get isShown(): boolean {
    const { fly } = this.needs.navigation;
    const { value } = this.#choice;
    return value === 'in axis views' ? Boolean(fly?.isDeep && fly.axisView) : value === 'on';
  }

  set isShown(isShown: boolean) {
    this.#choice.set(isShown ? 'on' : 'off');
  }

  /** Lays the grid on the ground that is in view, which may be far from height 0, each time the view has moved on. */
  followGround(): void {
    const { view, surfaces } = this.needs;
    if (!this.isShown) this.#ground = undefined;
    if (!this.isShown || this.#isSideOn) return;
    const { middle, height } = this.#findPlane();
    const known = this.#ground;
    if (known && middle.distanceTo(known.middle) + Math.abs(height - known.height) < known.height / 3) return;
    const levels = probes
      .flatMap((x) => probes.flatMap((y) => surfaces.hitAt(view.rayThrough(x, y))?.point.dot(view.up) ?? []))
      .sort((a, b) => a - b);
    // Walls and roofs are the higher ones.
    this.#ground = { level: levels[(levels.length - 1) >> 1] ?? 0, middle, height };
    this.#ground = { ...this.#ground, ...this.#findPlane() };
  }

  get #isSideOn(): boolean {
    const name = this.needs.navigation.fly?.axisView;
    return name !== undefined && name !== 'Top' && name !== 'Bottom';
  }

  /** The first time, compiles its shader for the game's scene and the target that the game draws into. */
  compileFor(scene: Object3D, target: WebGLRenderTarget | null): void {
    if (this.#compilation) return;
    const { view, shaders, redraw } = this.needs;
    this.#compilation = borrowRenderer(view.renderer, () => {
      view.renderer.setRenderTarget(target);
      return isScene(scene) ? shaders.compile(this.#lines.axes, view.camera, scene) : { isDone: true };
    });
    if (this.isShown) redraw.requestFrame();
  }

  /** Puts the grid in a scene that is about to be rendered, unannounced. Returns what takes it out. */
  lendTo(scene: Object3D): (() => void) | undefined {
    if (!this.isShown || !this.#compilation?.isDone || Reflect.get(scene, 'overrideMaterial')) return undefined;
    this.#place();
    const lent = [...this.#lines.sheets, ...this.#lines.axes];
    scene.children.push(...lent);
    return () => {
      for (const object of lent) {
        const index = scene.children.lastIndexOf(object);
        if (index >= 0) scene.children.splice(index, 1);
      }
    };
  }

  #place(): void {
    const { sheets, axes } = this.#lines;
    const { view, snap } = this.needs;
    const { camera } = view;
    const { turn, middle, height } = this.#findPlane();
    const toWorld = liftTowards(camera, height).multiply(new Matrix4().makeRotationFromQuaternion(turn));
    const zoom = Math.log10(height / 8 / Math.max(snap.grid, 1e-3));
    const finest = snap.grid * 10 ** Math.floor(zoom);
    const fade = zoom - Math.floor(zoom);
    const sized = (size: number) => new Matrix4().makeScale(size, size, size);

    sheets.forEach(({ matrixWorld, material }, index) => {
      const cell = finest * 10 ** index;
      const centre = middle.clone().divideScalar(cell).round().multiplyScalar(cell).setY(middle.y);
      matrixWorld.multiplyMatrices(toWorld, sized(cell).setPosition(centre));
      material.opacity = sheetOpacity * ([1 - fade, 1, fade][index] ?? 0);
    });
    axes.forEach(({ matrixWorld, material }, index) => {
      const along = index === 0 ? new Vector3(1, 0, 0) : new Vector3(0, 0, 1);
      const centre = middle.clone().multiply(along).setY(middle.y);
      const placed = new Matrix4().makeRotationY((index * Math.PI) / 2).multiply(sized(height / 5));
      matrixWorld.multiplyMatrices(toWorld, placed.setPosition(centre));
      material.color.set(axisColorOf(along.applyQuaternion(turn)));
    });
  }

  /** `middle` is in the grid's axes, where y is its normal. `height` is how much of it the screen's height spans. */
  #findPlane(): { turn: Quaternion; middle: Vector3; height: number } {
    const { view, navigation } = this.needs;
    const { camera, up } = view;
    const span = Math.abs(2 / camera.projectionMatrix.elements[5]);
    const eye = camera.getWorldPosition(new Vector3());
    const ahead = camera.getWorldDirection(new Vector3());
    const { fly } = navigation;
    if (fly && this.#isSideOn) {
      const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2).premultiply(camera.quaternion);
      const middle = fly.isFlattened ? fly.ahead : eye.projectOnPlane(ahead);
      return { turn, middle: middle.applyQuaternion(turn.clone().invert()), height: span };
    }
    const turn = levelFor(up);
    const level = this.#ground?.level ?? 0;
    const above = Math.max(Math.abs(eye.dot(up) - level), 0.1);
    const isFlat = isOrthographic(camera);
    const slope = Math.max(Math.abs(ahead.dot(up)), isFlat ? 0.01 : 0.4);
    const middle = eye.addScaledVector(ahead, above / slope).applyQuaternion(turn.clone().invert());
    return { turn, middle: middle.setY(level), height: isFlat ? span : (span * above) / slope };
  }
}

/** Brings things a little nearer without moving them on screen, so that a floor at the same height doesn't flicker. */
function liftTowards(camera: Camera, height: number): Matrix4 {
  if (isOrthographic(camera)) {
    return new Matrix4().setPosition(camera.getWorldDirection(new Vector3()).multiplyScalar(-height / 400));
  }
  const share = 0.01;
  const eye = camera.getWorldPosition(new Vector3());
  return new Matrix4().makeScale(1 - share, 1 - share, 1 - share).setPosition(eye.multiplyScalar(share));
}

import {
  MathUtils,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Ray,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { isList, isObject } from '../../document/json';
import type { View } from '../../runtime/midplay-events';
import type { Region } from '../../scene/borrow-renderer';
import type { AnyFog } from './camera/fog';
import type { Point, Pointer } from './types';

export type AnyCamera = PerspectiveCamera | OrthographicCamera;

/** A part of the view. Its middle goes from −1 to 1 with y up, and its size is a fraction of the view's. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

// By three's own flags, since a page may hold two copies of it.
const has = (value: unknown, flag: string) => isObject(value) && value[flag] === true;
const isNode = (value: unknown): value is Object3D => has(value, 'isObject3D');
const isFog = (value: unknown): value is AnyFog => has(value, 'isFog') || has(value, 'isFogExp2');
export const isOrthographic = (value: unknown): value is OrthographicCamera => has(value, 'isOrthographicCamera');
const isCamera = (value: unknown): value is AnyCamera => has(value, 'isPerspectiveCamera') || isOrthographic(value);
/** WebGPURenderer has the same methods, as far as they are used here. */
const isRenderer = (value: unknown): value is WebGLRenderer => isObject(value) && 'setRenderTarget' in value;

const isVec3 = (point: Point): point is Extract<Point, readonly unknown[]> => isList(point);
export const vectorOf = (point: Point, out = new Vector3()): Vector3 =>
  isVec3(point) ? out.set(...point) : out.copy(point);

function needed<Value>(value: unknown, isRight: (value: unknown) => value is Value, name: string): Value {
  if (isRight(value)) return value;
  throw new Error(`3D tools need a three.js ${name}. Pass it in createMidplay’s \`editor\` option.`);
}

export interface GameViewNeeds {
  readonly canvas: HTMLElement;
  readonly renderer: unknown;
  gameView(): View;
}

/** The game's renderer, scene and camera, and the way between the screen and the world. */
export class GameView {
  readonly renderer;
  /** The editor's camera, while it is the one being looked through. */
  override?: AnyCamera;
  /** The world's up, as it was when the editor last took over. */
  readonly up = new Vector3(0, 1, 0);
  /** The part of the canvas that shows the view, in fractions from its top left. */
  #shown = { left: 0, top: 0, width: 1, height: 1 };

  constructor(private readonly needs: GameViewNeeds) {
    this.renderer = needed(needs.renderer, isRenderer, 'renderer');
  }

  get scene(): Object3D {
    return needed(this.needs.gameView().scene, isNode, 'scene');
  }

  /** What the game renders, of which it may have given only a part. */
  get root(): Object3D {
    let root = this.scene;
    while (root.parent) root = root.parent;
    return root;
  }

  get fog(): AnyFog | undefined {
    const { root } = this;
    return 'fog' in root && isFog(root.fog) ? root.fog : undefined;
  }

  get gameCamera(): AnyCamera {
    return needed(this.needs.gameView().camera, isCamera, 'camera, perspective or orthographic');
  }

  get camera(): AnyCamera {
    return this.override ?? this.gameCamera;
  }

  /** The canvas on screen, in CSS pixels, after any scaling. */
  get rect(): DOMRect {
    return this.needs.canvas.getBoundingClientRect();
  }

  /** Says where on the canvas the game draws the view. */
  showIn({ viewport: { x, y, width, height } }: Region): void {
    const size = this.renderer.getSize(new Vector2());
    // WebGPURenderer counts from the top.
    const top = 'backend' in this.renderer ? y : size.y - y - height;
    this.#shown = { left: x / size.x, top: top / size.y, width: width / size.x, height: height / size.y };
  }

  /** The view's height in CSS pixels. */
  get height(): number {
    return this.rect.height * this.#shown.height;
  }

  pointerAt({ clientX, clientY, shiftKey }: Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey'>): Pointer {
    const { rect } = this;
    const { left, top, width, height } = this.#shown;
    const x = clientX - rect.left;
    const y = clientY - rect.top;
    const ray = this.rayThrough(((x / rect.width - left) / width) * 2 - 1, 1 - ((y / rect.height - top) / height) * 2);
    return { x, y, shiftKey, ray };
  }

  /** The part of the view that is inside a rectangle of the page, or all of it if that is next to nothing. */
  areaOf(inside: DOMRect): Area {
    const { rect } = this;
    const { left, top, width, height } = this.#shown;
    const across = (x: number) => MathUtils.clamp(((x - rect.left) / rect.width - left) / width, 0, 1);
    const down = (y: number) => MathUtils.clamp(((y - rect.top) / rect.height - top) / height, 0, 1);
    const area = {
      x: across(inside.left) + across(inside.right) - 1,
      y: 1 - down(inside.top) - down(inside.bottom),
      width: across(inside.right) - across(inside.left),
      height: down(inside.bottom) - down(inside.top),
    };
    return area.width > 0.15 && area.height > 0.15 ? area : { x: 0, y: 0, width: 1, height: 1 };
  }

  /** Where a ray from the screen passes the lens. Without perspective, it may begin far behind that. */
  eyeOn(ray: Ray): Vector3 {
    return ray.closestPointToPoint(this.camera.getWorldPosition(new Vector3()), new Vector3());
  }

  /** How many world units a CSS pixel spans at a point. */
  pixelAt(point: Vector3): number {
    const { camera } = this;
    const depth = isOrthographic(camera) ? 1 : point.clone().applyMatrix4(camera.matrixWorldInverse).z;
    return Math.abs((2 * depth) / camera.projectionMatrix.elements[5] / this.height);
  }

  /** From −1 to 1 across the screen, y up. */
  rayThrough(x: number, y: number): Pointer['ray'] {
    const { camera } = this;
    camera.updateWorldMatrix(true, false);
    const seen = new Vector3(x, y, 0.5).applyMatrix4(camera.projectionMatrixInverse);
    // An orthographic camera may see what is behind it.
    const ray = isOrthographic(camera)
      ? new Ray(seen.setZ(Math.max(-camera.near, 0)), new Vector3(0, 0, -1))
      : new Ray(new Vector3(), seen);
    return ray.applyMatrix4(camera.matrixWorld);
  }

  project(point: Point, rect = this.rect): [x: number, y: number] | undefined {
    const { matrixWorldInverse, near } = this.camera;
    const seen = vectorOf(point).applyMatrix4(matrixWorldInverse);
    return -seen.z < near - Math.abs(near) / 1000 ? undefined : this.onScreen(seen, rect);
  }

  /** How far a point is from the pointer on screen, in CSS pixels. */
  gapTo(point: Point, pointer: Pointer, rect = this.rect): number {
    const at = this.project(point, rect);
    return at ? Math.hypot(at[0] - pointer.x, at[1] - pointer.y) : Infinity;
  }

  /** From the camera's own space to CSS pixels from the canvas's top left. */
  onScreen(seen: Vector3, rect: DOMRect): [x: number, y: number] {
    const { left, top, width, height } = this.#shown;
    const { x, y } = seen.clone().applyMatrix4(this.camera.projectionMatrix);
    return [(left + ((x + 1) / 2) * width) * rect.width, (top + ((1 - y) / 2) * height) * rect.height];
  }
}

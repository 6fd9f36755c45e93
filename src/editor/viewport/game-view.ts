import {
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Raycaster,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { isList, isObject } from '../../document/json';
import type { Session } from '../session';
import type { Point, Pointer } from './types';

export type AnyCamera = PerspectiveCamera | OrthographicCamera;

// By three's own flags, since a page may hold two copies of it.
const has = (value: unknown, flag: string) => isObject(value) && value[flag] === true;
const isScene = (value: unknown): value is Object3D => has(value, 'isObject3D');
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

/** The game's renderer, scene and camera, and the way between the screen and the world. */
export class GameView {
  readonly renderer;
  /** The editor's camera, while it is the one being looked through. */
  override?: AnyCamera;

  constructor(private readonly session: Session) {
    this.renderer = needed(session.host.options.renderer, isRenderer, 'renderer');
  }

  get scene(): Object3D {
    return needed(this.session.host.view().scene, isScene, 'scene');
  }

  get gameCamera(): AnyCamera {
    return needed(this.session.host.view().camera, isCamera, 'camera, perspective or orthographic');
  }

  get camera(): AnyCamera {
    return this.override ?? this.gameCamera;
  }

  /** The canvas on screen, in CSS pixels, after any scaling. */
  get rect(): DOMRect {
    return this.session.host.canvas.getBoundingClientRect();
  }

  pointerAt({ clientX, clientY, shiftKey }: Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey'>): Pointer {
    const { left, top, width, height } = this.rect;
    const [x, y] = [clientX - left, clientY - top];
    return { x, y, shiftKey, ray: this.rayThrough((x / width) * 2 - 1, 1 - (y / height) * 2) };
  }

  /** From −1 to 1 across the screen, y up. */
  rayThrough(x: number, y: number): Pointer['ray'] {
    const { camera } = this;
    const raycaster = new Raycaster();
    camera.updateWorldMatrix(true, false);
    raycaster.setFromCamera(new Vector2(x, y), camera);
    // An orthographic camera may see what is behind it.
    if (isOrthographic(camera)) raycaster.ray.recast(Math.min(camera.near, 0));
    return raycaster.ray;
  }

  project(point: Point, { width, height } = this.rect): [x: number, y: number] | undefined {
    const { camera } = this;
    const seen = vectorOf(point).applyMatrix4(camera.matrixWorldInverse);
    if (-seen.z < camera.near * 0.999) return undefined;
    seen.applyMatrix4(camera.projectionMatrix);
    return [((seen.x + 1) / 2) * width, ((1 - seen.y) / 2) * height];
  }
}

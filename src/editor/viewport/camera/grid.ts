import {
  BufferGeometry,
  type Camera,
  Float32BufferAttribute,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Matrix4,
  type Object3D,
  Quaternion,
  Vector3,
} from 'three';
import type { Scope } from '../../../plumbing/scope';
import type { Preferences } from '../../preferences';
import { type GameView, isOrthographic } from '../game-view';
import { axisColorOf } from '../gizmo-controls';
import { Setting } from '../setting';
import { levelFor } from './axis-views';
import type { Navigation } from './navigation';

/** How many cells a sheet has on each side of its middle. */
const cells = 100;
const sheetOpacity = 0.3;

export interface GridNeeds {
  readonly scope: Scope;
  readonly preferences: Preferences;
  readonly view: GameView;
  readonly navigation: Navigation;
  readonly snap: { readonly grid: number };
}

/** The ground grid. It is drawn within the game's own render, since only that has the depth to hide it behind things. */
export class Grid {
  readonly #choice;
  /** Each is ten times as coarse as the one before. */
  readonly #sheets;
  readonly #axes;

  constructor(private readonly needs: GridNeeds) {
    this.#choice = new Setting(needs.preferences, 'grid', ['in axis views', 'on', 'off']);
    const offsets = Array.from({ length: cells * 2 + 1 }, (_, index) => index - cells);
    const sheet = createLines(offsets, ['x', 'z']);
    const line = createLines([0], ['x']);
    this.#sheets = [sheet, sheet, sheet].map(createObject);
    this.#axes = [line, line].map(createObject);
    needs.scope.onDispose(() => {
      for (const part of [sheet, line, ...[...this.#sheets, ...this.#axes].map(({ material }) => material)])
        part.dispose();
    });
  }

  get isShown(): boolean {
    const { fly } = this.needs.navigation;
    const { value } = this.#choice;
    return value === 'in axis views' ? Boolean(fly?.isDeep && fly.axisView) : value === 'on';
  }

  set isShown(isShown: boolean) {
    this.#choice.set(isShown ? 'on' : 'off');
  }

  /** Puts the grid in a scene that is about to be rendered, unannounced. Returns what takes it out. */
  lendTo(scene: Object3D): (() => void) | undefined {
    if (!this.isShown || Reflect.get(scene, 'overrideMaterial')) return undefined;
    this.#place();
    const lent: Object3D[] = [...this.#sheets, ...this.#axes];
    scene.children.push(...lent);
    return () => {
      for (const object of lent) {
        const index = scene.children.lastIndexOf(object);
        if (index >= 0) scene.children.splice(index, 1);
      }
    };
  }

  #place(): void {
    const { view, snap } = this.needs;
    const { camera } = view;
    const { turn, middle, height } = this.#findPlane();
    const toWorld = liftTowards(camera, height).multiply(new Matrix4().makeRotationFromQuaternion(turn));
    const zoom = Math.log10(height / 8 / Math.max(snap.grid, 1e-3));
    const finest = snap.grid * 10 ** Math.floor(zoom);
    const fade = zoom - Math.floor(zoom);
    const sized = (size: number) => new Matrix4().makeScale(size, size, size);

    this.#sheets.forEach(({ matrixWorld, material }, index) => {
      const cell = finest * 10 ** index;
      const centre = middle.clone().divideScalar(cell).round().multiplyScalar(cell).setY(middle.y);
      matrixWorld.multiplyMatrices(toWorld, sized(cell).setPosition(centre));
      material.opacity = sheetOpacity * ([1 - fade, 1, fade][index] ?? 0);
    });
    this.#axes.forEach(({ matrixWorld, material }, index) => {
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
    if (fly?.axisView && Math.abs(ahead.dot(up)) < 0.5) {
      const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2).premultiply(camera.quaternion);
      const middle = fly.isFlattened ? fly.ahead : eye.projectOnPlane(ahead);
      return { turn, middle: middle.applyQuaternion(turn.clone().invert()), height: span };
    }
    const turn = levelFor(up);
    const above = Math.max(Math.abs(eye.dot(up)), 0.1);
    const isFlat = isOrthographic(camera);
    const slope = Math.max(Math.abs(ahead.dot(up)), isFlat ? 0.01 : 0.4);
    const middle = eye.addScaledVector(ahead, above / slope).applyQuaternion(turn.clone().invert());
    return { turn, middle: middle.setY(0), height: isFlat ? span : (span * above) / slope };
  }
}

/** Brings things a little nearer without moving them on screen, so that a floor at the same height doesn't flicker. */
function liftTowards(camera: Camera, height: number): Matrix4 {
  if (isOrthographic(camera)) {
    return new Matrix4().setPosition(camera.getWorldDirection(new Vector3()).multiplyScalar(-height / 200));
  }
  const share = 0.01;
  const eye = camera.getWorldPosition(new Vector3());
  return new Matrix4().makeScale(1 - share, 1 - share, 1 - share).setPosition(eye.multiplyScalar(share));
}

/** Level lines that fade with their distance from the middle. */
function createLines(offsets: readonly number[], directions: readonly ('x' | 'z')[]): BufferGeometry {
  const positions: number[] = [];
  const colors: number[] = [];
  const step = 10;
  for (const direction of directions) {
    for (const offset of offsets) {
      for (let start = -cells; start < cells; start += step) {
        for (const along of [start, start + step]) {
          positions.push(...(direction === 'x' ? [along, 0, offset] : [offset, 0, along]));
          colors.push(1, 1, 1, 1 - MathUtils.smoothstep(Math.hypot(along, offset), cells / 5, cells));
        }
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4));
}

function createObject(geometry: BufferGeometry): LineSegments<BufferGeometry, LineBasicMaterial> {
  const look = { color: '#c4cbdd', vertexColors: true, transparent: true, depthWrite: false, toneMapped: false };
  const lines = new LineSegments(geometry, new LineBasicMaterial({ ...look, fog: false }));
  lines.layers.enableAll();
  lines.userData.midplay = true;
  return Object.assign(lines, { frustumCulled: false, matrixAutoUpdate: false, matrixWorldAutoUpdate: false });
}

import { Ray, Vector3 } from 'three';
import { heightAt } from '../../ground';
import type { CurvesToolState } from '../state';

/** A stretch of a line that is all in view, or all behind something. */
export interface Stretch {
  readonly points: readonly Vector3[];
  readonly isHidden: boolean;
}

interface Survey {
  readonly stretches: readonly Stretch[];
  readonly eye: Vector3;
  readonly frame: number;
}

/** How many points of a line are looked at, and of all lines in one frame. A ray at the scene costs far more. */
const looks = { ground: { each: 96, all: 400 }, scene: { each: 24, all: 24 } };
/** How often the ground is measured on the way from a point to the eye. */
const stepsToEye = 20;

/** Tells which parts of lines are behind the game's ground, or in a game that gives none, behind its objects. */
export class Sight {
  readonly #surveys = new WeakMap<readonly Vector3[], Survey>();
  #frame = 0;

  constructor(private readonly state: CurvesToolState) {}

  /** Looks again at as many lines as a frame has time for, those that have waited longest first. */
  update(lines: readonly (readonly Vector3[])[]): void {
    const { tool, viewport, space, runtime } = this.state;
    const eye = new Vector3(...space.fromWorld(viewport.camera.getWorldPosition(new Vector3())));
    const frameOf = (line: readonly Vector3[]) => this.#surveys.get(line)?.frame ?? 0;
    const stale = lines.filter((line) => !this.#surveys.get(line)?.eye.equals(eye));
    const { each, all } = runtime.ground ? looks.ground : looks.scene;
    const frame = ++this.#frame;
    const turn = stale.sort((a, b) => frameOf(a) - frameOf(b)).slice(0, all / each);
    for (const line of turn) this.#surveys.set(line, { stretches: this.#split(line, eye, each), eye, frame });
    if (stale.length > turn.length) tool.refresh();
  }

  stretchesOf(points: readonly Vector3[]): readonly Stretch[] {
    return this.#surveys.get(points)?.stretches ?? [{ points, isHidden: false }];
  }

  #split(line: readonly Vector3[], eye: Vector3, count: number): Stretch[] {
    const stride = Math.ceil(line.length / count);
    const stretches: { points: Vector3[]; isHidden: boolean }[] = [];
    for (let start = 0; start < line.length - 1; start += stride) {
      const points = line.slice(start, start + stride + 1);
      const isHidden = this.#isHidden(points[points.length >> 1] ?? eye, eye);
      const last = stretches.at(-1);
      if (last?.isHidden === isHidden) last.points.push(...points.slice(1));
      else stretches.push({ points, isHidden });
    }
    return stretches;
  }

  #isHidden(point: Vector3, eye: Vector3): boolean {
    const { viewport, space, runtime } = this.state;
    // So that a line which lies on the ground isn't hidden by it.
    const raised = point.clone().setY(point.y + point.distanceTo(eye) / 200);
    if (!runtime.ground) {
      const ray = new Ray(eye.clone()).lookAt(raised).applyMatrix4(space.matrix);
      const hit = viewport.raycast(ray);
      return !!hit && hit.distance < ray.origin.distanceTo(new Vector3(...space.toWorld(raised)));
    }
    const at = new Vector3();
    for (let step = 0; step < stepsToEye; step++) {
      // What hides a point is most often near it.
      at.lerpVectors(raised, eye, (step / stepsToEye) ** 2);
      if (at.y < (heightAt(runtime.ground, at.x, at.z) ?? -Infinity)) return true;
    }
    return false;
  }
}

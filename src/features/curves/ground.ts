import type { Object3D } from 'three';
import type { Point } from './shape/span';

/** The height of the ground at a point, or undefined where there is none. */
export type Ground = (x: number, z: number) => number | undefined;

/** The grounds that are made of meshes, and so can be had in any object's space. */
export const groundsBySpace = /* @__PURE__ */ new WeakMap<Ground, (space: Object3D) => Ground>();

/** The height there, with anything that isn't a finite number taken as no ground. */
export function heightAt(ground: Ground, x: number, z: number): number | undefined {
  const height = ground(x, z);
  return Number.isFinite(height) ? height : undefined;
}

const step = 0.05;

/** The ground's unit normal, where it has the given height. At an edge it is measured on the side that has ground. */
export function groundNormal(ground: Ground, x: number, height: number, z: number, out: Point): void {
  const fall = (dx: number, dz: number) => {
    const behind = heightAt(ground, x - dx, z - dz);
    const ahead = heightAt(ground, x + dx, z + dz);
    return ((behind ?? height) - (ahead ?? height)) / (behind === undefined || ahead === undefined ? step : 2 * step);
  };
  const alongX = fall(step, 0);
  const alongZ = fall(0, step);
  out.y = 1 / Math.sqrt(alongX * alongX + alongZ * alongZ + 1);
  out.x = alongX * out.y;
  out.z = alongZ * out.y;
}

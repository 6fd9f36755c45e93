import { Container } from 'pixi.js';

/** Where something is on the HUD's screen, in CSS pixels. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
  /** Behind the camera. `x` and `y` then say only which way from the middle of the screen to turn. */
  readonly isBehind?: boolean;
}

/** Says where something of the game's is on the screen, unless it is nowhere. */
export type Project = (target: object) => ScreenPoint | undefined;

/** A container is where its origin is drawn, and anything else with `x` and `y` is on the screen already. */
export const projectFlat: Project = (target) => {
  if (target instanceof Container) return target.destroyed || !target.parent ? undefined : target.getGlobalPosition();
  if (!('x' in target && 'y' in target)) return undefined;
  return { x: Number(target.x), y: Number(target.y) };
};

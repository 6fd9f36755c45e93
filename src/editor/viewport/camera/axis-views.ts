import { Euler, Quaternion, Vector3 } from 'three';

const quarter = Math.PI / 2;

/** The camera's pitch and yaw for each, in a world with y up. */
const angles = {
  Top: [-quarter, 0],
  Bottom: [quarter, 0],
  Front: [0, 0],
  Back: [0, Math.PI],
  Right: [0, quarter],
  Left: [0, -quarter],
} as const;

export type AxisView = keyof typeof angles;

export const axisViews: readonly AxisView[] = ['Top', 'Bottom', 'Front', 'Back', 'Right', 'Left'];

export const opposites: Readonly<Record<AxisView, AxisView>> = {
  Top: 'Bottom',
  Bottom: 'Top',
  Front: 'Back',
  Back: 'Front',
  Right: 'Left',
  Left: 'Right',
};

/** From a world with y up to the game's. */
export const levelFor = (up: Vector3): Quaternion => new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), up);

/** How a camera is turned for a view. */
export function turnFor(name: AxisView, up: Vector3): Quaternion {
  const [pitch, yaw] = angles[name];
  return new Quaternion().setFromEuler(new Euler(pitch, yaw, 0, 'YXZ')).premultiply(levelFor(up));
}

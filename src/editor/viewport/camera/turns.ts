import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { levelFor } from './axis-views';

/** The share of its roll that a camera loses for each radian that it is turned. */
const levelling = 5;

function anglesOf(quaternion: Quaternion): { yaw: number; pitch: number } {
  const ahead = new Vector3(0, 0, -1).applyQuaternion(quaternion);
  const side = new Vector3(1, 0, 0).applyQuaternion(quaternion);
  // Looking steeply up or down, the screen's edge says more about the heading than the view does.
  const yaw = Math.abs(ahead.y) > 0.9 ? Math.atan2(-side.z, side.x) : Math.atan2(-ahead.x, -ahead.z);
  return { yaw, pitch: Math.asin(MathUtils.clamp(ahead.y, -1, 1)) };
}

/** Turned by radians, and level. */
export function turnedLevel(from: Quaternion, up: Vector3, right: number, down: number): Quaternion {
  const level = levelFor(up);
  const { yaw, pitch } = anglesOf(level.clone().invert().multiply(from));
  const angles = new Euler(MathUtils.clamp(pitch - down, -Math.PI / 2, Math.PI / 2), yaw - right, 0, 'YXZ');
  return level.clone().setFromEuler(angles).premultiply(level);
}

/** How far the horizon leans, in radians. It counts for less the more steeply the camera looks up or down. */
export function rollOf(quaternion: Quaternion, up: Vector3): number {
  const { x, y } = up.clone().applyQuaternion(quaternion.clone().invert());
  return Math.atan2(x, y) * Math.hypot(x, y);
}

/** Turned by radians, and nearer to level, since coming level at once with a new up would spin the picture. */
export function turnedFreely(from: Quaternion, up: Vector3, right: number, down: number): Quaternion {
  const about = (axis: Vector3, angle: number) => new Quaternion().setFromAxisAngle(axis, angle);
  const turned = about(up, -right)
    .multiply(from)
    .multiply(about(new Vector3(1, 0, 0), -down));
  const share = Math.min(Math.hypot(right, down) * levelling, 1);
  return turned.multiply(about(new Vector3(0, 0, 1), -rollOf(turned, up) * share)).normalize();
}

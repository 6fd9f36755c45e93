import { Euler, type EulerOrder, MathUtils, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { poseOf } from '../pose';

/**
 * The turn of an object's parent in the world. A mirror is taken as a turn and a flip of all three axes, since that
 * flip, unlike one of a single axis, changes no other turn that passes through it.
 */
function turnOfParent({ parent }: Object3D): Quaternion {
  parent?.updateWorldMatrix(true, false);
  const axes = new Matrix4().extractRotation(parent?.matrixWorld ?? new Matrix4());
  if (axes.determinant() < 0) axes.scale(new Vector3(-1, -1, -1));
  return new Quaternion().setFromRotationMatrix(axes).normalize();
}

/** Not three's own, which reads half a turn into a mirrored object. */
export const worldTurnOf = (object: Object3D): Quaternion => turnOfParent(object).multiply(poseOf(object).quaternion);

/** The `rotation`, in degrees, that gives an object this turn in the world. */
export const rotationFor = (object: Object3D, turn: Quaternion): number[] =>
  degreesOf(turnOfParent(object).invert().multiply(turn), object.rotation.order);

/** Of the two sets of angles for a turn, the one a person would write: (0, 120, 0) rather than (180, 60, 180). */
function degreesOf(turn: Quaternion, order: EulerOrder): number[] {
  const { x, y, z } = new Euler().setFromQuaternion(turn, order);
  const angles = [x, y, z].map(MathUtils.radToDeg);
  const flipped = angles.map((angle, axis) => (order[1] === 'XYZ'[axis] ? 180 - angle : angle + 180));
  const other = flipped.map((angle) => (angle > 180 ? angle - 360 : angle));
  const size = (all: number[]) => all.reduce((sum, angle) => sum + Math.abs(angle), 0);
  return (size(other) < size(angles) ? other : angles).map((angle) => Number(angle.toFixed(2)));
}

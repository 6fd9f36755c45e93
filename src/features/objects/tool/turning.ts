import { round } from 'midplay/editor/shell';
import { degreesOf } from 'midplay/scene';
import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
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
  degreesOf(turnOfParent(object).invert().multiply(turn), object.rotation.order).map((angle) => round(angle, 2));

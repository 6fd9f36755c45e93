import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Pose } from './pose';

/** Without its mirroring: the frame of what stands in a room, whose own scale is never negative. */
export const frameOf = ({ position, yaw }: Pose): Matrix4 =>
  new Matrix4().makeRotationY(MathUtils.degToRad(yaw % 360)).setPosition(...position);

export const matrixOf = (pose: Pose): Matrix4 =>
  pose.mirrored ? frameOf(pose).scale(new Vector3(-1, 1, 1)) : frameOf(pose);

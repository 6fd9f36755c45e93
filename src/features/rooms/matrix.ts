import { Box3, MathUtils, Matrix4, Vector3 } from 'three';
import type { Pose } from './pose';
import type { Box } from './shape';

/** Without its yaw. */
export const box3Of = ({ min, max }: Box): Box3 => new Box3(new Vector3(...min), new Vector3(...max));

export const turnOf = (yaw: number): Matrix4 => new Matrix4().makeRotationY(MathUtils.degToRad(yaw % 360));

/** Without its mirroring: the frame of what stands in a room, whose own scale is never negative. */
export const frameOf = ({ position, yaw }: Pose): Matrix4 => turnOf(yaw).setPosition(...position);

export const matrixOf = (pose: Pose): Matrix4 =>
  pose.mirrored ? frameOf(pose).scale(new Vector3(-1, 1, 1)) : frameOf(pose);

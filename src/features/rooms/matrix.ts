import { MathUtils, Matrix4 } from 'three';
import type { Pose } from './pose';

export const matrixOf = ({ position, yaw }: Pose): Matrix4 =>
  new Matrix4().makeRotationY(MathUtils.degToRad(yaw % 360)).setPosition(...position);

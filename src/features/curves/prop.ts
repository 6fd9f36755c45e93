import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import type { Prop } from './kind';

/** A prop's transform: scaled, then sheared, turned and moved. */
export function propMatrix({
  position,
  rotation: [x, y, z],
  scale,
  shear: [xy, xz, yz],
}: Omit<Prop, 'name' | 'prefab'>): Matrix4 {
  const { degToRad } = MathUtils;
  return new Matrix4()
    .makeRotationFromEuler(new Euler(degToRad(x), degToRad(y), degToRad(z)))
    .multiply(new Matrix4(1, xy, xz, 0, 0, 1, yz, 0, 0, 0, 1, 0, 0, 0, 0, 1))
    .scale(new Vector3(...scale))
    .setPosition(...position);
}

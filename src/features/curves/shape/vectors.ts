import type { Vec3 } from 'midplay';
import { Vector3 } from 'three';

export const vector = (xyz: Vec3): Vector3 => new Vector3(...xyz);

/** Adding 0 turns -0 into the 0 that a file would give back. */
export const tuple = ({ x, y, z }: Vector3): Vec3 => [x + 0, y + 0, z + 0];

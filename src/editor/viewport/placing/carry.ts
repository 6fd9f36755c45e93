import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '../../../document/schema';
import type { Posed } from '../bodies';
import type { Move, Pose } from '../types';

export type Placed = Pick<Object3D, 'position' | 'quaternion' | 'scale'>;

// `roundPoint` goes through text, which is too slow for thousands of things in each step.
const round = (value: number) => Math.round(value * 1e4) / 1e4 + 0;
const tidy = ({ x, y, z }: Vector3): Vec3 => [round(x), round(y), round(z)];

/** A pivot at a pose, at scale 1. */
export const placedAt = ({ position, quaternion }: Pose): Placed => ({
  position: new Vector3(...position),
  quaternion: quaternion ? new Quaternion().copy(quaternion) : new Quaternion(),
  scale: new Vector3(1, 1, 1),
});

/** Where things go when the pivot that carries them goes from `start`, at scale 1, to `now`. */
export function carry(posed: readonly Posed[], start: Placed, now: Placed): { moves: Move[]; transform: Matrix4 } {
  const matrixOf = ({ position, quaternion, scale }: Placed) => new Matrix4().compose(position, quaternion, scale);
  const transform = matrixOf(now).multiply(matrixOf(start).invert());
  const turn = now.quaternion.clone().multiply(start.quaternion.clone().invert());
  const scratch = new Vector3();
  const moves = posed.map(({ item, pose }) => ({
    item,
    from: pose,
    to: {
      position: tidy(scratch.fromArray(pose.position).applyMatrix4(transform)),
      quaternion: pose.quaternion ? new Quaternion().multiplyQuaternions(turn, pose.quaternion) : turn.clone(),
      scale: tidy(scratch.fromArray(pose.scale ?? [1, 1, 1]).multiply(now.scale)),
    },
  }));
  return { moves, transform };
}

import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { roundPoint } from '../tidy';
import type { Posed } from './bodies';
import type { Move } from './types';

type Placed = Pick<Object3D, 'position' | 'quaternion' | 'scale'>;

const tidy = (vector: Vector3) => roundPoint(vector.toArray());

/** Where things go when the pivot that carries them goes from `start`, at scale 1, to `now`. */
export function carry(posed: readonly Posed[], start: Placed, now: Placed): { moves: Move[]; transform: Matrix4 } {
  const matrixOf = ({ position, quaternion, scale }: Placed) => new Matrix4().compose(position, quaternion, scale);
  const transform = matrixOf(now).multiply(matrixOf(start).invert());
  const turn = now.quaternion.clone().multiply(start.quaternion.clone().invert());
  const moves = posed.map(({ item, pose }) => ({
    item,
    from: pose,
    to: {
      position: tidy(new Vector3(...pose.position).applyMatrix4(transform)),
      quaternion: turn.clone().multiply(pose.quaternion ?? new Quaternion()),
      scale: tidy(new Vector3(...(pose.scale ?? [1, 1, 1])).multiply(now.scale)),
    },
  }));
  return { moves, transform };
}

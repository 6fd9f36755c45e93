import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '../../document/schema';
import type { Posed } from './bodies';
import type { Move } from './types';

type Placed = Pick<Object3D, 'position' | 'quaternion' | 'scale'>;

/** Four decimals keep a file readable, and are finer than any drag. */
const tidy = ({ x, y, z }: Vector3): Vec3 => [Number(x.toFixed(4)), Number(y.toFixed(4)), Number(z.toFixed(4))];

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

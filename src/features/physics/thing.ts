import type { PlacedBy } from 'midplay/world';
import type { Box3, Matrix4 } from 'three';
import type { Solids } from './shapes/solids';
import type { VolumeEvent } from './types';

/** An instance or a volume, with the colliders that it would have. */
export interface Thing {
  /** Tells its source from every other. */
  readonly key: string;
  readonly source: PlacedBy;
  /** What a message calls it. */
  readonly title: string;
  readonly solids: Solids;
  /** In the world, like `bounds`. */
  readonly matrix: Matrix4;
  readonly bounds: Box3;
  /** Only a volume has it. */
  readonly touch?: (event: VolumeEvent, other?: unknown) => void;
}

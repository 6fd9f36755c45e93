import type { Kind } from 'midplay';
import type { Model } from '../prefabs/model';

/** The record, or the part of one, that something in the world comes from. */
export interface PlacedBy {
  readonly kind: Kind;
  readonly id: string;
  readonly part?: string;
  /** For a part that is placed in pieces, so that each can be replaced without the others. */
  readonly piece?: string;
}

/** What one record, or one part of it, has put in the world. */
export interface Batch {
  readonly source: PlacedBy;
  /** Each instance's prefab, and the model that stands for it. */
  readonly prefabIds: readonly string[];
  readonly models: readonly Model[];
  /** 16 column-major numbers for each instance. */
  readonly matrices: Float32Array;
  /** Whether it was stood on other batches, in which case nothing is stood on it. */
  readonly isStacked: boolean;
}

/** Some instances, each as its batch and its index there. */
export interface Instances {
  readonly batches: Batch[];
  readonly indices: number[];
}

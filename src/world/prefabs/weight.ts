import type { Kind } from 'midplay';

/** What one placed prefab counts as in the budget. */
export interface Weight {
  readonly instances: number;
  readonly entities: number;
  readonly entityBytes: number;
  /** The records that decide this. */
  readonly restsOn: readonly { readonly kind: Kind; readonly id: string }[];
}

export const plainWeight: Weight = { instances: 1, entities: 0, entityBytes: 0, restsOn: [] };

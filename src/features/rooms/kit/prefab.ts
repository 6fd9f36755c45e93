import type { Prefab } from 'midplay/world';
import type { Box, Socket } from '../shape';
import type { Tile } from './tiling';

/** A prefab, with whatever its nodes don't say. Sockets join those of its nodes, and boxes and solids replace theirs. */
export interface RoomPrefab extends Prefab {
  /** `open` and `closed` name the nodes of `object` to show while the door is joined, and while it is free. */
  readonly sockets?: Readonly<Record<string, Socket & { readonly open?: string; readonly closed?: string }>>;
  readonly boxes?: readonly Box[];
  readonly solids?: readonly Box[];
  /** Its kit's grid, where that isn't the `tile` of `rooms`. */
  readonly tile?: number | Tile;
}

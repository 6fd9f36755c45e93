import { isEqual } from 'midplay/json';
import { judge } from '../../judge';
import type { Room } from '../../kind';
import type { Footprint } from '../../kit/footprint';
import { type Cell, keyOfCell } from '../../kit/tiling';
import { Layout } from '../../layout';
import { type PathCell, type PathNeeds, planPath } from './path';

export interface StrokeNeeds extends PathNeeds {
  readonly footprint: Footprint;
  /** Why a tile may not be replaced, if it may not. */
  whyFixed(id: string): string | undefined;
}

/** What a stroke of the brush would do. */
export interface Stroke {
  /** Each with the id of the tile that it replaces, if it does. */
  readonly tiles: readonly { readonly room: Room; readonly replaces?: string }[];
  /** The cells that it leaves out, each with the reason. */
  readonly refused: readonly { readonly cell: Cell; readonly reason: string }[];
}

const looksOf = ({ prefab, position, yaw, mirrored = false }: Room) => ({ prefab, position, yaw, mirrored });

/** Plans a tile for each of some cells. As a path, they are in order, each beside the last. */
export function planStroke(needs: StrokeNeeds, cells: readonly Cell[], isPath: boolean): Stroke {
  const { runtime, frame, prefab, footprint, turn, mirrored } = needs;
  const each = () => [...new Map(cells.map((cell) => [keyOfCell(cell), cell])).values()];
  const planned: PathCell[] = isPath
    ? planPath(needs, cells)
    : each().map((cell) => ({ cell, piece: { prefab, footprint, turn } }));
  const tiles: Stroke['tiles'][number][] = [];
  const refused: Stroke['refused'][number][] = [];
  const own = new Layout(runtime.layout.rules);

  for (const { cell, piece, reason } of planned) {
    if (reason) refused.push({ cell, reason });
    if (!piece) continue;
    const room = frame.roomAt(cell, { prefab: piece.prefab, mirrored }, piece.footprint, piece.turn);
    const standing = own.stand(keyOfCell(cell), room, runtime.measured(room.prefab).shape);
    // A piece of several cells is laid wherever the last one leaves room.
    if (own.overlapping(standing).length > 0) continue;
    const there = piece.footprint.cells.length === 1 ? frame.tileAt(runtime, cell) : undefined;
    if (there && isEqual(looksOf(there.room), looksOf(room))) continue;
    const refusal = (there && needs.whyFixed(there.id)) || judge(runtime, [room], new Set(there && [there.id])).reason;
    if (refusal) refused.push({ cell, reason: refusal });
    else {
      own.add(standing);
      tiles.push({ room, replaces: there?.id });
    }
  }
  return { tiles, refused };
}

import type { Kind } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import type { Ray } from 'three';
import type { WorldHit } from '../scenery';
import type { Placements } from '../types';

/** The nearest instance on a world ray that a record of a kind placed, of those that this user may select. */
export function pickRecord(tool: ToolContext, placements: Placements, kind: Kind, ray: Ray): WorldHit | undefined {
  const isFree = (id: string) => tool.mayChange(kind, id) && !tool.selection.isLocked({ kind, id });
  return placements.pick(ray, { accepts: (source) => source.kind === kind && isFree(source.id) });
}

import type { Kind } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import type { Ray } from 'three';
import type { Placements } from '../types';

/** A record that has been picked by one of its instances. A body's `pick` can return it as it is. */
export interface PickedRecord {
  readonly id: string;
  /** The part of the record that placed the instance. */
  readonly placedBy: string | undefined;
  readonly distance: number;
}

/** The record of a kind that has the nearest instance on a world ray, of those that this user may select. */
export function pickRecord(tool: ToolContext, placements: Placements, kind: Kind, ray: Ray): PickedRecord | undefined {
  // A feature may place things that no record stands for.
  const isFree = (id: string) =>
    tool.document.get(kind, id) !== undefined && tool.mayChange(kind, id) && !tool.selection.isLocked({ kind, id });
  const { camera } = useViewport(tool);
  const hit = placements.pick(ray, { camera, accepts: (source) => source.kind === kind && isFree(source.id) });
  return hit && { id: hit.source.id, placedBy: hit.source.part, distance: hit.distance };
}

import type { ToolContext } from 'midplay/editor/shell';
import { useViewport, type Viewport } from 'midplay/editor/viewport';
import { editPoses, type PoseEditing } from 'midplay/world/tool';
import { entityKind } from '../kind';
import type { SceneEnsemble } from '../scene/ensemble';
import type { PlacedEntry } from '../scene/placed-entry';
import { createLooks, type Look } from './looks';
import { itemOf, Sight } from './sight';

/** What all the parts of the tool work on. */
export interface EntitiesToolState {
  readonly tool: ToolContext;
  readonly viewport: Viewport;
  readonly ensemble: SceneEnsemble;
  readonly poses: PoseEditing;
  readonly sight: Sight;
  lookOf(type: string): Look;
  /** The selected entity, if it is all that is selected. */
  alone(): PlacedEntry | undefined;
  /** Whether this user may drag the handles that change a path of an entity's record. */
  mayDrag(id: string, path: readonly string[]): boolean;
}

export function createState(tool: ToolContext, ensemble: SceneEnsemble): EntitiesToolState {
  const viewport = useViewport(tool);
  const { selection } = tool;
  return {
    tool,
    viewport,
    ensemble,
    poses: editPoses(tool, ensemble.poses),
    sight: new Sight(tool, viewport, ensemble),
    lookOf: createLooks(ensemble.types),
    alone() {
      const [first] = selection.items;
      return selection.items.length === 1 && first?.kind === entityKind ? ensemble.roster.own.get(first.id) : undefined;
    },
    mayDrag: (id, path) =>
      !tool.isPlaying && !viewport.mode && !selection.isLocked(itemOf(id)) && tool.mayChange(entityKind, id, path),
  };
}

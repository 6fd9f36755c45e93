import type { Item, ToolContext } from 'midplay/editor/shell';
import { entityKind } from '../kind';
import type { Ensemble } from '../play/ensemble';
import type { Listed } from '../play/roster';
import { createLooks, type Look } from './looks';
import type { Layout, Prefabs, Sight, Viewport } from './view';

/** More icons than this can't be told apart, and would slow every frame. */
export const mostShown = 150;
/** How near, in CSS pixels, the pointer must be to the middle of an icon. */
export const iconReach = 13;

export const itemOf = (id: string): Item => ({ kind: entityKind, id });

/** What all the parts of the tool work on, in 3D and in 2D. */
export interface EntitiesToolState {
  readonly tool: ToolContext;
  readonly viewport: Viewport;
  readonly ensemble: Ensemble;
  readonly sight: Sight;
  readonly layout: Layout;
  readonly prefabs: Prefabs;
  lookOf(type: string): Look;
  /** The selected entity, if it is all that is selected. */
  alone(): Listed | undefined;
  /** Whether this user may drag the handles that change a path of an entity's record. */
  mayDrag(id: string, path: readonly string[]): boolean;
}

type Given = Omit<EntitiesToolState, 'lookOf' | 'alone' | 'mayDrag'>;

/** It keeps the types that a renderer's parts have, for that renderer's own code. */
export type StateOf<Parts extends Given> = Parts & Pick<EntitiesToolState, 'lookOf' | 'alone' | 'mayDrag'>;

export function createState<Parts extends Given>(parts: Parts): StateOf<Parts> {
  const { tool, viewport, ensemble } = parts;
  const { selection } = tool;
  return {
    ...parts,
    lookOf: createLooks(ensemble.types),
    alone() {
      const [first] = selection.items;
      return selection.items.length === 1 && first?.kind === entityKind ? ensemble.roster.own.get(first.id) : undefined;
    },
    mayDrag: (id, path) =>
      !tool.isPlaying && !viewport.mode && !selection.isLocked(itemOf(id)) && tool.mayChange(entityKind, id, path),
  };
}

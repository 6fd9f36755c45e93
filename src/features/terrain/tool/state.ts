import type { Item, ToolContext } from 'midplay/editor/shell';
import { Space, useViewport } from 'midplay/editor/viewport';
import { type Terrain, terrainKind } from '../kind';
import type { Landscape } from '../landscape';
import type { TerrainView } from '../terrain-view';

export const itemOf = (id: string): Item => ({ kind: terrainKind, id });

/** What the parts of the terrain tool share: the editor, the running feature, and what is being worked on. */
export class TerrainToolState {
  readonly viewport;
  readonly space;
  readonly #hasSharedFile: boolean;

  constructor(
    readonly tool: ToolContext,
    readonly landscape: Landscape,
  ) {
    this.viewport = useViewport(tool);
    this.#hasSharedFile = tool.document.saveShared() !== undefined;
    this.space = new Space(landscape.root);
    this.space.expectUpright(tool, this.viewport, 'terrain');
  }

  /** The terrain that was selected last, or else the level's first. */
  get id(): string | undefined {
    return this.tool.selection.ids(terrainKind).at(-1) ?? this.tool.ids(terrainKind)[0];
  }

  get terrain(): Terrain | undefined {
    return this.id === undefined ? undefined : this.tool.document.get(terrainKind, this.id);
  }

  get view(): TerrainView | undefined {
    return this.id === undefined ? undefined : this.landscape.views.get(this.id);
  }

  /** Whether it lies in the game's shared file. */
  get isShared(): boolean {
    const { id } = this;
    return id !== undefined && this.#hasSharedFile && !this.tool.isLevelOnly(itemOf(id));
  }

  /** Why the terrain can't be brushed now, if it can't. */
  readonly cannotBrush = (): string | false => {
    const { id, tool } = this;
    if (id === undefined) return 'Add a terrain first.';
    if (!this.view) return 'This terrain is set aside. See the problems.';
    if (tool.selection.isHidden(itemOf(id))) return 'Show the terrain first.';
    return tool.selection.isLocked(itemOf(id)) && 'Unlock the terrain first.';
  };
}

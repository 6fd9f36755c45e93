import type { Action, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { portraitOf } from 'midplay/world/tool';
import { roomKind } from '../kind';
import type { MeasuredRoom } from '../kit/measure';
import { fitsAtDoor } from './fitting';
import type { KitGrid } from './grid-panel';
import type { Brush } from './kit-choice';
import { Placing } from './placing';
import type { RoomsToolState } from './state';
import { Erasing } from './tiles/erasing';
import { Painting } from './tiles/painting';

const brushes = [
  ['doors', 'Place', 'One at a time, door to door'],
  ['paint', 'Paint', 'Drag to lay tiles on the grid'],
  ['fill', 'Fill', 'Drag a rectangle. Walls go round it'],
] as const;

/** The kit's prefabs, and how they are laid. */
export class Palette {
  readonly #erase;
  /** The last that was chosen, which a change of brush takes up again. */
  #prefab?: string;

  constructor(
    private readonly state: RoomsToolState,
    private readonly grid: KitGrid,
  ) {
    const { tool, viewport } = state;
    const isErasing = () => viewport.mode instanceof Erasing;
    this.#erase = tool.command({
      ...{
        name: 'rooms.erase',
        label: 'Erase',
        hint: 'Drag over rooms to delete them',
        keys: 'Shift+KeyX',
        pressed: isErasing,
      },
      disabled: () => tool.cannotAdd(roomKind),
      run() {
        tool.selection.set([]);
        viewport.mode = isErasing() ? undefined : new Erasing(state);
      },
    });
  }

  /** The mode that lays a prefab, if one does now. */
  get #laying(): Placing | Painting | undefined {
    const { mode } = this.state.viewport;
    return mode instanceof Placing || mode instanceof Painting ? mode : undefined;
  }

  /** `actions` go above the prefabs, of which there may be hundreds. */
  list(panel: Panel, actions: readonly Action[]): void {
    const { state, grid } = this;
    const { tool, viewport, runtime } = state;
    panel.choice(
      {
        get: () => (state.choice.kits().length > 1 ? state.choice.kit : undefined),
        set: (kit: string) => void Object.assign(state.choice, { kit }),
      },
      {
        label: 'Kit',
        hint: 'The game’s own prefabs, or a folder that was imported',
        options: () => state.choice.kits().map((kit) => [kit, kit] as const),
      },
    );
    grid.listSuggestion(panel);
    panel.actions(...actions);
    panel.actions(
      ...brushes.map(([brush, label, hint]) => ({
        ...{ label, hint, when: () => grid.tile !== undefined },
        pressed: () =>
          (this.#laying?.prefab === undefined ? state.choice.brush : state.choice.brushFor(this.#laying.prefab)) ===
            brush && !(viewport.mode instanceof Erasing),
        run: () => this.#chooseBrush(brush),
      })),
      { ...this.#erase, icon: icons.delete, when: () => grid.tile !== undefined },
    );
    panel.state(state.choice).toggle('stacks', {
      label: 'On top',
      hint: 'Paint on top of the tiles that are there, and not in their place',
      when: () => viewport.mode instanceof Painting,
    });
    panel.note(() => state.door && 'These fit the chosen door. Click one to put it there.');
    panel.actions({
      label: 'Show all prefabs',
      when: () => !!state.door,
      run: () => Object.assign(state, { door: undefined }),
    });
    panel.palette({
      label: 'Room prefabs',
      get empty() {
        return state.door
          ? 'Nothing fits there.'
          : 'There are no prefabs yet. Drop a kit’s folder on the game, or pass some to rooms({ prefabs }).';
      },
      watch: () => runtime.placements.prefabs.version,
      tiles: () =>
        state.choice
          .kitIds()
          .filter((id) => !state.door || this.#fitAtChosenDoor(this.#ghostOf(id)))
          .map((id) => ({
            id,
            label: runtime.placements.prefabs.nameOf(id),
            version: runtime.measured(id),
            picture: () => viewport.thumbnail(portraitOf(runtime.measured(id).alone).copy().object),
          })),
      isChosen: (id) => this.#laying?.prefab === id,
      choose: (id) => this.#choose(id),
      drop(id, event) {
        const refusal = tool.cannotAdd(roomKind);
        if (refusal) tool.notify(refusal);
        else modeFor(state, id).click(viewport.pointerAt(event));
      },
    });
  }

  #ghostOf(prefab: string): Placing {
    return new Placing(this.state, [{ prefab }], prefab);
  }

  #fitAtChosenDoor({ group }: Placing) {
    const { door, runtime } = this.state;
    return door && fitsAtDoor(runtime, group, door, 0).find(({ reason }) => !reason);
  }

  #choose(id: string): void {
    const { state } = this;
    const { tool, viewport } = state;
    const refusal = tool.cannotAdd(roomKind);
    if (refusal) {
      tool.notify(refusal);
      return;
    }
    const placing = this.#ghostOf(id);
    const fit = this.#fitAtChosenDoor(placing);
    if (fit) placing.place(fit);
    tool.selection.set([]);
    this.#prefab = id;
    state.choice.stacks = isOrnament(state.runtime.measured(id));
    viewport.mode = fit ? placing : this.#laying?.prefab === id ? undefined : modeFor(state, id);
  }

  #chooseBrush(brush: Brush): void {
    const { state } = this;
    const prefab = state.choice.kitIds().find((id) => id === this.#prefab);
    state.choice.brush = brush;
    state.viewport.mode = prefab === undefined ? undefined : modeFor(state, prefab);
  }
}

/** It is smaller than its cell, as a house is that stands on a hexagon. */
function isOrnament({ footprint, isWall, hasOwnDoors, alone: { bounds } }: MeasuredRoom): boolean {
  const width = Math.max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z);
  return !isWall && !hasOwnDoors && width < (footprint?.tiling.size ?? 0) * 0.97;
}

function modeFor(state: RoomsToolState, prefab: string): Placing | Painting {
  return state.choice.brushFor(prefab) !== 'doors'
    ? new Painting(state, prefab)
    : new Placing(state, [{ prefab }], prefab);
}

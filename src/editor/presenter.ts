import type { Emitter } from '../plumbing/events';
import type { PlayState } from '../runtime/editor-host';
import { setAttributes } from './dom';
import type { EditorEvents } from './events';
import type { PlayMode } from './input/play-mode';
import type { Overlay } from './overlay';
import type { Redraw } from './redraw';
import type { Selectables } from './selection/selectables';
import type { Item, Selection } from './selection/selection';
import { nextTask, type TimeSlicer } from './time-slicer';
import type { StartedTool, ToolHost } from './tools/tool-host';

export interface PresenterNeeds {
  readonly state: PlayState;
  readonly events: Emitter<EditorEvents>;
  readonly overlay: Overlay;
  readonly redraw: Redraw;
  readonly slicer: TimeSlicer;
  readonly playMode: PlayMode;
  readonly selection: Selection;
  readonly selectables: Selectables;
  readonly toolHost: ToolHost;
}

type Building = 'editor' | 'panels';

/**
 * Shows the editor and keeps it up to date. Its first opening, and the panels of a tool that is switched to, are built
 * in slices between the game's frames.
 */
export class Presenter {
  #opened?: Promise<void>;
  #building?: Building;
  /** What the panels were last refreshed for. */
  #shown: { readonly tool?: StartedTool; readonly items?: readonly Item[] } = {};

  constructor(private readonly needs: PresenterNeeds) {}

  /** Resolves once the editor can be used, which after the first time is at once. */
  show(): Promise<void> {
    if (this.#opened) {
      this.needs.playMode.setPlaying(false);
      this.refresh(0);
    }
    this.#opened ??= this.#open();
    return this.#opened;
  }

  refresh(seconds: number): void {
    if (this.#building === 'editor') return;
    const { selection, toolHost } = this.needs;
    this.#updateTools(seconds);
    if (this.#building) return;
    // A selection may bring another tool too, but what follows it, such as renaming, needs its panels at once.
    const isSwitch = toolHost.chosen !== this.#shown.tool && selection.items === this.#shown.items;
    if (isSwitch) this.#switchPanels().catch(console.error);
    else this.#refreshWidgets();
  }

  update(seconds: number): void {
    if (this.#building === 'editor') return;
    this.needs.redraw.beginFrame();
    this.needs.events.emit('frame', seconds);
    this.refresh(seconds);
  }

  render(): void {
    if (this.#building !== 'editor') this.needs.events.emit('render', undefined);
  }

  async #open(): Promise<void> {
    const { events, slicer, playMode } = this.needs;
    await this.#whileBuilding('editor', async () => {
      await nextTask();
      playMode.setPlaying(false);
      await this.#inSlices(() => {
        this.#updateTools(0);
        if (!slicer.isBehind) events.emit('prepare', undefined);
        if (!slicer.isBehind) this.#refreshWidgets();
      });
      // The tool fits itself to the room that the panels have left.
      await this.#inSlices(() => this.#updateTools(0));
      await nextTask();
    });
  }

  #switchPanels(): Promise<void> {
    return this.#whileBuilding('panels', () => this.#inSlices(() => this.#refreshWidgets()));
  }

  async #whileBuilding(what: Building, build: () => Promise<void>): Promise<void> {
    const { state, overlay, redraw } = this.needs;
    this.#setBuilding(what);
    await build().finally(() => this.#setBuilding(undefined));
    // Showing what was hidden restyles it all, which shouldn't fall to a frame.
    overlay.fitCover();
    if (state.isOpen) redraw.requestFrame();
  }

  #inSlices(work: () => void): Promise<void> {
    const { state, overlay, slicer } = this.needs;
    return slicer.run(() => {
      if (state.isOpen) work();
      // This lays out what the slice has added, which would otherwise all fall to one frame.
      overlay.fitCover();
    });
  }

  #setBuilding(what: Building | undefined): void {
    this.#building = what;
    const { root } = this.needs.overlay;
    setAttributes(root, { 'aria-busy': what && true }).classList.toggle('opening', what === 'editor');
  }

  #updateTools(seconds: number): void {
    const { overlay, selectables, toolHost } = this.needs;
    overlay.fitCover();
    selectables.refresh();
    toolHost.update(seconds);
  }

  #refreshWidgets(): void {
    const { overlay, selection, toolHost } = this.needs;
    this.#shown = { tool: toolHost.chosen, items: selection.items };
    overlay.refreshWidgets();
  }
}

import { isEqual } from 'midplay/json';
import { hudElementKind } from '../kind';
import { type Insets, middleOf } from '../layout/placement';
import { type Framing, type Preview, unframed } from '../view/preview';
import type { EditedHud } from './edited-hud';
import { ownScreen } from './screens';

/** Puts the tool's preview in place of the game's own HUD, with the game's picture lined up behind it. */
export class Showing {
  #preview?: Preview;
  #framing?: Framing;
  #avoided: Insets = {};
  #selection: unknown;
  #rehearse?: (seconds: number) => boolean;
  #transition?: { readonly id: string; readonly fields: unknown };

  constructor(private readonly hud: EditedHud) {}

  refresh(seconds: number): void {
    const { tool, runtime, lens, preview, settings } = this.hud;
    if (tool.isPlaying) {
      tool.magnify();
      // The game has its own HUD back, clear of the panels, so that any new button can be tried.
      this.#show(undefined, undefined, lens.covered);
      return;
    }
    lens.refresh(preview.screen);
    const { framing } = lens;
    const [scaleX, scaleY] = lens.pageScale;
    // The game's picture is of this window, so it has no place on another screen.
    const isLinedUp = settings.screen === ownScreen && framing !== unframed;
    tool.magnify(isLinedUp ? { x: framing.x * scaleX, y: framing.y * scaleY, zoom: framing.zoom } : undefined);
    this.#show(preview, isLinedUp && runtime.canvas === tool.canvas ? unframed : framing);
    this.#revealSelection();
    this.#followTransition();
    if (this.#rehearse?.(seconds)) runtime.scrolled();
    else this.#rehearse = undefined;
  }

  end(): void {
    this.hud.tool.magnify();
    this.#show();
  }

  /** Plays the selected element in, or else the scene. */
  replay(): void {
    const { selected, scene, runtime, tool } = this.hud;
    const id = selected.at(-1)?.id ?? scene;
    tool.activate();
    if (id !== undefined) this.#rehearse = runtime.replay(id, selected.length === 0);
  }

  #show(preview?: Preview, framing?: Framing, covered: Insets = {}): void {
    const { runtime } = this.hud;
    if (!isEqual(covered, this.#avoided)) runtime.avoid(covered);
    if (preview !== this.#preview || framing !== this.#framing) runtime.preview(preview, framing);
    this.#avoided = covered;
    this.#preview = preview;
    this.#framing = framing;
  }

  /** Scrolls to an element that has been selected out of sight. */
  #revealSelection(): void {
    const { tool, runtime } = this.hud;
    if (tool.selection.items === this.#selection) return;
    this.#selection = tool.selection.items;
    const [shown] = runtime.find(tool.selection.ids(hudElementKind).at(-1) ?? '');
    if (shown?.scrolledBy && !shown.row && !shown.isAt(middleOf(shown.bounds, 0), middleOf(shown.bounds, 1)))
      runtime.reveal(shown);
  }

  /** Plays a transition that has just been changed. */
  #followTransition(): void {
    const { tool, selected, scenes, scene = '' } = this.hud;
    if (tool.document.gestureId !== undefined) return;
    const piece = selected.at(-1);
    const now = { id: piece?.id ?? scene, fields: (piece?.element ?? scenes.get(scene))?.transition };
    const drawn = piece ? this.hud.runtime.find(piece.id)[0] : this.hud.runtime.shown.find(({ id }) => id === scene);
    // The HUD takes an edit in only at the next frame.
    if (drawn && !isEqual(drawn.transition, now.fields)) return;
    if (now.id === this.#transition?.id && !isEqual(now.fields, this.#transition.fields)) this.replay();
    this.#transition = now;
  }
}

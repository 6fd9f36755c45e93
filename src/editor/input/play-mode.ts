import type { LayeredDocument } from '../../document/document';
import type { Emitter } from '../../plumbing/events';
import type { PlayState } from '../../runtime/editor-host';
import type { EditorEvents } from '../events';
import type { Overlay, OverlayMode } from '../overlay';
import type { Redraw } from '../redraw';
import type { Keymap } from './keymap';

export interface PlayModeNeeds {
  readonly document: LayeredDocument;
  readonly state: PlayState;
  readonly keymap: Keymap;
  readonly overlay: Overlay;
  readonly events: Emitter<EditorEvents>;
  readonly redraw: Redraw;
  /** Whether the game holds still while it is being edited. */
  readonly pauses: boolean;
}

/** Passes the input between the editor and the game. */
export class PlayMode {
  constructor(private readonly needs: PlayModeNeeds) {}

  get isPlaying(): boolean {
    return this.needs.state.isPlaying;
  }

  /** Hands the input to the game with the panel still up, or takes it back. A closed editor has none. */
  setPlaying(isPlaying: boolean): void {
    const { state, pauses, redraw } = this.needs;
    if (!state.isOpen) return;
    if (isPlaying !== state.isPlaying) state.isPaused = !isPlaying && pauses;
    state.isPlaying = isPlaying;
    this.#enter(isPlaying ? 'playing' : 'editing');
    redraw.invalidate();
  }

  /** Hands the input to the game, and takes the overlay away. */
  close(): void {
    this.#enter('closed');
  }

  #enter(mode: OverlayMode): void {
    const { document, keymap, overlay, events } = this.needs;
    document.gesture?.cancel();
    keymap.release();
    overlay.setMode(mode);
    events.emit('capture', mode === 'editing');
  }
}

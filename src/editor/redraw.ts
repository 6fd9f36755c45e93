import type { Emitter } from '../plumbing/events';
import type { PlayState } from '../runtime/editor-host';
import type { MidplayEvents } from '../runtime/midplay-events';

export interface RedrawNeeds {
  readonly state: PlayState;
  readonly gameEvents: Emitter<MidplayEvents>;
  isDragging(): boolean;
  /** Brings the overlay up to date. */
  refresh(): void;
}

/** Knows when the overlay is out of date, and has it refreshed. */
export class Redraw {
  #revision = 0;
  #frame = 0;
  #isRefreshDue = false;
  #awaitsViews = false;

  constructor(private readonly needs: RedrawNeeds) {}

  /** Goes up after anything that may change a list. */
  get revision(): number {
    return this.#revision;
  }

  /** How many frames the editor has been open for. */
  get frame(): number {
    return this.#frame;
  }

  /** Returns what gives the result of `work`, which is done again only once the revision has gone up. */
  memoize<Result>(work: () => Result): () => Result {
    let known: { readonly revision: number; readonly result: Result } | undefined;
    return () => {
      if (known?.revision !== this.#revision) known = { revision: this.#revision, result: work() };
      return known.result;
    };
  }

  beginFrame(): void {
    this.#frame++;
    // The features have caught up with the last edit only now.
    if (this.#awaitsViews) this.#revision++;
    this.#awaitsViews = false;
  }

  /** Refreshes the overlay once the event at hand has been dealt with, and asks the game for a frame. */
  invalidate(): void {
    const { state, isDragging, refresh } = this.needs;
    this.#revision++;
    this.#awaitsViews = true;
    if (this.#isRefreshDue || !state.isOpen) return;
    this.#isRefreshDue = true;
    queueMicrotask(() => {
      // A drag is seen in the game, so the overlay can wait for the frame that shows it.
      if (state.isOpen && !isDragging()) refresh();
      this.#isRefreshDue = false;
      this.requestFrame();
    });
  }

  /** Asks a game that renders on demand for a frame. */
  requestFrame(): void {
    this.needs.gameEvents.emit('frame', undefined);
  }
}

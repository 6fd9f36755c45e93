import type { PlayState } from '../../runtime/editor-host';
import type { Preferences } from '../preferences';

export interface FoldNeeds {
  readonly preferences: Preferences;
  readonly state: PlayState;
}

/** Whether a panel is open. It is remembered apart for Play, which wants more of the game in view. */
export class Fold {
  constructor(
    private readonly needs: FoldNeeds,
    private readonly name: string,
    private readonly starts: { readonly isOpen: boolean; readonly isOpenInPlay: boolean },
  ) {}

  get isOpen(): boolean {
    const kept = this.needs.preferences.get(this.#key);
    return kept ? kept === 'open' : this.starts[this.needs.state.isPlaying ? 'isOpenInPlay' : 'isOpen'];
  }

  set isOpen(isOpen: boolean) {
    this.needs.preferences.set(this.#key, isOpen ? 'open' : 'folded');
  }

  get #key(): string {
    return `fold:${this.name}${this.needs.state.isPlaying ? ':play' : ''}`;
  }
}

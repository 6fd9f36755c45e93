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
    private readonly starts: {
      readonly isOpenInPlay: boolean;
      /** In a narrower window than this, in CSS pixels, it is folded until it is asked for. */
      readonly needsWidth?: number;
    },
  ) {}

  get isOpen(): boolean {
    const kept = this.needs.preferences.get(this.#key);
    const { isOpenInPlay, needsWidth = 0 } = this.starts;
    return kept ? kept === 'open' : innerWidth >= needsWidth && (isOpenInPlay || !this.needs.state.isPlaying);
  }

  set isOpen(isOpen: boolean) {
    this.needs.preferences.set(this.#key, isOpen ? 'open' : 'folded');
  }

  get #key(): string {
    return `fold:${this.name}${this.needs.state.isPlaying ? ':play' : ''}`;
  }
}

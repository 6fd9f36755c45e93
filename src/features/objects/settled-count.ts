/** For how many frames of play a count must hold still. */
const lullFrames = 30;

/** Follows a count that may change in every frame, but only at a pause or a lull. */
export class SettledCount {
  value = 0;
  #seen = 0;
  #stillFrames = 0;

  /** `seconds` is 0 while the game is paused. */
  follow(count: number, seconds: number): void {
    this.#stillFrames = count === this.#seen ? this.#stillFrames + 1 : 0;
    this.#seen = count;
    if (seconds === 0 || this.#stillFrames > lullFrames) this.value = count;
  }
}

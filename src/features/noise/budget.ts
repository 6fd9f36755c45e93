/** Shares a total among claimants, first come first served. One that didn't fit is called back when it would. */
export class Budget {
  readonly #granted = new Map<object, number>();
  readonly #waiting = new Map<object, { readonly amount: number; retry(): void }>();
  #spent = 0;

  constructor(private readonly total: number) {}

  /** Replaces the claimant's share, and says whether the new one fits. */
  claim(claimant: object, amount: number, retry: () => void): boolean {
    this.#forget(claimant);
    const fits = this.#spent + amount <= this.total;
    if (fits) {
      this.#granted.set(claimant, amount);
      this.#spent += amount;
    }
    this.#callBack();
    if (!fits) this.#waiting.set(claimant, { amount, retry });
    return fits;
  }

  release(claimant: object): void {
    this.#forget(claimant);
    this.#callBack();
  }

  #forget(claimant: object): void {
    this.#spent -= this.#granted.get(claimant) ?? 0;
    this.#granted.delete(claimant);
    this.#waiting.delete(claimant);
  }

  #callBack(): void {
    for (const [claimant, { amount, retry }] of this.#waiting) {
      if (this.#spent + amount <= this.total && this.#waiting.delete(claimant)) retry();
    }
  }
}

/** Small choices about the overlay itself, kept in this browser for every game. Losing them does no harm. */
export class Preferences {
  readonly #values = new Map<string, string | undefined>();

  get(name: string): string | undefined {
    // Some are asked for in every frame, and another tab's layout mustn't move this one's.
    if (!this.#values.has(name)) {
      this.#values.set(name, ifAllowed(() => localStorage.getItem(`midplay:${name}`)) ?? undefined);
    }
    return this.#values.get(name);
  }

  set(name: string, value: string | number): void {
    this.#values.set(name, String(value));
    ifAllowed(() => localStorage.setItem(`midplay:${name}`, String(value)));
  }
}

function ifAllowed<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

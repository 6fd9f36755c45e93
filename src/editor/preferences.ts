/** Small choices about the overlay itself, kept in this browser for every game. Losing them does no harm. */
export class Preferences {
  readonly #values = new Map<string, string>();

  get(name: string): string | undefined {
    return this.#values.get(name) ?? ifAllowed(() => localStorage.getItem(`midplay:${name}`) ?? undefined);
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

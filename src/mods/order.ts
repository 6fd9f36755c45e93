/** As much of a mod as its place depends on. */
interface Requiring {
  readonly id: string;
  readonly requires: readonly string[];
}

/** The mods in the order given, but with each held back until those that it requires. Any in a cycle come last. */
export function afterRequired<Mod>(mods: readonly Mod[], read: (mod: Mod) => Requiring): Mod[] {
  const waiting = new Map(mods.map((mod) => [read(mod).id, mod]));
  const ordered: Mod[] = [];

  function firstReady(): Mod | undefined {
    for (const mod of waiting.values()) if (!read(mod).requires.some((id) => waiting.has(id))) return mod;
    return undefined;
  }

  for (let mod = firstReady(); mod !== undefined; mod = firstReady()) {
    ordered.push(mod);
    waiting.delete(read(mod).id);
  }
  return [...ordered, ...waiting.values()];
}

/** The shortest chain of requirements that leads from a mod back to it, ending in its own id, if there is one. */
export function cycleFrom(id: string, requiresOf: (id: string) => readonly string[]): string[] | undefined {
  const chains = new Map<string, string[]>([[id, []]]);
  for (const [from, chain] of chains) {
    for (const required of requiresOf(from)) {
      if (required === id) return [...chain, id];
      if (!chains.has(required)) chains.set(required, [...chain, required]);
    }
  }
  return undefined;
}

import type { Kind } from '../../document/kind';
import { type Amounts, isResource, type Resource, resourceNames, resources } from './resources';

/** Who asks for a share. */
export interface Claimant {
  readonly kind: Kind;
  readonly id: string;
  readonly part?: string;
  /** What a message calls it. */
  readonly title: string;
  /** The id of the mod that added it, or made it cost what it does. */
  readonly mod?: string;
  onChange(): void;
}

/** One claim on the budget. */
export interface LedgerEntry {
  readonly claimant: Claimant;
  /** The largest part of a default limit that it first asked for. */
  readonly weight: number;
  cost: readonly Cost[];
  /** Undefined until it has been decided. */
  isGranted?: boolean;
  /** What there was too little of. */
  lacking?: Resource;
}

export interface Cost {
  readonly resource: Resource;
  readonly amount: number;
}

/** The amounts that count for a claimant. */
export function costOf(amounts: Amounts, isModded: boolean): Cost[] {
  const cost: Cost[] = [];
  for (const resource in amounts) {
    if (!isResource(resource)) throw new TypeError(`The budget has no "${resource}".`);
    const amount = amounts[resource];
    if (amount && (isModded || !resources[resource].isForMods)) cost.push({ resource, amount });
  }
  return cost;
}

class Totals {
  readonly #amounts = new Map<Resource, number>();
  #changed = new Set<Resource>();

  of(resource: Resource): number {
    return this.#amounts.get(resource) ?? 0;
  }

  add(cost: readonly Cost[], times = 1): void {
    for (const { resource, amount } of cost) this.#amounts.set(resource, this.of(resource) + amount * times);
    for (const { resource } of cost) this.#changed.add(resource);
  }

  /** Those that have been added to, even by 0, since the last call. */
  takeChanged(): Set<Resource> {
    const changed = this.#changed;
    this.#changed = new Set();
    return changed;
  }
}

const compareText = (a = '', b = '') => Number(a > b) - Number(a < b);

/** The game's own come first. Among what mods add the smallest do, so that one huge mod doesn't crowd out the rest. */
function byPriority(
  { claimant: a, weight: weightA }: LedgerEntry,
  { claimant: b, weight: weightB }: LedgerEntry,
): number {
  const isModded = a.mod !== undefined;
  return (
    Number(isModded) - Number(b.mod !== undefined) ||
    (isModded ? weightA - weightB : 0) ||
    compareText(a.kind.name, b.kind.name) ||
    compareText(a.id, b.id) ||
    compareText(a.part, b.part) ||
    weightA - weightB
  );
}

/**
 * Decides which claims are granted: in order of priority, each that still fits. So the outcome follows from the claims
 * alone, and not from when they were made. Unless it concerns something that is short, deciding costs only what has changed.
 */
export class Ledger {
  readonly entries = new Set<LedgerEntry>();
  /** In order of priority. */
  refused = new Set<LedgerEntry>();
  /** Goes up each time that the claims are decided. */
  version = 0;
  readonly #undecided = new Set<LedgerEntry>();
  readonly #wanted = new Totals();
  /** Those of which the claims together want more than there is. */
  #short = new Set<Resource>();
  #limits: Amounts = {};
  #isStale = false;

  get isStale(): boolean {
    return this.#isStale;
  }

  limitOf(resource: Resource): number {
    return this.#limits[resource] ?? resources[resource].limit;
  }

  /** What all the claims ask for, granted or not. */
  wantedOf(resource: Resource): number {
    return this.#wanted.of(resource);
  }

  /** What the granted claims take. */
  used(resource: Resource): number {
    const amountIn = ({ cost }: LedgerEntry) => cost.find((each) => each.resource === resource)?.amount ?? 0;
    return [...this.refused].reduce((left, entry) => left - amountIn(entry), this.#wanted.of(resource));
  }

  setLimits(limits: Amounts): void {
    this.#limits = limits;
    this.#wanted.add(resourceNames.map((resource) => ({ resource, amount: 0 })));
    this.#isStale = true;
  }

  add(claimant: Claimant, amounts: Amounts): LedgerEntry {
    const cost = this.#capped(amounts, claimant);
    const weight = cost.reduce((most, { resource, amount }) => Math.max(most, amount / resources[resource].limit), 0);
    const entry: LedgerEntry = { claimant, cost, weight };
    this.entries.add(entry);
    this.#undecided.add(entry);
    this.#wanted.add(cost);
    this.#isStale = true;
    return entry;
  }

  /** Only ever upwards: a claim that could shrink once granted might fit in one order of events and not in another. */
  raise(entry: LedgerEntry, amounts: Amounts): void {
    if (!this.entries.has(entry)) return;
    const most = new Map(entry.cost.map(({ resource, amount }) => [resource, amount]));
    for (const { resource, amount } of this.#capped(amounts, entry.claimant)) {
      most.set(resource, Math.max(amount, most.get(resource) ?? 0));
    }
    this.#wanted.add(entry.cost, -1);
    entry.cost = [...most].map(([resource, amount]) => ({ resource, amount }));
    this.#wanted.add(entry.cost);
    this.#isStale = true;
  }

  remove(entry: LedgerEntry): void {
    if (!this.entries.delete(entry)) return;
    this.#undecided.delete(entry);
    this.refused.delete(entry);
    this.#wanted.add(entry.cost, -1);
    entry.isGranted = false;
    this.#isStale = true;
  }

  /** Decides every claim. Returns those whose answer is new. */
  decide(): LedgerEntry[] {
    const wasShort = this.#short;
    this.#short = new Set(resourceNames.filter((name) => this.#wanted.of(name) > this.limitOf(name)));
    const isContested = [...this.#wanted.takeChanged()].some((name) => this.#short.has(name) || wasShort.has(name));
    const open = new Set(this.#undecided);
    const lacking = isContested ? this.#findLacking() : new Map<LedgerEntry, Resource>();
    if (isContested) {
      for (const entry of [...this.refused, ...lacking.keys()]) open.add(entry);
      this.refused = new Set(lacking.keys());
    }
    this.#undecided.clear();
    this.#isStale = false;
    this.version++;
    return [...open].filter((entry) => {
      const wasGranted = entry.isGranted;
      entry.lacking = lacking.get(entry);
      entry.isGranted = entry.lacking === undefined;
      return entry.isGranted !== wasGranted;
    });
  }

  /** The claims that don't fit, in order of priority, each with what it lacks. */
  #findLacking(): Map<LedgerEntry, Resource> {
    const lacking = new Map<LedgerEntry, Resource>();
    const short = this.#short;
    if (short.size === 0) return lacking;
    const competing = [...this.entries].filter(({ cost }) => cost.some(({ resource }) => short.has(resource)));
    const granted = new Totals();
    for (const entry of competing.sort(byPriority)) {
      const passed = entry.cost.find(({ resource, amount }) => granted.of(resource) + amount > this.limitOf(resource));
      if (passed) lacking.set(entry, passed.resource);
      else granted.add(entry.cost);
    }
    return lacking;
  }

  /** Totals are kept by adding and taking away, which is exact only for amounts that are neither huge nor too fine. */
  #capped(amounts: Amounts, { mod }: Claimant): Cost[] {
    return costOf(amounts, mod !== undefined).map(({ resource, amount }) => ({
      resource,
      amount: Math.ceil(Math.min(amount, 2 ** 36) * 1024) / 1024,
    }));
  }
}

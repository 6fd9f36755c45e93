import type { Path } from '../../document/json';
import type { Kind } from '../../document/kind';
import type { Document, Problem } from '../../document/types';
import { createLink, type Feature, type FeatureContext } from '../feature';
import { costOf, Ledger, type LedgerEntry } from './ledger';
import { createRecordClaims, type RecordClaims, type RecordClaimsOptions } from './record-claims';
import { type Amounts, describeLimit, isResource, type Resource, resourceNames } from './resources';
import type { Claim, ClaimOptions } from './types';

/** The level's one budget, as a feature sees it. The feature's claims end with it. */
export interface Budget {
  claim(options: ClaimOptions): Claim;
  /** For a feature that claims once for each record. Call `update` from its `watch`. */
  claimRecords<Value>(kind: Kind<Value>, options: NoInfer<RecordClaimsOptions<Value>>): RecordClaims;
  /** Decides the claims now. Otherwise that happens in the next `midplay.update`. */
  settle(): void;
  /** The limit that the game's own records would pass with this much more, if any. */
  whyNot(cost: Amounts): string | undefined;
  /** For extras that are shared out without claims, since they can be given up at any time. */
  limitOf(resource: keyof Amounts): number;
}

/** How the editor reads the budget. */
export const ledgerLink = /* @__PURE__ */ createLink<Ledger>();

/** One problem for each limit and mod, however many claims it refuses. */
function problemsOf(ledger: Ledger): Map<string, Problem> {
  const groups = new Map<string, { first: LedgerEntry; resource: Resource; others: number }>();
  for (const entry of ledger.refused) {
    const key = `${entry.lacking} ${entry.claimant.mod ?? ''}`;
    const group = groups.get(key);
    if (group) group.others++;
    else if (entry.lacking) groups.set(key, { first: entry, resource: entry.lacking, others: 0 });
  }
  return new Map(
    [...groups].map(([key, { first, resource, others }]) => {
      const { title, kind, id, mod } = first.claimant;
      const subject = others > 0 ? `${title} and ${others.toLocaleString('en')} more are` : `${title} is`;
      const message = `${subject} set aside: ${describeLimit(resource, ledger.limitOf(resource))}.`;
      return [key, { code: 'budget', message, kind: kind.name, ...(id && { id }), ...(mod !== undefined && { mod }) }];
    }),
  );
}

function startLedger(context: FeatureContext) {
  const ledger = new Ledger();
  let reported = new Map<string, Problem>();
  let isSettling = false;

  function settle(): void {
    // Claimants make and raise claims as they hear, and the loop below takes those in.
    if (isSettling || !ledger.isStale) return;
    isSettling = true;
    while (ledger.isStale) {
      for (const entry of ledger.decide()) if (ledger.entries.has(entry)) context.guard(entry.claimant.onChange);
    }
    isSettling = false;
    const problems = problemsOf(ledger);
    for (const key of new Set([...reported.keys(), ...problems.keys()])) context.report(key, problems.get(key));
    reported = problems;
  }

  context.onUpdate(settle);
  ledgerLink.share(context, ledger);
  const givenLimits: Amounts[] = [];
  return { ledger, settle, givenLimits };
}

const sharedLedger: Feature<ReturnType<typeof startLedger>> = { name: 'budget', start: startLedger };

class LedgerClaim implements Claim {
  readonly #ledger: Ledger;
  readonly #entry: LedgerEntry;
  readonly #held: Set<LedgerEntry>;
  readonly #findMod: () => string | undefined;

  constructor(ledger: Ledger, entry: LedgerEntry, held: Set<LedgerEntry>, findMod: () => string | undefined) {
    this.#ledger = ledger;
    this.#entry = entry;
    this.#held = held.add(entry);
    this.#findMod = findMod;
  }

  get isGranted(): boolean {
    return this.#entry.isGranted === true;
  }

  get refusal(): string | undefined {
    const { lacking } = this.#entry;
    return lacking && describeLimit(lacking, this.#ledger.limitOf(lacking));
  }

  get isModded(): boolean {
    return this.#entry.claimant.mod !== undefined;
  }

  get isCurrent(): boolean {
    return this.#findMod() === this.#entry.claimant.mod;
  }

  raise(cost: Amounts): void {
    this.#ledger.raise(this.#entry, cost);
  }

  release(): void {
    this.#held.delete(this.#entry);
    this.#ledger.remove(this.#entry);
  }
}

const wholeRecord: readonly Path[] = [[]];

/** The first mod that sets one of a record's paths. */
function modOf(document: Document, kind: Kind, id: string, paths: readonly Path[]): string | undefined {
  for (const path of paths) {
    const mod = document.origin(kind, id, path)?.mod;
    if (mod !== undefined) return mod;
  }
  return undefined;
}

/** Lets a feature draw from the budget that every feature shares. */
export function useBudget(context: FeatureContext): Budget {
  const { ledger, settle } = context.need(sharedLedger);
  const held = new Set<LedgerEntry>();
  context.onDispose(() => {
    for (const entry of held) ledger.remove(entry);
  });

  const { document } = context;
  function claim(options: ClaimOptions): Claim {
    const { kind, id, part, title, paths = wholeRecord, restsOn = [], cost, onChange = () => {} } = options;
    const findMod = () =>
      restsOn.reduce(
        (mod, other) => mod ?? modOf(document, other.kind, other.id, wholeRecord),
        modOf(document, kind, id, paths),
      );
    return new LedgerClaim(
      ledger,
      ledger.add({ kind, id, part, title, mod: findMod(), onChange }, cost),
      held,
      findMod,
    );
  }

  return {
    settle,
    claim,
    claimRecords: (kind, options) => createRecordClaims({ document, claim }, kind, options),
    limitOf: (resource) => ledger.limitOf(resource),
    whyNot(amounts) {
      const own = [...ledger.entries].filter(({ claimant }) => claimant.mod === undefined).flatMap(({ cost }) => cost);
      const totalOf = (name: Resource) =>
        own.reduce((sum, each) => sum + (each.resource === name ? each.amount : 0), 0);
      const passed = costOf(amounts, false).find(
        ({ resource, amount }) => totalOf(resource) + amount > ledger.limitOf(resource),
      );
      return passed && describeLimit(passed.resource, ledger.limitOf(passed.resource));
    },
  };
}

/** Changes limits of the budget: `midplay.use(budget({ instances: 3_000_000 }))`. Gives the limits that it was given. */
export function budget(limits: Amounts): Feature<Amounts> {
  for (const [name, limit] of Object.entries(limits)) {
    if (!isResource(name)) throw new TypeError(`The budget has no "${name}". It has ${resourceNames.join(', ')}.`);
    if (limit !== undefined && !(limit >= 0))
      throw new RangeError(`The budget’s ${name} is ${limit}; use a number from 0.`);
  }
  return {
    name: 'budget',
    start(context) {
      const { ledger, givenLimits } = context.need(sharedLedger);
      const given = { ...limits };
      const apply = () => ledger.setLimits(Object.assign({}, ...givenLimits));
      givenLimits.push(given);
      apply();
      context.onDispose(() => {
        givenLimits.splice(givenLimits.indexOf(given), 1);
        apply();
      });
      return given;
    },
  };
}

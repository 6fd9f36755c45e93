import { Feature, FeatureContext } from './index.js';
import { Frozen, Kind } from './index.js';
import { Amounts } from './shared/resources.js';
import { ClaimOptions, Claim } from './shared/types3.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

/** A claim for each record of a kind. */
interface RecordClaims {
    /** Claims again for records that have changed, and lets go of those that have gone. */
    update(ids: Iterable<string>): void;
    get(id: string): Claim | undefined;
}
interface RecordClaimsOptions<Value> extends Pick<ClaimOptions, 'paths'> {
    describe(record: Frozen<Value>): Pick<ClaimOptions, 'title' | 'cost' | 'restsOn'>;
    onChange(id: string): void;
}

/** The level's one budget, as a feature sees it. The feature's claims end with it. */
interface Budget {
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
/** Lets a feature draw from the budget that every feature shares. */
declare function useBudget(context: FeatureContext): Budget;
/** Changes limits of the budget: `midplay.use(budget({ instances: 3_000_000 }))`. Gives the limits that it was given. */
declare function budget(limits: Amounts): Feature<Amounts>;

export { Amounts, Claim, ClaimOptions, budget, useBudget };
export type { Budget, RecordClaims, RecordClaimsOptions };

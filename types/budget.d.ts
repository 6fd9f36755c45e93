import { Feature, FeatureContext } from './index.js';
import { Kind, Frozen } from './index.js';
import { Amounts } from './shared/resources.js';
import { Path } from './index.js';
import './shared/midplay-events.js';
import 'valibot';

/** What a record, or a part of one, would take from the budget. */
interface ClaimOptions {
    readonly kind: Kind;
    readonly id: string;
    readonly part?: string;
    /** What a message calls it: `Curve "Road"`. */
    readonly title: string;
    /** The fields that decide its cost: all, by default. If a mod has set one of them, it gives way to the game's own. */
    readonly paths?: readonly Path[];
    /** Other records that decide its cost, as a prefab does for what is placed of it. A mod that sets one counts too. */
    readonly restsOn?: readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** An estimate, made before the work. */
    readonly cost: Amounts;
    /** Called when it is first granted or refused, and whenever that changes. */
    onChange?(): void;
}
/** A share of the budget. One that is refused is listed among the problems, and is granted once there is room. */
interface Claim {
    /** False until the budget has settled. */
    readonly isGranted: boolean;
    /** The limit that it would pass, while it is refused: "a level may hold 64 planets". */
    readonly refusal: string | undefined;
    /** Whether it counts as a mod's. */
    readonly isModded: boolean;
    /** False once another mod, or none, sets the fields that decide its cost. Claim anew then. */
    readonly isCurrent: boolean;
    /** Says that the work came to more than its estimate. */
    raise(cost: Amounts): void;
    release(): void;
}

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
}
/** Lets a feature draw from the budget that every feature shares. */
declare function useBudget(context: FeatureContext): Budget;
/** Changes limits of the budget: `midplay.use(budget({ instances: 3_000_000 }))`. Gives the limits that it was given. */
declare function budget(limits: Amounts): Feature<Amounts>;

export { Amounts, budget, useBudget };
export type { Budget, Claim, ClaimOptions, RecordClaims, RecordClaimsOptions };

import { Path } from './json.js';
import { Kind } from './schema.js';
import { Amounts } from './resources.js';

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

export type { Claim, ClaimOptions };

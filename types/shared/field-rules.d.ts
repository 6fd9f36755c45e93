import { Json } from './json.js';
import { AnyOptions } from './field-options.js';

/** The sort of control that edits a field. */
type FieldType = 'number' | 'boolean' | 'text' | 'color' | 'vector' | 'button';

/** What a game has said of a field, which a stored value is held to. */
interface FieldRule {
    readonly type: FieldType;
    readonly options: AnyOptions;
    /** The game's own value, as a record would hold it. */
    readonly first: Json;
    /** The object that the field holds, if it holds one. */
    readonly held?: object;
    /** Its value now, if the game may change it. */
    read?(): Json;
}
/** The rule for a field with this value of the game's, unless no control edits such a value. */
declare function ruleFor(value: unknown, options: AnyOptions): FieldRule | undefined;
/** What a field takes of a stored value, if anything. `remedy` ends a sentence on why that isn't the value itself. */
declare function heldToRule(field: FieldRule, stored: Json, isModded: boolean): {
    value?: Json;
    remedy?: string;
};

export { heldToRule, ruleFor };
export type { FieldRule, FieldType };

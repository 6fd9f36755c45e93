import { EntitiesOptions, Cast, EntityType } from './shared/api.js';
export { Entity, EntityOf } from './shared/api.js';
import { AnyValues } from './shared/common-api.js';
export { AssetField, Behaviour, CheckedField, CheckedFields, CommonCast, CommonEntity, CommonEntityType, EntityField, FieldLabels, FieldValue, FieldValues, ListField, NumberField, OtherFields, PlainValue, PointField, ReferenceField, SingleField, SortOfField, SwitchField, TextField, VectorField } from './shared/common-api.js';
export { EntityRecord, Wire, entityKind } from './shared/kind4.js';
import { Feature } from './index.js';
import { AudioListener } from 'three';
import './shared/model.js';
import './shared/shapes.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/field-options.js';
import './shared/pose-fields.js';
import './shared/midplay-events.js';

/** Spawns the level's entities, each by the game's type for it, and carries events along their wires. */
declare function entities<const Types = AnyValues>(options: EntitiesOptions<Types>): Feature<Cast<Types>>;
/** Gives back a type that is declared apart from `entities`, so that its fields are typed there too. */
declare const entityType: <const Fields = unknown>(type: EntityType<Fields>) => EntityType<Fields>;

/** The fields of a ready-made light. */
interface LightFields {
    readonly color: {
        readonly default: string;
        readonly label: string;
    };
    readonly intensity: {
        readonly default: number;
        readonly min: number;
        readonly max: number;
    };
    readonly range: {
        readonly default: number;
        readonly radius: true;
        readonly min: number;
        readonly hint: string;
    };
    readonly on: {
        readonly default: boolean;
        readonly label: string;
    };
}
interface SpotLightFields extends LightFields {
    readonly angle: {
        readonly default: number;
        readonly min: number;
        readonly max: number;
        readonly hint: string;
    };
    readonly softness: {
        readonly default: number;
        readonly min: number;
        readonly max: number;
    };
}
/** A light that shines every way. Its actions are `on`, `off` and `toggle`. */
declare const pointLight: EntityType<LightFields>;
/** A cone of light, which points down until it is turned. Its actions are `on`, `off` and `toggle`. */
declare const spotLight: EntityType<SpotLightFields>;

interface SoundOptions {
    /** The game's own, which it keeps on its camera. */
    readonly listener: AudioListener;
    /** What a designer can choose from, by name. */
    readonly buffers?: Readonly<Record<string, AudioBuffer>>;
    /** What `use(assets())` returned, so that a designer can choose an imported sound too. */
    readonly library?: {
        find(type: 'sound', id: string): AudioBuffer | undefined;
    };
}
/** The fields of a ready-made sound. */
interface SoundFields {
    readonly sound: {
        readonly default: string;
        readonly options: readonly string[];
    };
    readonly imported: {
        readonly asset: 'sound';
        readonly hint: string;
    };
    readonly volume: {
        readonly default: number;
        readonly min: number;
        readonly max: number;
    };
    readonly range: {
        readonly default: number;
        readonly radius: true;
        readonly min: number;
        readonly hint: string;
    };
    readonly loop: {
        readonly default: boolean;
    };
    readonly playing: {
        readonly default: boolean;
        readonly label: string;
    };
}
/**
 * A type for sounds that come from a place, and are silent while the game is paused. Its actions are `play` and `stop`,
 * and its event is `ended`. The first of `buffers` is the default, so keep it first once levels use it.
 */
declare function positionalSound({ listener, buffers, library }: SoundOptions): EntityType<SoundFields>;

export { AnyValues, Cast, EntitiesOptions, EntityType, entities, entityType, pointLight, positionalSound, spotLight };
export type { LightFields, SoundFields, SoundOptions, SpotLightFields };

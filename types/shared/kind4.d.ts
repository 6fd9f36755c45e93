import { RecordOf, Kind, Vec3, KindOptions } from './schema.js';
import { Parent } from './pose-fields.js';

/** The things of a level that the game gives behaviour to. */
declare const entityKind: Kind<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    type: string;
    fields: Record<string, unknown>;
    wires: Record<string, {
        on: string;
        fromHud: boolean;
        fromScene?: string | undefined;
        target?: string | undefined;
        scene?: string | undefined;
        event?: string | undefined;
        action: string;
        delay: number;
        once: boolean;
    }>;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    type: string;
    fields?: Record<string, unknown> | undefined;
    wires?: Record<string, {
        on: string;
        fromHud?: boolean | undefined;
        fromScene?: string | undefined;
        target?: string | undefined;
        scene?: string | undefined;
        event?: string | undefined;
        action: string;
        delay?: number | undefined;
        once?: boolean | undefined;
    }> | undefined;
}> & Pick<KindOptions<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    type: string;
    fields: Record<string, unknown>;
    wires: Record<string, {
        on: string;
        fromHud: boolean;
        fromScene?: string | undefined;
        target?: string | undefined;
        scene?: string | undefined;
        event?: string | undefined;
        action: string;
        delay: number;
        once: boolean;
    }>;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    type: string;
    fields?: Record<string, unknown> | undefined;
    wires?: Record<string, {
        on: string;
        fromHud?: boolean | undefined;
        fromScene?: string | undefined;
        target?: string | undefined;
        scene?: string | undefined;
        event?: string | undefined;
        action: string;
        delay?: number | undefined;
        once?: boolean | undefined;
    }> | undefined;
}>, "schema">;
type EntityRecord = RecordOf<typeof entityKind>;
type Wire = EntityRecord['wires'][string];

export { entityKind };
export type { EntityRecord, Wire };

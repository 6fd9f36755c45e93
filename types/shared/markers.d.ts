import { Texture } from 'pixi.js';
import { RecordOf, Kind, KindOptions } from './kind2.js';

/** A screen or a layer of the HUD. Its elements name it in their `scene`. */
declare const hudSceneKind: Kind<{
    name: string;
    order: number;
    visible: boolean;
    modal: boolean;
    takesKeys: boolean;
    covers: boolean;
    back: {
        do: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    triggers: Record<string, {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
        effect: "hide" | "show";
        on: "event" | "value";
        event: string;
        seconds: number;
    }>;
    reference: [number, number];
    minScale: number;
    widestAspect: number;
}, {
    name?: string | undefined;
    order?: number | undefined;
    visible?: boolean | undefined;
    modal?: boolean | undefined;
    takesKeys?: boolean | undefined;
    covers?: boolean | undefined;
    back?: {
        do?: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    triggers?: Record<string, {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "hide" | "show" | undefined;
        on?: "event" | "value" | undefined;
        event?: string | undefined;
        seconds?: number | undefined;
    }> | undefined;
    reference?: [number, number] | undefined;
    minScale?: number | undefined;
    widestAspect?: number | undefined;
}> & Pick<KindOptions<{
    name: string;
    order: number;
    visible: boolean;
    modal: boolean;
    takesKeys: boolean;
    covers: boolean;
    back: {
        do: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    triggers: Record<string, {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
        effect: "hide" | "show";
        on: "event" | "value";
        event: string;
        seconds: number;
    }>;
    reference: [number, number];
    minScale: number;
    widestAspect: number;
}, {
    name?: string | undefined;
    order?: number | undefined;
    visible?: boolean | undefined;
    modal?: boolean | undefined;
    takesKeys?: boolean | undefined;
    covers?: boolean | undefined;
    back?: {
        do?: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    triggers?: Record<string, {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "hide" | "show" | undefined;
        on?: "event" | "value" | undefined;
        event?: string | undefined;
        seconds?: number | undefined;
    }> | undefined;
    reference?: [number, number] | undefined;
    minScale?: number | undefined;
    widestAspect?: number | undefined;
}>, "schema">;
/** One thing on a scene. Every type has every field, and ignores those that aren't its own. */
declare const hudElementKind: Kind<{
    name: string;
    scene: string;
    parent?: string | undefined;
    order: number;
    type: "bar" | "button" | "checkbox" | "group" | "image" | "minimap" | "panel" | "slider" | "slot" | "text";
    anchor: "bottom" | "bottom-left" | "bottom-right" | "center" | "left" | "right" | "top" | "top-left" | "top-right";
    stretch: "both" | "none" | "screen" | "x" | "y";
    keepShape: boolean;
    offset: [number, number];
    farOffset: [number, number];
    size: [number, number];
    flow: "column" | "free" | "row";
    hugs: boolean;
    justify: "center" | "end" | "start";
    gap: number;
    padding: number;
    visible: boolean;
    triggers: Record<string, {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
        effect: "hide" | "show";
        on: "event" | "value";
        event: string;
        seconds: number;
    }>;
    opacity: number;
    tint: string;
    texture?: string | undefined;
    slice?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius: number;
    text: string;
    font: {
        family?: string | undefined;
        size: number;
        bold: boolean;
        color: string;
        outline: number;
        outlineColor: string;
        align: "auto" | "center" | "left" | "right";
        verticalAlign: "bottom" | "middle" | "top";
        wrap: boolean;
    };
    actions: {
        do: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    disabled: boolean;
    enabledWhen?: {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
    } | undefined;
    hoverLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    pressedLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    disabledLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    value?: string | undefined;
    min: number;
    max: number;
    step: number;
    direction: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up";
    smoothing: number;
    track: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    slot?: string | undefined;
    map: {
        bounds: [number, number, number, number];
        follow: boolean;
        turn: boolean;
        round: boolean;
        zoom: number;
        plan: "all" | "none" | "visited";
        planColor: string;
        markers: Record<string, {
            order: number;
            icon?: string | undefined;
            shape: "arrow" | "diamond" | "dot" | "square";
            size: number;
            color: string;
            heading: boolean;
            stick: boolean;
        }>;
    };
}, {
    name?: string | undefined;
    scene: string;
    parent?: string | undefined;
    order?: number | undefined;
    type?: "bar" | "button" | "checkbox" | "group" | "image" | "minimap" | "panel" | "slider" | "slot" | "text" | undefined;
    anchor?: "bottom" | "bottom-left" | "bottom-right" | "center" | "left" | "right" | "top" | "top-left" | "top-right" | undefined;
    stretch?: "both" | "none" | "screen" | "x" | "y" | undefined;
    keepShape?: boolean | undefined;
    offset?: [number, number] | undefined;
    farOffset?: [number, number] | undefined;
    size?: [number, number] | undefined;
    flow?: "column" | "free" | "row" | undefined;
    hugs?: boolean | undefined;
    justify?: "center" | "end" | "start" | undefined;
    gap?: number | undefined;
    padding?: number | undefined;
    visible?: boolean | undefined;
    triggers?: Record<string, {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "hide" | "show" | undefined;
        on?: "event" | "value" | undefined;
        event?: string | undefined;
        seconds?: number | undefined;
    }> | undefined;
    opacity?: number | undefined;
    tint?: string | undefined;
    texture?: string | undefined;
    slice?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius?: number | undefined;
    text?: string | undefined;
    font?: {
        family?: string | undefined;
        size?: number | undefined;
        bold?: boolean | undefined;
        color?: string | undefined;
        outline?: number | undefined;
        outlineColor?: string | undefined;
        align?: "auto" | "center" | "left" | "right" | undefined;
        verticalAlign?: "bottom" | "middle" | "top" | undefined;
        wrap?: boolean | undefined;
    } | undefined;
    actions?: {
        do?: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    disabled?: boolean | undefined;
    enabledWhen?: {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
    } | undefined;
    hoverLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    pressedLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    disabledLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    value?: string | undefined;
    min?: number | undefined;
    max?: number | undefined;
    step?: number | undefined;
    direction?: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up" | undefined;
    smoothing?: number | undefined;
    track?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    slot?: string | undefined;
    map?: {
        bounds?: [number, number, number, number] | undefined;
        follow?: boolean | undefined;
        turn?: boolean | undefined;
        round?: boolean | undefined;
        zoom?: number | undefined;
        plan?: "all" | "none" | "visited" | undefined;
        planColor?: string | undefined;
        markers?: Record<string, {
            order?: number | undefined;
            icon?: string | undefined;
            shape?: "arrow" | "diamond" | "dot" | "square" | undefined;
            size?: number | undefined;
            color?: string | undefined;
            heading?: boolean | undefined;
            stick?: boolean | undefined;
        }> | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    name: string;
    scene: string;
    parent?: string | undefined;
    order: number;
    type: "bar" | "button" | "checkbox" | "group" | "image" | "minimap" | "panel" | "slider" | "slot" | "text";
    anchor: "bottom" | "bottom-left" | "bottom-right" | "center" | "left" | "right" | "top" | "top-left" | "top-right";
    stretch: "both" | "none" | "screen" | "x" | "y";
    keepShape: boolean;
    offset: [number, number];
    farOffset: [number, number];
    size: [number, number];
    flow: "column" | "free" | "row";
    hugs: boolean;
    justify: "center" | "end" | "start";
    gap: number;
    padding: number;
    visible: boolean;
    triggers: Record<string, {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
        effect: "hide" | "show";
        on: "event" | "value";
        event: string;
        seconds: number;
    }>;
    opacity: number;
    tint: string;
    texture?: string | undefined;
    slice?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius: number;
    text: string;
    font: {
        family?: string | undefined;
        size: number;
        bold: boolean;
        color: string;
        outline: number;
        outlineColor: string;
        align: "auto" | "center" | "left" | "right";
        verticalAlign: "bottom" | "middle" | "top";
        wrap: boolean;
    };
    actions: {
        do: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    disabled: boolean;
    enabledWhen?: {
        value: string;
        is: "!=" | "<" | "<=" | "=" | ">" | ">=";
        than: string | number | boolean;
    } | undefined;
    hoverLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    pressedLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    disabledLook: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    value?: string | undefined;
    min: number;
    max: number;
    step: number;
    direction: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up";
    smoothing: number;
    track: {
        texture?: string | undefined;
        color?: string | undefined;
    };
    slot?: string | undefined;
    map: {
        bounds: [number, number, number, number];
        follow: boolean;
        turn: boolean;
        round: boolean;
        zoom: number;
        plan: "all" | "none" | "visited";
        planColor: string;
        markers: Record<string, {
            order: number;
            icon?: string | undefined;
            shape: "arrow" | "diamond" | "dot" | "square";
            size: number;
            color: string;
            heading: boolean;
            stick: boolean;
        }>;
    };
}, {
    name?: string | undefined;
    scene: string;
    parent?: string | undefined;
    order?: number | undefined;
    type?: "bar" | "button" | "checkbox" | "group" | "image" | "minimap" | "panel" | "slider" | "slot" | "text" | undefined;
    anchor?: "bottom" | "bottom-left" | "bottom-right" | "center" | "left" | "right" | "top" | "top-left" | "top-right" | undefined;
    stretch?: "both" | "none" | "screen" | "x" | "y" | undefined;
    keepShape?: boolean | undefined;
    offset?: [number, number] | undefined;
    farOffset?: [number, number] | undefined;
    size?: [number, number] | undefined;
    flow?: "column" | "free" | "row" | undefined;
    hugs?: boolean | undefined;
    justify?: "center" | "end" | "start" | undefined;
    gap?: number | undefined;
    padding?: number | undefined;
    visible?: boolean | undefined;
    triggers?: Record<string, {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "hide" | "show" | undefined;
        on?: "event" | "value" | undefined;
        event?: string | undefined;
        seconds?: number | undefined;
    }> | undefined;
    opacity?: number | undefined;
    tint?: string | undefined;
    texture?: string | undefined;
    slice?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius?: number | undefined;
    text?: string | undefined;
    font?: {
        family?: string | undefined;
        size?: number | undefined;
        bold?: boolean | undefined;
        color?: string | undefined;
        outline?: number | undefined;
        outlineColor?: string | undefined;
        align?: "auto" | "center" | "left" | "right" | undefined;
        verticalAlign?: "bottom" | "middle" | "top" | undefined;
        wrap?: boolean | undefined;
    } | undefined;
    actions?: {
        do?: "emit" | "hide" | "pop" | "push" | "replace" | "show" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    disabled?: boolean | undefined;
    enabledWhen?: {
        value?: string | undefined;
        is?: "!=" | "<" | "<=" | "=" | ">" | ">=" | undefined;
        than?: string | number | boolean | undefined;
    } | undefined;
    hoverLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    pressedLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    disabledLook?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    value?: string | undefined;
    min?: number | undefined;
    max?: number | undefined;
    step?: number | undefined;
    direction?: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up" | undefined;
    smoothing?: number | undefined;
    track?: {
        texture?: string | undefined;
        color?: string | undefined;
    } | undefined;
    slot?: string | undefined;
    map?: {
        bounds?: [number, number, number, number] | undefined;
        follow?: boolean | undefined;
        turn?: boolean | undefined;
        round?: boolean | undefined;
        zoom?: number | undefined;
        plan?: "all" | "none" | "visited" | undefined;
        planColor?: string | undefined;
        markers?: Record<string, {
            order?: number | undefined;
            icon?: string | undefined;
            shape?: "arrow" | "diamond" | "dot" | "square" | undefined;
            size?: number | undefined;
            color?: string | undefined;
            heading?: boolean | undefined;
            stick?: boolean | undefined;
        }> | undefined;
    } | undefined;
}>, "schema">;
type HudScene = RecordOf<typeof hudSceneKind>;
type HudElement = RecordOf<typeof hudElementKind>;
type MapBounds = HudElement['map']['bounds'];

/** A place in the world. North is −z; a 2D game gives its y as z. Write to it as often as you like. */
interface MapPoint {
    x: number;
    z: number;
    /** Radians clockwise from north. */
    heading?: number;
}
interface Marker extends MapPoint {
    heading: number;
    remove(): void;
}
/** One room of a floor plan. Points are x and z in turn. */
interface MapRoom {
    /** Polygons, which together are its floor. */
    readonly floors: readonly (readonly number[])[];
    /** Lines along its walls, and those across its doors, which leave gaps in them. */
    readonly walls: readonly (readonly number[])[];
    readonly doors: readonly (readonly number[])[];
    /** A minimap that reveals rooms draws a `glimpsed` one faintly, and an `unseen` one not at all. */
    readonly state: 'current' | 'visited' | 'glimpsed' | 'unseen';
    readonly isOnOtherStorey?: boolean;
}
/** What every minimap element shows. */
interface Minimap {
    /** What a minimap follows and turns with: a marker, or any live object with `x` and `z`. */
    target: MapPoint | undefined;
    /** A picture of the world from above, and the bounds that it covers. An element's own texture comes first. */
    background: {
        readonly texture: Texture;
        readonly bounds: MapBounds;
    } | undefined;
    /** A floor plan, such as the `plan` of `rooms`. It is drawn again whenever its `rooms` is another array. */
    plan?: {
        readonly rooms: readonly MapRoom[];
    } | undefined;
    /** Adds a marker. A kind that a minimap doesn't define is drawn as a white dot. */
    add(kind: string, at?: MapPoint): Marker;
}

export { hudElementKind, hudSceneKind };
export type { HudElement, HudScene, MapBounds, MapPoint, MapRoom, Marker, Minimap };

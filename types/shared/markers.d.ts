import { Texture } from 'pixi.js';
import { RecordOf, Kind, KindOptions } from './kind.js';

/** A screen or a layer of the HUD. Its elements name it in their `scene`. */
declare const hudSceneKind: Kind<{
    name: string;
    order: number;
    visible: boolean;
    modal: boolean;
    takesKeys: boolean;
    covers: boolean;
    back: {
        do: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    triggers: Record<string, {
        event: string;
        seconds: number;
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
        than: string | number | boolean;
        effect: "show" | "hide";
        on: "event" | "value";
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
        do?: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    triggers?: Record<string, {
        event?: string | undefined;
        seconds?: number | undefined;
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "show" | "hide" | undefined;
        on?: "event" | "value" | undefined;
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
        do: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    triggers: Record<string, {
        event: string;
        seconds: number;
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
        than: string | number | boolean;
        effect: "show" | "hide";
        on: "event" | "value";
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
        do?: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    triggers?: Record<string, {
        event?: string | undefined;
        seconds?: number | undefined;
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "show" | "hide" | undefined;
        on?: "event" | "value" | undefined;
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
    type: "image" | "panel" | "text" | "button" | "bar" | "slider" | "checkbox" | "group" | "minimap" | "slot";
    anchor: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right";
    stretch: "none" | "both" | "x" | "y" | "screen";
    keepShape: boolean;
    offset: [number, number];
    farOffset: [number, number];
    size: [number, number];
    flow: "free" | "row" | "column";
    hugs: boolean;
    justify: "center" | "start" | "end";
    gap: number;
    padding: number;
    visible: boolean;
    triggers: Record<string, {
        event: string;
        seconds: number;
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
        than: string | number | boolean;
        effect: "show" | "hide";
        on: "event" | "value";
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
        align: "auto" | "left" | "center" | "right";
        verticalAlign: "top" | "bottom" | "middle";
        wrap: boolean;
    };
    actions: {
        do: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    disabled: boolean;
    enabledWhen?: {
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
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
    direction: "left" | "right" | "down" | "up" | "clockwise" | "counterclockwise";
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
        markers: Record<string, {
            order: number;
            icon?: string | undefined;
            shape: "dot" | "arrow" | "square" | "diamond";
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
    type?: "image" | "panel" | "text" | "button" | "bar" | "slider" | "checkbox" | "group" | "minimap" | "slot" | undefined;
    anchor?: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right" | undefined;
    stretch?: "none" | "both" | "x" | "y" | "screen" | undefined;
    keepShape?: boolean | undefined;
    offset?: [number, number] | undefined;
    farOffset?: [number, number] | undefined;
    size?: [number, number] | undefined;
    flow?: "free" | "row" | "column" | undefined;
    hugs?: boolean | undefined;
    justify?: "center" | "start" | "end" | undefined;
    gap?: number | undefined;
    padding?: number | undefined;
    visible?: boolean | undefined;
    triggers?: Record<string, {
        event?: string | undefined;
        seconds?: number | undefined;
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "show" | "hide" | undefined;
        on?: "event" | "value" | undefined;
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
        align?: "auto" | "left" | "center" | "right" | undefined;
        verticalAlign?: "top" | "bottom" | "middle" | undefined;
        wrap?: boolean | undefined;
    } | undefined;
    actions?: {
        do?: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    disabled?: boolean | undefined;
    enabledWhen?: {
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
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
    direction?: "left" | "right" | "down" | "up" | "clockwise" | "counterclockwise" | undefined;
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
        markers?: Record<string, {
            order?: number | undefined;
            icon?: string | undefined;
            shape?: "dot" | "arrow" | "square" | "diamond" | undefined;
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
    type: "image" | "panel" | "text" | "button" | "bar" | "slider" | "checkbox" | "group" | "minimap" | "slot";
    anchor: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right";
    stretch: "none" | "both" | "x" | "y" | "screen";
    keepShape: boolean;
    offset: [number, number];
    farOffset: [number, number];
    size: [number, number];
    flow: "free" | "row" | "column";
    hugs: boolean;
    justify: "center" | "start" | "end";
    gap: number;
    padding: number;
    visible: boolean;
    triggers: Record<string, {
        event: string;
        seconds: number;
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
        than: string | number | boolean;
        effect: "show" | "hide";
        on: "event" | "value";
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
        align: "auto" | "left" | "center" | "right";
        verticalAlign: "top" | "bottom" | "middle";
        wrap: boolean;
    };
    actions: {
        do: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle";
        event: string;
        scene?: string | undefined;
        element?: string | undefined;
    }[];
    disabled: boolean;
    enabledWhen?: {
        value: string;
        is: "<" | "<=" | "=" | "!=" | ">=" | ">";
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
    direction: "left" | "right" | "down" | "up" | "clockwise" | "counterclockwise";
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
        markers: Record<string, {
            order: number;
            icon?: string | undefined;
            shape: "dot" | "arrow" | "square" | "diamond";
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
    type?: "image" | "panel" | "text" | "button" | "bar" | "slider" | "checkbox" | "group" | "minimap" | "slot" | undefined;
    anchor?: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right" | undefined;
    stretch?: "none" | "both" | "x" | "y" | "screen" | undefined;
    keepShape?: boolean | undefined;
    offset?: [number, number] | undefined;
    farOffset?: [number, number] | undefined;
    size?: [number, number] | undefined;
    flow?: "free" | "row" | "column" | undefined;
    hugs?: boolean | undefined;
    justify?: "center" | "start" | "end" | undefined;
    gap?: number | undefined;
    padding?: number | undefined;
    visible?: boolean | undefined;
    triggers?: Record<string, {
        event?: string | undefined;
        seconds?: number | undefined;
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
        than?: string | number | boolean | undefined;
        effect?: "show" | "hide" | undefined;
        on?: "event" | "value" | undefined;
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
        align?: "auto" | "left" | "center" | "right" | undefined;
        verticalAlign?: "top" | "bottom" | "middle" | undefined;
        wrap?: boolean | undefined;
    } | undefined;
    actions?: {
        do?: "emit" | "push" | "pop" | "replace" | "show" | "hide" | "toggle" | undefined;
        event?: string | undefined;
        scene?: string | undefined;
        element?: string | undefined;
    }[] | undefined;
    disabled?: boolean | undefined;
    enabledWhen?: {
        value?: string | undefined;
        is?: "<" | "<=" | "=" | "!=" | ">=" | ">" | undefined;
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
    direction?: "left" | "right" | "down" | "up" | "clockwise" | "counterclockwise" | undefined;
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
        markers?: Record<string, {
            order?: number | undefined;
            icon?: string | undefined;
            shape?: "dot" | "arrow" | "square" | "diamond" | undefined;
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
/** What every minimap element shows. */
interface Minimap {
    /** What a minimap follows and turns with: a marker, or any live object with `x` and `z`. */
    target: MapPoint | undefined;
    /** A picture of the world from above, and the bounds that it covers. An element's own texture comes first. */
    background: {
        readonly texture: Texture;
        readonly bounds: MapBounds;
    } | undefined;
    /** Adds a marker. A kind that a minimap doesn't define is drawn as a white dot. */
    add(kind: string, at?: MapPoint): Marker;
}

export { hudElementKind, hudSceneKind };
export type { HudElement, HudScene, MapBounds, MapPoint, Marker, Minimap };

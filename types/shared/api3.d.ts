import { Container, Texture, Renderer } from 'pixi.js';
import { RecordOf, Kind, KindOptions } from './schema.js';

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
    transition: {
        effect: "fade" | "none" | "scale" | "slide";
        from: "bottom" | "left" | "right" | "top";
        seconds: number;
        delay: number;
        easing: [number, number, number, number];
    };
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
    transition?: {
        effect?: "fade" | "none" | "scale" | "slide" | undefined;
        from?: "bottom" | "left" | "right" | "top" | undefined;
        seconds?: number | undefined;
        delay?: number | undefined;
        easing?: [number, number, number, number] | undefined;
    } | undefined;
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
    transition: {
        effect: "fade" | "none" | "scale" | "slide";
        from: "bottom" | "left" | "right" | "top";
        seconds: number;
        delay: number;
        easing: [number, number, number, number];
    };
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
    transition?: {
        effect?: "fade" | "none" | "scale" | "slide" | undefined;
        from?: "bottom" | "left" | "right" | "top" | undefined;
        seconds?: number | undefined;
        delay?: number | undefined;
        easing?: [number, number, number, number] | undefined;
    } | undefined;
    reference?: [number, number] | undefined;
    minScale?: number | undefined;
    widestAspect?: number | undefined;
}>, "schema">;
/** One thing on a scene. Every type has every field, and ignores those that aren't its own. */
declare const hudElementKind: Kind<{
    texture?: string | undefined;
    slice?: number | undefined;
    borders?: [number, number, number, number] | undefined;
    borderScale: number;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius: number;
    hoverLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    pressedLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    focusLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    disabledLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    track: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    name: string;
    scene: string;
    parent?: string | undefined;
    order: number;
    type: "bar" | "button" | "checkbox" | "group" | "image" | "input" | "list" | "minimap" | "panel" | "radio" | "scroll" | "select" | "slider" | "slot" | "text";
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
    lanes: number;
    rotation: number;
    scale: number;
    follow: {
        point: string;
        stick: boolean;
        margin: number;
        turn: boolean;
    };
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
    transition: {
        effect: "fade" | "none" | "scale" | "slide";
        from: "bottom" | "left" | "right" | "top";
        seconds: number;
        delay: number;
        easing: [number, number, number, number];
    };
    textureValue?: string | undefined;
    styles: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
        panel?: string | undefined;
        font?: string | undefined;
        tint?: string | undefined;
    };
    text: string;
    translates: boolean;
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
        shrink: boolean;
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
    value?: string | undefined;
    min: number;
    max: number;
    step: number;
    direction: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up";
    smoothing: number;
    options: string[];
    optionsValue?: string | undefined;
    maxLength: number;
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
    texture?: string | undefined;
    slice?: number | undefined;
    borders?: [number, number, number, number] | undefined;
    borderScale?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius?: number | undefined;
    hoverLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    pressedLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    focusLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    disabledLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    track?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    name?: string | undefined;
    scene: string;
    parent?: string | undefined;
    order?: number | undefined;
    type?: "bar" | "button" | "checkbox" | "group" | "image" | "input" | "list" | "minimap" | "panel" | "radio" | "scroll" | "select" | "slider" | "slot" | "text" | undefined;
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
    lanes?: number | undefined;
    rotation?: number | undefined;
    scale?: number | undefined;
    follow?: {
        point?: string | undefined;
        stick?: boolean | undefined;
        margin?: number | undefined;
        turn?: boolean | undefined;
    } | undefined;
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
    transition?: {
        effect?: "fade" | "none" | "scale" | "slide" | undefined;
        from?: "bottom" | "left" | "right" | "top" | undefined;
        seconds?: number | undefined;
        delay?: number | undefined;
        easing?: [number, number, number, number] | undefined;
    } | undefined;
    textureValue?: string | undefined;
    styles?: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
        panel?: string | undefined;
        font?: string | undefined;
        tint?: string | undefined;
    } | undefined;
    text?: string | undefined;
    translates?: boolean | undefined;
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
        shrink?: boolean | undefined;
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
    value?: string | undefined;
    min?: number | undefined;
    max?: number | undefined;
    step?: number | undefined;
    direction?: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up" | undefined;
    smoothing?: number | undefined;
    options?: string[] | undefined;
    optionsValue?: string | undefined;
    maxLength?: number | undefined;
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
    texture?: string | undefined;
    slice?: number | undefined;
    borders?: [number, number, number, number] | undefined;
    borderScale: number;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius: number;
    hoverLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    pressedLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    focusLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    disabledLook: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    track: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    };
    name: string;
    scene: string;
    parent?: string | undefined;
    order: number;
    type: "bar" | "button" | "checkbox" | "group" | "image" | "input" | "list" | "minimap" | "panel" | "radio" | "scroll" | "select" | "slider" | "slot" | "text";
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
    lanes: number;
    rotation: number;
    scale: number;
    follow: {
        point: string;
        stick: boolean;
        margin: number;
        turn: boolean;
    };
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
    transition: {
        effect: "fade" | "none" | "scale" | "slide";
        from: "bottom" | "left" | "right" | "top";
        seconds: number;
        delay: number;
        easing: [number, number, number, number];
    };
    textureValue?: string | undefined;
    styles: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
        panel?: string | undefined;
        font?: string | undefined;
        tint?: string | undefined;
    };
    text: string;
    translates: boolean;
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
        shrink: boolean;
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
    value?: string | undefined;
    min: number;
    max: number;
    step: number;
    direction: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up";
    smoothing: number;
    options: string[];
    optionsValue?: string | undefined;
    maxLength: number;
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
    texture?: string | undefined;
    slice?: number | undefined;
    borders?: [number, number, number, number] | undefined;
    borderScale?: number | undefined;
    color?: string | undefined;
    borderColor?: string | undefined;
    radius?: number | undefined;
    hoverLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    pressedLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    focusLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    disabledLook?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    track?: {
        texture?: string | undefined;
        color?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
    name?: string | undefined;
    scene: string;
    parent?: string | undefined;
    order?: number | undefined;
    type?: "bar" | "button" | "checkbox" | "group" | "image" | "input" | "list" | "minimap" | "panel" | "radio" | "scroll" | "select" | "slider" | "slot" | "text" | undefined;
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
    lanes?: number | undefined;
    rotation?: number | undefined;
    scale?: number | undefined;
    follow?: {
        point?: string | undefined;
        stick?: boolean | undefined;
        margin?: number | undefined;
        turn?: boolean | undefined;
    } | undefined;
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
    transition?: {
        effect?: "fade" | "none" | "scale" | "slide" | undefined;
        from?: "bottom" | "left" | "right" | "top" | undefined;
        seconds?: number | undefined;
        delay?: number | undefined;
        easing?: [number, number, number, number] | undefined;
    } | undefined;
    textureValue?: string | undefined;
    styles?: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
        panel?: string | undefined;
        font?: string | undefined;
        tint?: string | undefined;
    } | undefined;
    text?: string | undefined;
    translates?: boolean | undefined;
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
        shrink?: boolean | undefined;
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
    value?: string | undefined;
    min?: number | undefined;
    max?: number | undefined;
    step?: number | undefined;
    direction?: "clockwise" | "counterclockwise" | "down" | "left" | "right" | "up" | undefined;
    smoothing?: number | undefined;
    options?: string[] | undefined;
    optionsValue?: string | undefined;
    maxLength?: number | undefined;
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

/** CSS pixels, y down. */
interface Rect {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
}
/** What a notch or a home bar takes from each edge, in CSS pixels. */
type Insets = {
    readonly [Edge in 'left' | 'top' | 'right' | 'bottom']?: number;
};
interface HudScreen {
    readonly width: number;
    readonly height: number;
    readonly insets?: Insets;
    /** The player's own scale, for elements that keep their shape. */
    readonly scale?: number;
}

/** A container of the game's own. It is scaled to fit its slot, unless it has `resize` and lays itself out. */
type HudSlot = Container & {
    resize?(width: number, height: number): void;
};

type HudValue = number | string | boolean;

type HudItem = HudValue | object;
type HudList = readonly HudItem[];
/** The row of a list that a control stands in. */
interface HudRow {
    /** The name of the value that the list is bound to, or "" if it shows items of its own. */
    readonly list: string;
    /** From 0. */
    readonly index: number;
    readonly item: HudItem;
}

/** The game's own function from a text as it was typed to the player's language. With undefined, the text stays. */
type Translate = (text: string) => string | undefined;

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

/** Where something is on the HUD's screen, in CSS pixels. */
interface ScreenPoint {
    readonly x: number;
    readonly y: number;
    /** Behind the camera. `x` and `y` then say only which way from the middle of the screen to turn. */
    readonly isBehind?: boolean;
}
/** Says where something of the game's is on the screen, unless it is nowhere. */
type Project = (target: object) => ScreenPoint | undefined;

interface HudOptions {
    /** The HUD is added to it, last. It should have no transform of its own. */
    readonly stage: Container;
    /** Keeps the HUD above whatever the game adds to the stage later, such as its next screen. */
    readonly onTop?: boolean;
    readonly renderer: Renderer;
    /** By name or path. A spritesheet's `textures` will do. */
    readonly textures?: Readonly<Record<string, Texture>>;
    /** CSS font families, by name. The one named "default" is used where an element names none. */
    readonly fonts?: Readonly<Record<string, string>>;
    readonly slots?: Readonly<Record<string, HudSlot>>;
    /** The values that the editor offers, as they are at first. */
    readonly values?: Readonly<Record<string, HudValue | HudList>>;
    /** The events that the editor offers, besides those that the game listens for. */
    readonly events?: readonly string[];
    /** Gives each text in the player's language. Values are put in afterwards, so a translation may move a `{name}`. */
    readonly translate?: Translate;
    /** Says where a point that an element follows is. By default, a container is where it is drawn. */
    readonly project?: Project;
}
/**
 * The running HUD. A scene or an element is given by its id, which outlasts renaming, or by its name. One that isn't
 * there is listed among the problems. Changes show at the next `midplay.update`.
 */
interface Hud {
    readonly minimap: Minimap;
    /** The ids of the pushed scenes, with the top one last. */
    readonly stack: readonly string[];
    /** Whether a modal scene shows. Most games stand still meanwhile. */
    readonly isModal: boolean;
    /** The player's own scale, from 0.25 to 4. */
    scale: number;
    /** Insets to use in place of the device's safe area. */
    insets: Insets | undefined;
    /** Whether transitions, easing and momentum are left out. With undefined, the device's setting decides. */
    reducedMotion: boolean | undefined;
    /** Set it again when the language changes, even to the same function. */
    translate: Translate | undefined;
    /**
     * Hands over values. Those that haven't changed cost nothing, so call it every frame. A list is kept and not copied,
     * so what the game does to it later shows too. As a value, it is its length.
     */
    set(values: Readonly<Record<string, HudValue | HudList>>): void;
    get(name: string): HudValue | undefined;
    /** Tells the HUD's triggers, and wires that start at the HUD, of something that happened in the game. */
    emit(event: string): void;
    /** Hears an event that a control or a wire emits, with the row if it was a list's. Returns what stops listening. */
    on(event: string, listener: (row: HudRow | undefined) => void): () => void;
    on(event: string, listener: () => void): () => void;
    /**
     * Hears the player change a value with a control. Returns what stops listening. A field of a list's item, such as
     * `item.isOn`, is the listener's to write.
     */
    onChange(name: string, listener: (value: HudValue, row: HudRow | undefined) => void): () => void;
    onChange(name: string, listener: (value: HudValue) => void): () => void;
    /** Names something of the game's for elements to follow, wherever it moves. Returns what takes the name away. */
    addPoint(name: string, target: object): () => void;
    /** Shows a scene on top of the stack. One that is on it already moves up. */
    push(scene: string): void;
    pop(): void;
    replace(scene: string): void;
    show(sceneOrElement: string): void;
    hide(sceneOrElement: string): void;
    isShown(sceneOrElement: string): boolean;
    /** The upright box round an element, while it shows. For one in a list, it is in the first row in view. */
    rectOf(element: string): Rect | undefined;
    /** Lends more textures, or replaces some, as when a level's atlas has loaded. */
    addTextures(textures: Readonly<Record<string, Texture>>): void;
}

export { hudElementKind, hudSceneKind };
export type { Hud, HudElement, HudItem, HudList, HudOptions, HudRow, HudScene, HudScreen, HudSlot, HudValue, Insets, MapBounds, MapPoint, MapRoom, Marker, Minimap, Project, Rect, ScreenPoint, Translate };

import { Feature, FeatureLink } from './index.js';
import { HudScene, HudElement, HudScreen, Rect, HudOptions, Hud } from './shared/api3.js';
export { HudItem, HudList, HudRow, HudSlot, HudValue, Insets, MapBounds, MapPoint, MapRoom, Marker, Minimap, Project, ScreenPoint, Translate, hudElementKind, hudSceneKind } from './shared/api3.js';
import { RecordOf, Kind, KindOptions } from './index.js';
import './shared/midplay-events.js';
import 'pixi.js';
import 'valibot';
import './shared/json.js';

interface ImportedHud {
    /** By new, random ids. */
    readonly scenes: Record<string, HudScene>;
    readonly elements: Record<string, HudElement>;
    /** Whatever has no equivalent here. */
    readonly warnings: string[];
}
/**
 * Reads the scenes that a C++ engine's GUI editor saves: `{ name, elements }`, or a list of those. Throws an error
 * that gives the line or the path at fault.
 */
declare function importHud(text: string): ImportedHud;

/** Scenes and elements by id. Their defaults may be left out. */
interface HudRecords {
    readonly scenes: Readonly<Record<string, object>>;
    readonly elements: Readonly<Record<string, object>>;
}
/**
 * Where each element is on a screen, hidden ones too, before it is turned, scaled or scrolled. Throws, naming the
 * path, for an invalid record.
 */
declare function layoutHud({ scenes, elements }: HudRecords, screen: HudScreen): Record<string, Rect>;

/** A colour, a font or a panel under a name. Every type has every field, and ignores those that aren't its own. */
declare const hudStyleKind: Kind<{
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
    type: "color" | "font" | "panel";
    font: {
        family?: string | undefined;
        size: number;
        bold: boolean;
        color: string;
        outline: number;
        outlineColor: string;
    };
    styles: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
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
    type?: "color" | "font" | "panel" | undefined;
    font?: {
        family?: string | undefined;
        size?: number | undefined;
        bold?: boolean | undefined;
        color?: string | undefined;
        outline?: number | undefined;
        outlineColor?: string | undefined;
    } | undefined;
    styles?: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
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
    type: "color" | "font" | "panel";
    font: {
        family?: string | undefined;
        size: number;
        bold: boolean;
        color: string;
        outline: number;
        outlineColor: string;
    };
    styles: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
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
    type?: "color" | "font" | "panel" | undefined;
    font?: {
        family?: string | undefined;
        size?: number | undefined;
        bold?: boolean | undefined;
        color?: string | undefined;
        outline?: number | undefined;
        outlineColor?: string | undefined;
    } | undefined;
    styles?: {
        color?: string | undefined;
        borderColor?: string | undefined;
        textColor?: string | undefined;
    } | undefined;
}>, "schema">;
type HudStyle = RecordOf<typeof hudStyleKind>;

/** Draws the game's HUD scenes on a PixiJS stage, and works their controls. */
declare const hud: ((options: HudOptions) => Feature<Hud>) & FeatureLink<Hud>;

export { Hud, HudElement, HudOptions, HudScene, HudScreen, Rect, hud, hudStyleKind, importHud, layoutHud };
export type { HudRecords, HudStyle, ImportedHud };

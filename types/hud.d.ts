import { Feature, FeatureLink } from './index.js';
import { Container, Texture, Renderer } from 'pixi.js';
import { Minimap, HudScene, HudElement } from './shared/markers.js';
export { MapBounds, MapPoint, MapRoom, Marker, hudElementKind, hudSceneKind } from './shared/markers.js';
import './shared/kind2.js';
import 'valibot';
import './shared/json.js';
import './shared/schema.js';
import './shared/midplay-events.js';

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
/** Scenes and elements by id. Their defaults may be left out. */
interface HudRecords {
    readonly scenes: Readonly<Record<string, object>>;
    readonly elements: Readonly<Record<string, object>>;
}
/** Where each element is on a screen, hidden ones too. Throws, naming the path, for an invalid record. */
declare function layoutHud({ scenes, elements }: HudRecords, screen: HudScreen): Record<string, Rect>;

type HudValue = number | string | boolean;

/** A container of the game's own. It is scaled to fit its slot, unless it has `resize` and lays itself out. */
type HudSlot = Container & {
    resize?(width: number, height: number): void;
};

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
    readonly values?: Readonly<Record<string, HudValue>>;
    /** The events that the editor offers, besides those that the game listens for. */
    readonly events?: readonly string[];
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
    /** Hands over values. Those that haven't changed cost nothing, so call it every frame. */
    set(values: Readonly<Record<string, HudValue>>): void;
    get(name: string): HudValue | undefined;
    /** Tells the HUD's triggers, and wires that start at the HUD, of something that happened in the game. */
    emit(event: string): void;
    /** Hears an event that a control or a wire emits. Returns what stops listening. */
    on(event: string, listener: () => void): () => void;
    /** Hears the player change a value with a slider or a checkbox. Returns what stops listening. */
    onChange(name: string, listener: (value: HudValue) => void): () => void;
    /** Shows a scene on top of the stack. One that is on it already moves up. */
    push(scene: string): void;
    pop(): void;
    replace(scene: string): void;
    show(sceneOrElement: string): void;
    hide(sceneOrElement: string): void;
    isShown(sceneOrElement: string): boolean;
    /** Where an element is, while it shows. */
    rectOf(element: string): Rect | undefined;
    /** Lends more textures, or replaces some, as when a level's atlas has loaded. */
    addTextures(textures: Readonly<Record<string, Texture>>): void;
}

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

/** Draws the game's HUD scenes on a PixiJS stage, and works their controls. */
declare const hud: ((options: HudOptions) => Feature<Hud>) & FeatureLink<Hud>;

export { HudElement, HudScene, Minimap, hud, importHud, layoutHud };
export type { Hud, HudOptions, HudRecords, HudScreen, HudSlot, HudValue, ImportedHud, Insets, Rect };

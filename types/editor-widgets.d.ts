export { LiveWidget, Widget, createRow } from './shared/widget.js';

/**
 * The event's `key`, with a letter as the lower-case Latin one that a shortcut names: the one typed or, on a layout
 * with no Latin letters, the one that a US keyboard has in its place.
 */
declare function latinKeyOf({ key, code }: KeyboardEvent): string;
/** Whether Ctrl or Cmd is down. */
declare const hasMod: ({ ctrlKey, metaKey }: KeyboardEvent) => boolean;
/** Whether an accent or an input method has this key. In WebKit, `isComposing` stays true after its field is left. */
declare const isForComposing: ({ keyCode }: KeyboardEvent) => boolean;

/** An element. Strings become text, never markup. */
declare function el<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className?: string, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag];
/** Writes only what differs, so that it can run every frame. `undefined` removes an attribute. */
declare function setAttributes<Target extends Element>(element: Target, attributes: Readonly<Record<string, string | number | boolean | undefined>>): Target;
/** Writes only if the text differs, so that it can run every frame. */
declare function setText(node: Node, text: string): void;
/** Draws an SVG path on a 16 × 16 grid, in the colour of the text. */
declare function icon(path: string): SVGSVGElement;
/** What to do as a press of the pointer goes on. */
interface Drag {
    /** Called once the pointer has strayed from where it went down, with how far it is from there in CSS pixels. */
    move?(event: PointerEvent, by: readonly [x: number, y: number]): void;
    /** A release after a move. */
    drop?(event: PointerEvent): void;
    /** A release without one. */
    click?(event: PointerEvent): void;
    /** The browser took the pointer away. */
    abort?(): void;
}
/** Follows a press on `element` until it ends, wherever the pointer goes. */
declare function followDrag(element: HTMLElement | SVGElement, press: PointerEvent, drag: Drag): void;

/** SVG paths on a 16 × 16 grid, drawn as strokes. */
declare const icons: {
    add: string;
    budget: string;
    camera: string;
    changes: string;
    check: string;
    chevron: string;
    close: string;
    commands: string;
    copy: string;
    cut: string;
    delete: string;
    download: string;
    duplicate: string;
    folder: string;
    frame: string;
    graph: string;
    help: string;
    hidden: string;
    history: string;
    isolate: string;
    level: string;
    local: string;
    locked: string;
    move: string;
    open: string;
    paste: string;
    pause: string;
    pin: string;
    play: string;
    problem: string;
    record: string;
    redo: string;
    rename: string;
    reset: string;
    save: string;
    scale: string;
    search: string;
    settings: string;
    several: string;
    shown: string;
    side: string;
    snap: string;
    step: string;
    turn: string;
    undo: string;
    unlocked: string;
};

/** A box, and what has been typed in it. */
interface Search {
    readonly element: HTMLInputElement;
    /** Whether some text has every word that was typed, in any case and with or without accents. */
    matches(text: string): boolean;
    clear(): void;
}
/** A search box, for a widget of a tool's own. */
declare function createSearch(label: string): Search;

interface WheelMoves {
    /** Above 1 is closer. */
    zoom(factor: number, at: Pick<MouseEvent, 'clientX' | 'clientY'>): void;
    /** How far two fingers pull the picture, in CSS pixels. */
    pan(x: number, y: number): void;
}
/** Zooms by the wheel or a pinch over an element, and pans by two fingers, in place of the viewport and the page. */
declare function followWheel(element: HTMLElement, { zoom, pan }: WheelMoves): void;

export { createSearch, el, followDrag, followWheel, hasMod, icon, icons, isForComposing, latinKeyOf, setAttributes, setText };
export type { Drag, Search, WheelMoves };

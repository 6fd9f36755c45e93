import { Item } from './tool.js';

interface Stroke {
    /** A CSS colour. */
    readonly color?: string;
    /** In CSS pixels. With 0 there is only the fill. */
    readonly width?: number;
    readonly dashed?: boolean;
    /** A CSS colour for the inside of a closed shape. */
    readonly fill?: string;
    /** Ends the line with an arrowhead. */
    readonly arrow?: boolean;
}
/** All of a dot that is the same in 2D and 3D. */
interface DotLook {
    readonly color?: string;
    /** Its radius in CSS pixels. 6 by default. */
    readonly size?: number;
    readonly shape?: 'round' | 'diamond' | 'square';
    /** A character or two, written inside. */
    readonly label?: string;
    /** An SVG path on a 16 × 16 grid, drawn inside. */
    readonly icon?: string;
    /** Stands it this many CSS pixels right of and below its point, on a stalk. */
    readonly offset?: readonly [x: number, y: number];
    /** Shown beside it while the pointer is on it. */
    readonly hint?: string;
    /** Makes it selectable by click and by box, and draggable if its kind has a `pose`. */
    readonly item?: Item;
    /** What a click on it does, in place of selecting. */
    click?(): void;
    /** Lets it be dragged while a mode has the pointer too, as that mode's own handles need. */
    readonly inMode?: boolean;
}

export type { DotLook, Stroke };

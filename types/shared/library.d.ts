import { FeatureContext } from './feature.js';
import { RecordOf, Kind, KindOptions } from './schema.js';

/**
 * Colours along a line from 0 to 1. Keys may be stored in any order. Two keys at one time make a hard edge, with the
 * one stored first on its left.
 */
declare const gradientKind: Kind<{
    name: string;
    space: "linear" | "oklab" | "srgb";
    keys: {
        time: number;
        color: string;
        step: "constant" | "linear" | "smooth";
    }[];
}, {
    name?: string | undefined;
    space?: "linear" | "oklab" | "srgb" | undefined;
    keys: {
        time: number;
        color: string;
        step?: "constant" | "linear" | "smooth" | undefined;
    }[];
}> & Pick<KindOptions<{
    name: string;
    space: "linear" | "oklab" | "srgb";
    keys: {
        time: number;
        color: string;
        step: "constant" | "linear" | "smooth";
    }[];
}, {
    name?: string | undefined;
    space?: "linear" | "oklab" | "srgb" | undefined;
    keys: {
        time: number;
        color: string;
        step?: "constant" | "linear" | "smooth" | undefined;
    }[];
}>, "schema">;
type Gradient = RecordOf<typeof gradientKind>;
type GradientKey = Gradient['keys'][number];
/** A gradient whose defaults may be left out. */
interface GradientInput {
    readonly space?: Gradient['space'];
    readonly keys: readonly (Omit<GradientKey, 'step'> & Partial<GradientKey>)[];
}

/** sRGB and straight alpha, each from 0 to 1. */
type Rgba = [r: number, g: number, b: number, a: number];

/** The level's gradients, by id. One that is missing gives magenta and black stripes. */
interface Gradients {
    /**
     * Calls `show` now, and inside `midplay.update` whenever the gradient has changed. A missing gradient is listed
     * among the problems while it is bound. Returns what ends the binding.
     */
    bind(id: string, show: (gradient: Gradient) => void): () => void;
    /** The colour at a time, as sRGB and straight alpha from 0 to 1. */
    sample(id: string, time: number): Rgba;
}
/** For a feature that builds on gradients: gives it the level's, so the game needn't use `gradients()` too. */
declare function needGradients(context: FeatureContext): Gradients;

export { gradientKind, needGradients };
export type { Gradient, GradientInput, GradientKey, Gradients, Rgba };

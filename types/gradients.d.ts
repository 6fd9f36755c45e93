import { Feature, FeatureLink } from './index.js';
import { Gradient, GradientInput, Rgba, Gradients } from './shared/library.js';
export { GradientKey, gradientKind, needGradients } from './shared/library.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

interface ImportOptions {
    /** Whether the colours of a palette fade into each other, as they do by default, or each has a flat band. */
    readonly palette?: 'blended' | 'steps';
}
/**
 * Reads the text or the bytes of a GIMP `.ggr` or `.gpl`, an Adobe `.ase`, a GMT `.cpt`, a Godot `.tres`, an SVG, CSS,
 * a Coolors link or a list of hex colours. `fileName` names a gradient that has no name of its own. Throws, with the
 * line, at the first thing that can't be read.
 */
declare function importGradients(content: string | Uint8Array | ArrayBuffer, fileName?: string, { palette }?: ImportOptions): Gradient[];

/**
 * The colour at a time, as sRGB and straight alpha from 0 to 1. Beyond the first and last keys it is theirs, and
 * exactly on a hard edge it is the right-hand one. Blending is premultiplied, as in CSS, so a transparent key lends
 * no colour to its neighbours.
 */
declare function sampleGradient({ keys, space }: GradientInput, time: number): Rgba;

/** Fills a row of sRGB pixels with straight alpha. Each takes the time at its centre, so a texture's `u` is the time. */
declare function paintStrip({ keys, space }: GradientInput, pixels: Uint8Array | Uint8ClampedArray): void;

/** Lets a game bind the level's gradients by id. */
declare const gradients: (() => Feature<Gradients>) & FeatureLink<Gradients>;

export { Gradient, GradientInput, Gradients, Rgba, gradients, importGradients, paintStrip, sampleGradient };
export type { ImportOptions };

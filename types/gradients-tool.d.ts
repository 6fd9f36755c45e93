import { UseFinder, Shown, ToolContext, Panel, Binding, Tool } from './editor-shell.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/** Finds whether the game's own code binds a gradient. A tool whose records use gradients passes it to `tool.uses`. */
declare const gradientUsesInCode: UseFinder;

interface GradientPickerOptions<Subject> extends Shown<Subject> {
    readonly label: string;
    /** Its tooltip. */
    readonly hint?: string;
    /**
     * Whether the gradient's keys show under the picker. Pass it to open them from elsewhere, as on a click in the game.
     * `time` is where on the gradient that click fell: it is marked, and the key nearest to it is the chosen one.
     */
    readonly editor?: {
        isOpen: boolean;
        readonly time?: number;
    };
    /**
     * Shares of a whole surface by equal steps of the gradient's time, which sum to 1 at most. It is asked at each
     * refresh while the keys are open, and drawn again when it gives another array.
     */
    histogram?(): readonly number[] | undefined;
}
/** Lists the picker for a field that holds a gradient's id: edit this one, choose another, make a new one or a copy. */
declare function addGradientPicker<Subject>(tool: ToolContext, panel: Panel<Subject>, field: Binding<string>, { label, hint, when, histogram, editor }: GradientPickerOptions<Subject>): void;

/** The level's gradients, and the keys of the selected one. */
declare const gradientsTool: Tool;

export { addGradientPicker, gradientUsesInCode, gradientsTool };
export type { GradientPickerOptions };

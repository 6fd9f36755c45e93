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
    /** Whether the gradient's keys show under the picker. Pass it to open them from elsewhere, as on a click in the game. */
    readonly editor?: {
        isOpen: boolean;
    };
}
/** Lists the picker for a field that holds a gradient's id: edit this one, choose another, make a new one or a copy. */
declare function addGradientPicker<Subject>(tool: ToolContext, panel: Panel<Subject>, field: Binding<string>, { label, hint, when, editor }: GradientPickerOptions<Subject>): void;

/** The level's gradients, and the keys of the selected one. */
declare const gradientsTool: Tool;

export { addGradientPicker, gradientUsesInCode, gradientsTool };
export type { GradientPickerOptions };

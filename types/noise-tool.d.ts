import { UseFinder, ToolContext, Panel, Tool } from './editor-shell.js';
import { Transaction, Document } from './index.js';
import { NoiseGraph } from './noise.js';
import './shared/json.js';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import 'valibot';

/** Finds whether the game's own code binds a graph. A tool whose records use graphs passes it to `tool.uses`. */
declare const graphUsesInCode: UseFinder;

/** A 16-bit grey PNG, which a canvas can't write. `black` and `white` are the values at the ends of its range. */
declare function encodeHeights(values: Float32Array, width: number, black: number, white: number): Promise<Blob>;

/** Lists the settings that a graph exposes, for the inspector of something that uses it. They edit the graph itself. */
declare function addGraphSettings<Subject>(tool: ToolContext, panel: Panel<Subject>, graphId: () => string): void;

/**
 * Gives every node of a graph that has a seed another, at random. With the `document`, a node that stands for a graph
 * gets its own for each seed which that exposes.
 */
declare function reshuffleGraph(tx: Transaction, id: string, { nodes }: NoiseGraph, document?: Document): void;

/** The level's noise graphs, as nodes and wires in the drawer. */
declare const noiseTool: Tool;

export { addGraphSettings, encodeHeights, graphUsesInCode, noiseTool, reshuffleGraph };

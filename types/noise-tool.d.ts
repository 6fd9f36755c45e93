import { UseFinder, Tool } from './editor-shell.js';
import { Transaction } from './index.js';
import { NoiseGraph } from './noise.js';
import './shared/json.js';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import 'valibot';

/** Finds whether the game's own code binds a graph. A tool whose records use graphs passes it to `tool.uses`. */
declare const graphUsesInCode: UseFinder;

/** Gives every node of a graph that has a seed another, at random. */
declare function reshuffleGraph(tx: Transaction, id: string, { nodes }: NoiseGraph): void;

/** The level's noise graphs, as nodes and wires in the drawer. */
declare const noiseTool: Tool;

export { graphUsesInCode, noiseTool, reshuffleGraph };

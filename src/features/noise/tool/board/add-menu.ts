import { newId } from 'midplay';
import { nodeTypeNames, nodeTypes } from '../../graph/node-types';
import type { GraphEditor } from '../graph-editor';
import type { NodeSort } from '../rewiring';
import type { Board } from './board';
import type { Choice, Chooser } from './chooser';
import { faceOf } from './faces';
import type { Spot } from './geometry';
import type { Inlet } from './wires';

/** The end of a wire that was dropped on empty space, which the new node takes. */
export type LooseEnd = { readonly from: string } | Inlet;

/** Offers the node types and the other graphs, and adds the chosen one where it was opened. */
export function createAddMenu(editor: GraphEditor, board: Board, chooser: Chooser) {
  function add(sort: NodeSort, label: string, spot: Spot, end?: LooseEnd) {
    const id = newId();
    const { size, outlet, ports } = faceOf(sort, editor.find);
    const x = spot[0] - (!end ? size[0] / 2 : 'from' in end ? 0 : size[0]);
    const isAdded = editor.edit(`Add ${label}`, (graph) => {
      graph.addFresh(id, sort, [x, spot[1] - outlet]);
      if (!end) return;
      if (!('from' in end)) return graph.extend(id, end);
      graph.connect(end.from, { to: id, port: ports[0]?.port ?? 0 });
      // Carrying on from the output moves it along, unless the new node would give 0 for want of other inputs.
      if (end.from === editor.open?.graph.output && ports.length === 1) graph.output(id);
    });
    if (isAdded) editor.select([id]);
  }

  return {
    open(spot: Spot, end?: LooseEnd) {
      if (editor.fixed) return editor.tool.notify(editor.fixed);
      const types = nodeTypeNames.filter((type) => type !== 'graph').map((type) => ({ type, ...nodeTypes[type] }));
      const graphs = editor.usableGraphs().map(([label, graph]) => ({
        type: 'graph' as const,
        graph,
        label,
        family: nodeTypes.graph.family,
        help: 'A graph of this game, as one node.',
      }));
      const choices = [...types, ...graphs]
        .filter((sort) => !(end && 'from' in end) || faceOf(sort, editor.find).ports.length > 0)
        .map((sort): Choice => ({ ...sort, aliases: sort.type, choose: () => add(sort, sort.label, spot, end) }));
      chooser.open({ label: 'Search nodes', choices, at: board.camera.toElement(spot) });
    },
  };
}

export type AddMenu = ReturnType<typeof createAddMenu>;

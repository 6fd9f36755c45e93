import { compareNames, type Panel } from 'midplay/editor/shell';
import { uniqueName } from 'midplay/schema';
import { nodeTypes } from '../../graph/node-types';
import { type NodeTypeName, nodeIn } from '../../graph/nodes';
import { noiseKind } from '../../kind';
import { type GraphEditor, titleOf } from '../graph-editor';

/** A dropdown for each of a node's ports, so that it can be wired without a pointer. */
export function addInputs(editor: GraphEditor, panel: Panel, graphId: string, id: string, type: NodeTypeName): void {
  const nodes = () => editor.tool.document.get(noiseKind, graphId)?.nodes ?? {};
  let known: { nodes?: unknown; options: (readonly [string, string])[] } = { options: [] };

  function options() {
    if (known.nodes === nodes()) return known.options;
    const taken = new Set<string>();
    const others = Object.entries(nodes()).flatMap(([other, node]) => {
      const title = uniqueName(titleOf(node), taken);
      taken.add(title);
      return other === id ? [] : [[title, other] as const];
    });
    known = { nodes: nodes(), options: [['Nothing', ''], ...others.sort(([a], [b]) => compareNames(a, b))] };
    return known.options;
  }

  for (const [port, name] of nodeTypes[type].ports.entries()) {
    panel.choice<string>(
      {
        get: () => nodeIn(nodes(), id)?.inputs[port] ?? '',
        set: (from, tx) => editor.rewiring(tx).connect(from || null, { to: id, port }),
      },
      { label: `Input “${name}”`, hint: 'The node that is wired to this port', options, disabled: () => editor.fixed },
    );
  }
}

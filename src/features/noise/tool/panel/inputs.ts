import { compareNames, type Panel } from 'midplay/editor/shell';
import { type NoiseGraph, nodeIn } from '../../graph/nodes';
import type { Port } from '../board/faces';
import type { GraphEditor } from '../graph-editor';

/** A dropdown for each of a node's ports, so that it can be wired without a pointer. */
export function addInputs(
  editor: GraphEditor,
  panel: Panel,
  graphId: string,
  id: string,
  ports: readonly Port[],
): void {
  const nodes = (): NoiseGraph['nodes'] => editor.find(graphId)?.nodes ?? {};
  let known: { nodes?: unknown; gesture?: number; options: (readonly [string, string])[] } = { options: [] };

  function options() {
    // No drag names a node, and sorting a big graph's in each of its steps would be felt.
    const gesture = editor.tool.document.gestureId;
    if (known.nodes === nodes() || (gesture !== undefined && gesture === known.gesture)) return known.options;
    const others = [...(editor.open?.titles ?? [])].flatMap(([other, title]) =>
      other === id ? [] : [[title, other] as const],
    );
    known = { nodes: nodes(), gesture, options: [['Nothing', ''], ...others.sort(([a], [b]) => compareNames(a, b))] };
    return known.options;
  }

  for (const { port, name } of ports) {
    panel.choice<string>(
      {
        get: () => nodeIn(nodes(), id)?.inputs[port] ?? '',
        set: (from, tx) => editor.rewiring(tx).connect(from || null, { to: id, port }),
      },
      { label: `Input “${name}”`, hint: 'The node that is wired to this port', options, disabled: () => editor.fixed },
    );
  }
}

import type { Action, Panel } from 'midplay/editor/shell';
import { nodeTypes } from '../../graph/node-types';
import { nodeIn } from '../../graph/nodes';
import { noiseKind } from '../../kind';
import { frameColor } from '../board/frame-boxes';
import { frameIn } from '../board/frames';
import type { GraphEditor } from '../graph-editor';
import { describeBinding } from './graphs';
import { describeNode } from './node';
import { addGraphSettings, bindField } from './values';

export interface InspectorParts {
  /** What can be done to the selected nodes and frames. */
  readonly actions: readonly Action[];
  describeFiles(panel: Panel): void;
}

function describeFrame(editor: GraphEditor, panel: Panel, graphId: string, id: string): void {
  const frame = () => editor.find(graphId)?.frames?.[id];
  const disabled = () => editor.fixed;
  const title = bindField(graphId, ['frames', id, 'title'], () => frame()?.title);
  const color = bindField(graphId, ['frames', id, 'color'], () => frame()?.color);
  panel.text(title, { label: 'Title', disabled });
  panel.color(color, { label: 'Colour', fallback: frameColor, disabled });
}

/** Says which settings have no effect where the open graph was stepped into, since the node there has its own values. */
function overridden(editor: GraphEditor): string | false {
  const use = editor.trail.at(-1);
  const outer = use && editor.find(use.graph);
  const own = (outer && nodeIn(outer.nodes, use.node)?.params) ?? {};
  const labels = Object.entries(editor.open?.graph.settings ?? {}).flatMap(([id, { label }]) =>
    id in own ? `“${label}”` : [],
  );
  return (
    labels.length > 0 &&
    `“${outer?.name}” sets its own ${labels.join(', ')}, so a change of that here won’t show there.`
  );
}

/** The selected node or frame, or else what the graph exposes; and then the graph itself. */
export function describeGraph(editor: GraphEditor, panel: Panel, { actions, describeFiles }: InspectorParts): void {
  const hasParts = () => editor.selected.length > 0;
  panel.note(() => overridden(editor), 'warning');
  panel.dynamic(
    () => {
      const { open, current } = editor;
      return open && current && { graph: open.id, id: current.id, type: current.node.type };
    },
    (inner, { graph, id, type }) =>
      inner.section(type === 'graph' ? 'Inner graph' : nodeTypes[type].label, (section) => {
        section.note(nodeTypes[type].help);
        describeNode(editor, section, graph, id, type);
      }),
  );
  panel.dynamic(
    () => {
      const { open, selected } = editor;
      const frame = open && frameIn(open.graph, selected.at(-1) ?? '');
      return frame && { graph: open.id, id: frame.id };
    },
    (inner, { graph, id }) => inner.section('Frame', (section) => describeFrame(editor, section, graph, id)),
  );
  panel.dynamic(
    () => hasParts() || undefined,
    (inner) => inner.actions(...actions),
  );
  panel.section('Settings', (section) => addGraphSettings(editor.tool, section, () => editor.open?.id ?? ''), {
    when: () => !hasParts() && Object.keys(editor.open?.graph.settings ?? {}).length > 0,
  });
  panel.note(
    () =>
      editor.open &&
      !hasParts() &&
      'Click a node to change it, or drag a number on its card. Drag from a port to wire it, Alt-drag to cut wires, and right-drag to pan.',
  );
  panel.section('Graph', (section) => {
    section.of(noiseKind, () => editor.open?.id).text('name', { label: 'Graph name' });
    describeBinding(editor, section);
    describeFiles(section);
  });
  panel.dynamic(
    () => editor.open?.id,
    (inner, id) => inner.section('Used by', (section) => section.usedBy({ kind: noiseKind, id })),
  );
}

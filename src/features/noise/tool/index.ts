import { type Command, defineTool, type Panel } from 'midplay/editor/shell';
import { el, icons, setText } from 'midplay/editor/widgets';
import { addGradientPicker } from 'midplay/gradients/tool';
import { usedBy } from 'midplay/schema';
import { nodeTypes } from '../graph/node-types';
import { noiseKind } from '../kind';
import { noiseLink } from '../link';
import { type AddMenu, createAddMenu } from './board/add-menu';
import { Board } from './board/board';
import { followPointer } from './board/pointer';
import { tidy } from './board/tidy';
import { describeSelection } from './clips';
import { createFileControls, graphOpener } from './files/graph-files';
import { GraphEditor } from './graph-editor';
import { describeBinding, describeStarts, outlineOf } from './panel/graphs';
import { describeNode } from './panel/node';
import { createLargePreview } from './preview/large-preview';
import { noiseStyles } from './styles';
import { graphUsesInCode } from './uses';

export { addGraphSettings } from './panel/values';
export { reshuffleGraph } from './reshuffle';
export { graphUsesInCode };

const icon = 'M1.5 12.5l3.2-6 2 3L9.5 3.5l2.3 5.5 1-1.2 1.7 4.7z';

function createCommands(editor: GraphEditor, board: Board, menu: AddMenu): Command[] {
  const pointer = followPointer(editor, board, menu);
  const disabled = () => editor.fixed;
  const when = () => !!editor.open;
  const commands: Command[] = [
    {
      name: 'noise.add',
      label: 'Add node',
      keys: 'KeyN',
      icon: icons.add,
      hint: 'Or double-click the board, or drop a wire on it',
      disabled,
      run() {
        const { left, right, top, bottom } = board.view;
        menu.open(pointer() ?? [(left + right) / 2, (top + bottom) / 2]);
      },
    },
    {
      name: 'noise.output',
      label: 'Make output',
      keys: 'KeyO',
      icon: 'M2 8h8M7 5l3 3-3 3M13.5 3v10',
      hint: 'The graph gives this node’s value. Or double-click the node.',
      disabled: () => editor.fixed || (!editor.current && 'Select a node first.'),
      run: () => editor.edit('Choose the output', (graph) => graph.output(editor.current?.id)),
    },
    {
      name: 'noise.tidy',
      label: 'Tidy',
      keys: 'KeyG',
      icon: 'M1.5 2.5h4v4h-4zM1.5 9.5h4v4h-4zM10.5 6h4v4h-4zM5.5 4.5c3 0 2 3.5 5 3.5M5.5 11.5c3 0 2-3.5 5-3.5',
      hint: 'Lay the nodes out from left to right',
      disabled,
      run() {
        const spots = tidy(editor.open?.graph ?? { nodes: {} });
        editor.edit('Tidy', (graph) => {
          for (const [id, spot] of spots) graph.move(id, spot);
        });
        board.frame();
      },
    },
    {
      name: 'noise.frame',
      label: 'Frame',
      keys: 'KeyF',
      icon: icons.frame,
      hint: 'Show the selected nodes, or all',
      when,
      run: () => board.frame(editor.selected),
    },
  ];
  editor.tool.command({
    name: 'noise.all',
    label: 'Select all nodes',
    keys: 'Mod+KeyA',
    when,
    run: () => editor.select([...(editor.open?.spots.keys() ?? [])]),
  });
  return commands.map(editor.tool.command);
}

/** A graph that the game binds itself is usually its ground, which the drawer would hide. */
function createLifting(editor: GraphEditor) {
  const chosen = new Map<string, boolean>();
  function pressed(): boolean {
    const id = editor.open?.id;
    if (id === undefined) return false;
    const isGround = () =>
      editor.running.bound().includes(id) && usedBy(editor.tool.document, noiseKind, id).length === 0;
    const isLifted = chosen.get(id) ?? isGround();
    chosen.set(id, isLifted);
    return isLifted;
  }
  return {
    label: 'Lift game',
    icon: 'M2 13.5h12M8 10.5v-8M4.5 6L8 2.5 11.5 6',
    hint: 'Slide the game up, to see what the drawer covers',
    when: () => !!editor.open,
    pressed,
    run: () => editor.open && chosen.set(editor.open.id, !pressed()),
  };
}

function describePreview({ tool, previewSettings }: GraphEditor, panel: Panel): void {
  const settings = panel.state(previewSettings);
  settings.choice('look', { options: { Relief: 'relief', Grey: 'grey', Gradient: 'gradient' } });
  const gradient = {
    get: () => (previewSettings.look === 'gradient' ? previewSettings.gradient : undefined),
    set: (id: string) => (previewSettings.gradient = id),
  };
  addGradientPicker(tool, panel, gradient, { label: 'Gradient', hint: 'From −1 at its left to 1 at its right' });
  settings.choice('shape', { options: { Flat: 'flat', Sphere: 'sphere' }, columns: 2 });
  settings.toggle('follows', {
    label: 'Show selection',
    hint: 'The large preview shows the selected node instead of the output',
  });
}

/** The level's noise graphs, as nodes and wires in the drawer. */
export const noiseTool = /* @__PURE__ */ defineTool({
  name: 'noise',
  label: 'Noise',
  icon,
  feature: noiseLink,
  kinds: [noiseKind],
  start(tool, running) {
    const editor = new GraphEditor(tool, running);
    const board = new Board(editor);
    const menu = createAddMenu(editor, board);
    const preview = createLargePreview(editor);
    const describeFiles = createFileControls(editor);
    const advice = el('p', 'noise-advice');
    const lifting = createLifting(editor);
    const drawer = tool.drawer('Noise graph', [...createCommands(editor, board, menu), lifting]);
    board.element.append(advice);
    drawer.element.append(el('div', 'noise-drawer', board.element, preview.element, menu.element));
    tool.style(noiseStyles);
    tool.selectable(noiseKind, describeSelection(editor, board));
    tool.uses(noiseKind, graphUsesInCode);
    tool.opens(graphOpener(editor));

    tool.onActivate(() => () => {
      board.clear();
      preview.stop();
      drawer.lift(false);
    });
    tool.onUpdate(() => {
      const { open } = editor;
      const isBlank = open?.spots.size === 0;
      setText(
        advice,
        !open
          ? 'Choose a preset in the Noise panel to start a graph.'
          : isBlank
            ? 'Double-click here to add the first node.'
            : '',
      );
      if (drawer.isOpen) preview.update();
      board.update();
      drawer.lift(lifting.pressed());
    });

    const describeGraph = (panel: Panel) => {
      panel.dynamic(
        () =>
          editor.open &&
          editor.current && { graph: editor.open.id, id: editor.current.id, type: editor.current.node.type },
        (inner, { graph, id, type }) =>
          inner.section(nodeTypes[type].label, (section) => {
            section.note(nodeTypes[type].help);
            describeNode(editor, section, graph, id, type);
          }),
      );
      panel.note(
        () =>
          editor.open &&
          !editor.current &&
          'Click a node to change it. Drag from a port to wire it, Alt-drag to cut wires, and right-drag to pan.',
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
    };
    tool.outline(noiseKind, outlineOf(editor, icon));
    tool.inspector(noiseKind, describeGraph, { isDefault: true });
    tool.panel((panel) => {
      describeStarts(editor, panel);
      panel.section('Preview', (section) => describePreview(editor, section), { when: () => !!editor.open });
    });
  },
});

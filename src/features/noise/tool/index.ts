import { defineTool, type Panel } from 'midplay/editor/shell';
import { el, setText } from 'midplay/editor/widgets';
import { addGradientPicker } from 'midplay/gradients/tool';
import { usedBy } from 'midplay/schema';
import { noiseKind } from '../kind';
import { noiseLink } from '../link';
import { Board } from './board/board';
import { createChooser } from './board/chooser';
import { createTrail } from './board/trail';
import { describeSelection } from './clips';
import { createCommands } from './commands';
import { createFileControls, graphOpener } from './files/file-controls';
import { GraphEditor, type OpenGraph } from './graph-editor';
import { describeStarts, outlineOf } from './panel/graphs';
import { describeGraph } from './panel/inspector';
import { createLargePreview } from './preview/large-preview';
import { noiseStyles } from './styles';
import { graphUsesInCode } from './uses';

export { encodeHeights } from './files/height-png';
export { addGraphSettings } from './panel/values';
export { reshuffleGraph } from './reshuffle';
export { graphUsesInCode };

const icon = 'M1.5 12.5l3.2-6 2 3L9.5 3.5l2.3 5.5 1-1.2 1.7 4.7z';

/** A graph that the game binds itself is usually its ground, which the drawer would hide. */
function createLifting(editor: GraphEditor) {
  const chosen = new Map<string, boolean>();
  const outermost = () => editor.trail[0]?.graph ?? editor.open?.id;
  function pressed(): boolean {
    const id = outermost();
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
    run: () => chosen.set(outermost() ?? '', !pressed()),
  };
}

function adviceFor(open: OpenGraph | undefined): string {
  if (!open) return 'Choose a preset in the Noise panel to start a graph.';
  const { nodes } = open.layout;
  if (nodes.size === 0) return 'Double-click here to add the first node.';
  return nodes.has(open.graph.output) ? '' : 'This graph has no output, so it gives 0. Select a node and press O.';
}

function describePreview({ tool, previewSettings }: GraphEditor, panel: Panel): void {
  const settings = panel.state(previewSettings);
  settings.choice('palette', { label: 'Colours', options: { Atlas: 'atlas', Grey: 'grey', Gradient: 'gradient' } });
  const gradient = {
    get: () => (previewSettings.palette === 'gradient' ? previewSettings.gradient : undefined),
    set: (id: string) => (previewSettings.gradient = id),
  };
  addGradientPicker(tool, panel, gradient, { label: 'Gradient', hint: 'From −1 at its left to 1 at its right' });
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
    const chooser = createChooser();
    const trail = createTrail(editor);
    const { forBoard, forSelection } = createCommands(editor, board, chooser);
    const preview = createLargePreview(editor);
    const describeFiles = createFileControls(editor);
    const advice = el('p', 'noise-advice');
    const lifting = createLifting(editor);
    const drawer = tool.drawer('Noise graph', [...forBoard, lifting]);
    const stage = el('div', 'noise-stage', board.element, advice, trail.element, board.overview.element);
    drawer.element.append(el('div', 'noise-drawer', stage, preview.element, chooser.element));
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
      setText(advice, adviceFor(open));
      advice.classList.toggle('warning', !!open?.layout.nodes.size);
      if (drawer.isOpen) preview.update();
      board.update();
      trail.update();
      drawer.lift(lifting.pressed());
    });

    tool.outline(noiseKind, outlineOf(editor, icon));
    tool.inspector(noiseKind, (panel) => describeGraph(editor, panel, { actions: forSelection, describeFiles }), {
      isDefault: true,
    });
    tool.panel((panel) => {
      describeStarts(editor, panel);
      panel.section('Preview', (section) => describePreview(editor, section), { when: () => !!editor.open });
    });
  },
});

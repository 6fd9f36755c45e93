import { usedBy } from '../../../document/schema';
import type { Command } from '../../../editor/command';
import { el, setText } from '../../../editor/dom';
import { icons } from '../../../editor/icons';
import type { Panel } from '../../../editor/panel/types';
import { addUsedBy } from '../../../editor/references/use-list';
import { declareUses } from '../../../editor/references/uses';
import { defineTool } from '../../../editor/tool';
import { sessionOf } from '../../../editor/tool-host';
import { addGradientPicker } from '../../gradients/tool/picker';
import { noiseKind } from '../kind';
import { noiseLink } from '../link';
import { nodeTypes } from '../node-types';
import { type AddMenu, createAddMenu } from './add-menu';
import { Board } from './board';
import { describeSelection } from './clips';
import { Desk } from './desk';
import { createFileControls, graphOpener } from './files';
import { createLargePreview } from './large-preview';
import { describeNode } from './node-panel';
import { followPointer } from './pointer';
import { describeBinding, describeShelf } from './shelf';
import { noiseStyles } from './styles';
import { tidy } from './tidy';
import { graphUsesInCode } from './uses';

function createCommands(desk: Desk, board: Board, menu: AddMenu): Command[] {
  const pointer = followPointer(desk, board, menu);
  const disabled = () => desk.fixed;
  const when = () => !!desk.open;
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
      disabled: () => desk.fixed || (!desk.current && 'Select a node first.'),
      run: () => desk.edit('Choose the output', (graph) => graph.output(desk.current?.id)),
    },
    {
      name: 'noise.tidy',
      label: 'Tidy',
      keys: 'KeyG',
      icon: 'M1.5 2.5h4v4h-4zM1.5 9.5h4v4h-4zM10.5 6h4v4h-4zM5.5 4.5c3 0 2 3.5 5 3.5M5.5 11.5c3 0 2-3.5 5-3.5',
      hint: 'Lay the nodes out from left to right',
      disabled,
      run() {
        const spots = tidy(desk.open?.graph ?? { nodes: {} });
        desk.edit('Tidy', (graph) => {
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
      run: () => board.frame(desk.selected),
    },
  ];
  desk.tool.command({
    name: 'noise.all',
    label: 'Select all nodes',
    keys: 'Mod+KeyA',
    when,
    run: () => desk.select([...(desk.open?.spots.keys() ?? [])]),
  });
  return commands.map(desk.tool.command);
}

/** A graph that the game binds itself is usually its ground, which the drawer would hide. */
function createLifting(desk: Desk) {
  const chosen = new Map<string, boolean>();
  function pressed(): boolean {
    const id = desk.open?.id;
    if (id === undefined) return false;
    const isGround = () => desk.running.bound().includes(id) && usedBy(desk.tool.document, noiseKind, id).length === 0;
    const isLifted = chosen.get(id) ?? isGround();
    chosen.set(id, isLifted);
    return isLifted;
  }
  return {
    label: 'Lift game',
    icon: 'M2 13.5h12M8 10.5v-8M4.5 6L8 2.5 11.5 6',
    hint: 'Slide the game up, to see what the drawer covers',
    when: () => !!desk.open,
    pressed,
    run: () => desk.open && chosen.set(desk.open.id, !pressed()),
  };
}

function describePreview({ tool, lens }: Desk, panel: Panel): void {
  const settings = panel.state(lens);
  settings.choice('look', { options: { Relief: 'relief', Grey: 'grey', Gradient: 'gradient' }, columns: 3 });
  const gradient = {
    get: () => (lens.look === 'gradient' ? lens.gradient : undefined),
    set: (id: string) => (lens.gradient = id),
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
  icon: 'M1.5 12.5l3.2-6 2 3L9.5 3.5l2.3 5.5 1-1.2 1.7 4.7z',
  feature: noiseLink,
  kinds: [noiseKind],
  start(tool, running) {
    const desk = new Desk(tool, running);
    const board = new Board(desk);
    const menu = createAddMenu(desk, board);
    const preview = createLargePreview(desk);
    const describeFiles = createFileControls(desk);
    const advice = el('p', 'noise-advice');
    const lifting = createLifting(desk);
    const drawer = tool.drawer('Noise graph', [...createCommands(desk, board, menu), lifting]);
    board.element.append(advice);
    drawer.element.append(el('div', 'noise-drawer', board.element, preview.element, menu.element));
    tool.style(noiseStyles);
    tool.selectable(noiseKind, describeSelection(desk, board));
    declareUses(tool, noiseKind, graphUsesInCode);
    tool.opens(graphOpener(desk));

    tool.onActivate(() => () => {
      board.clear();
      preview.stop();
      drawer.lift(false);
    });
    tool.onUpdate(() => {
      const { open } = desk;
      const isBlank = open?.spots.size === 0;
      setText(
        advice,
        !open
          ? 'Choose a preset in the panel to start a graph.'
          : isBlank
            ? 'Double-click here to add the first node.'
            : '',
      );
      if (drawer.isOpen) preview.update();
      board.update();
      drawer.lift(lifting.pressed());
    });

    tool.panel((panel) => {
      describeShelf(desk, panel);
      panel.dynamic(
        () => desk.open && desk.current && { graph: desk.open.id, id: desk.current.id, type: desk.current.node.type },
        (inner, { graph, id, type }) =>
          inner.section(nodeTypes[type].label, (section) => {
            section.note(nodeTypes[type].help);
            describeNode(desk, section, graph, id, type);
          }),
      );
      panel.note(
        () =>
          desk.open &&
          !desk.current &&
          'Click a node to change it. Drag from a port to wire it, Alt-drag to cut wires, and right-drag to pan.',
      );
      panel.section('Preview', (section) => describePreview(desk, section), { when: () => !!desk.open });
      panel.section('Graph', (section) => {
        describeBinding(desk, section);
        describeFiles(section);
      });
      panel.dynamic(
        () => desk.open?.id,
        (inner, id) =>
          inner.section('Used by', (section) => addUsedBy(sessionOf(tool), section, { kind: noiseKind, id })),
      );
    });
  },
});

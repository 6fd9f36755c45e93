import type { Action, Command } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { noiseKind } from '../kind';
import { createAddMenu } from './board/add-menu';
import type { Board } from './board/board';
import type { Chooser } from './board/chooser';
import { openFindMenu } from './board/find-menu';
import { middleOf } from './board/geometry';
import { boxesOf } from './board/layout';
import { addFrame } from './board/organising';
import { followPointer } from './board/pointer';
import { tidy } from './board/tidy';
import type { GraphEditor } from './graph-editor';
import { makeGraph, unpackGraph } from './grouping';

/** Gives the board its pointer and its keys. Returns the actions for the whole board, and those for what is selected. */
export function createCommands(editor: GraphEditor, board: Board, chooser: Chooser) {
  const { tool } = editor;
  const menu = createAddMenu(editor, board, chooser);
  const pointer = followPointer({
    editor,
    board,
    menu,
    openActions({ clientX, clientY }) {
      const closing = (action: Action): Action => ({
        ...action,
        run() {
          tool.closeMenu();
          return action.run();
        },
      });
      tool.openMenu(new DOMRect(clientX, clientY), 'Selected nodes', (panel) => {
        for (const action of forSelection) panel.actions(closing(action));
      });
    },
  });
  const spot = () => pointer() ?? middleOf(board.camera.view);
  const disabled = () => editor.fixed;
  const when = () => !!editor.open;
  const isOnGraph = () => editor.selected.length === 1 && editor.current?.node.type === 'graph';
  const commands = (...listed: Command[]) => listed.map(tool.command);

  const find: Action = {
    label: 'Find',
    icon: icons.search,
    when,
    hint: 'Go to a node or a frame, by its name or its type. Or press Ctrl+F over the board',
    run: () => openFindMenu(editor, board, chooser),
  };
  const forBoard = commands(
    {
      name: 'noise.add',
      label: 'Add node',
      keys: 'KeyN',
      icon: icons.add,
      disabled,
      hint: 'Or double-click the board, or drop a wire on it',
      run: () => menu.open(spot()),
    },
    {
      name: 'noise.tidy',
      label: 'Tidy',
      keys: 'KeyG',
      disabled,
      icon: 'M1.5 2.5h4v4h-4zM1.5 9.5h4v4h-4zM10.5 6h4v4h-4zM5.5 4.5c3 0 2 3.5 5 3.5M5.5 11.5c3 0 2-3.5 5-3.5',
      hint: 'Lay the nodes out from left to right, each within its frame',
      run() {
        const { open } = editor;
        if (open && editor.edit('Tidy', (graph) => graph.place(tidy(open.layout)))) board.fit();
      },
    },
    {
      name: 'noise.frame',
      label: 'Fit',
      keys: 'KeyF',
      icon: icons.frame,
      when,
      hint: 'Show the selected nodes, or all',
      run: () => board.fit(editor.selected),
    },
  );

  const stepIn: Action = {
    label: 'Step into',
    icon: icons.open,
    when: isOnGraph,
    hint: 'Open its graph. Or double-click it, or press Tab over the board',
    run: () => editor.stepInto(editor.current?.id ?? ''),
  };
  const forSelection: Action[] = [
    stepIn,
    ...commands(
      {
        name: 'noise.unpack',
        label: 'Unpack',
        keys: 'Mod+Shift+KeyG',
        icon: icons.several,
        when: isOnGraph,
        disabled,
        hint: 'Put a copy of its graph’s nodes in its place',
        run() {
          unpackGraph(editor);
          board.reveal(board.boundsOf(editor.selected));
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
        name: 'noise.addFrame',
        label: 'Add frame',
        keys: 'KeyJ',
        icon: 'M2 3h12v10H2zM2 6h12',
        disabled,
        hint: 'A titled box round the selected nodes, which carries them along',
        run: () => addFrame(editor, board, spot()),
      },
      {
        name: 'noise.group',
        label: 'Make graph',
        keys: 'Mod+KeyG',
        icon: icons.local,
        hint: 'Turn the selected nodes into a graph of their own, which is one node here',
        disabled: () =>
          editor.fixed || tool.cannotAdd(noiseKind) || (editor.selected.length === 0 && 'Select some nodes first.'),
        run: () => makeGraph(editor, board),
      },
    ),
  ];

  commands(
    {
      name: 'noise.all',
      label: 'Select all nodes',
      keys: 'Mod+KeyA',
      when,
      run: () => editor.open && editor.select(boxesOf(editor.open.layout).map(([part]) => part)),
    },
    // Anywhere but over the board, these two keys search the outliner and move the focus.
    { name: 'noise.find', label: 'Find a node', keys: 'Mod+KeyF', when: () => when() && !!pointer(), run: find.run },
    {
      name: 'noise.step',
      label: 'Step into or out of a graph',
      keys: 'Tab',
      when: () => (isOnGraph() || editor.trail.length > 0) && !!pointer(),
      run: () => (isOnGraph() ? stepIn.run() : editor.stepOut()),
    },
  );
  return { forBoard: [...forBoard, find], forSelection };
}

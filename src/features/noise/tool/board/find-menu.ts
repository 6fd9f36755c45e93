import { compareNames } from 'midplay/editor/shell';
import { nodeTypes } from '../../graph/node-types';
import type { GraphEditor } from '../graph-editor';
import type { Board } from './board';
import type { Choice, Chooser } from './chooser';
import { partOfFrame } from './frames';

/** Offers the open graph's nodes and frames by name and type, and goes to the chosen one. */
export function openFindMenu(editor: GraphEditor, board: Board, chooser: Chooser): void {
  if (!editor.open) return;
  const { graph, titles } = editor.open;
  const { nodes, frames = {} } = graph;
  const goTo = (part: string) => () => {
    editor.select([part]);
    board.fit([part]);
    editor.tool.refresh();
  };
  const fed = new Map<string | null, string | undefined>();
  for (const [id, { inputs }] of Object.entries(nodes)) for (const input of inputs) fed.set(input, titles.get(id));
  const choices: Choice[] = [
    ...Object.entries(nodes).map(([id, node]) => {
      const { label, family } = nodeTypes[node.type];
      // Many nodes have no name, and are told apart by where they lead.
      const help = fed.has(id) ? `${label}, which feeds “${fed.get(id)}”.` : `${label}.`;
      return { label: titles.get(id) ?? label, family, aliases: `${label} ${node.type} ${id}`, help, choose: goTo(id) };
    }),
    ...Object.entries(frames).map(([id, { title }]) => ({
      label: title,
      family: 'Frame',
      aliases: 'frame',
      help: 'A frame.',
      choose: goTo(partOfFrame(id)),
    })),
  ];
  chooser.open({ label: 'Find a node', choices: choices.sort((a, b) => compareNames(a.label, b.label)), at: [0, 0] });
}

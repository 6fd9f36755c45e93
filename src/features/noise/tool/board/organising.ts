import { newId } from 'midplay';
import { noiseKind } from '../../kind';
import type { GraphEditor } from '../graph-editor';
import type { Board } from './board';
import { card } from './faces';
import { frameAround, frameIn, partOfFrame } from './frames';
import { around, cornerOf, type Spot, sizeOf } from './geometry';
import { typeOver } from './typing';
import type { Wire } from './wires';

export function addDot(editor: GraphEditor, wire: Wire, spot: Spot): void {
  const id = newId();
  const isAdded = editor.edit('Add Reroute', (graph) => {
    graph.addFresh(id, { type: 'reroute' }, cornerOf(around(spot, card.dot / 2)));
    graph.splice(id, 0, wire);
  });
  if (isAdded) editor.select([id]);
}

/** Puts a frame round the selection, or an empty one at a spot, and asks for its title. */
export function addFrame(editor: GraphEditor, board: Board, spot: Spot): void {
  const id = newId();
  const box = frameAround([editor.selected.length > 0 ? board.boundsOf(editor.selected) : around(spot, 100)]);
  const frame = { title: 'Frame', position: cornerOf(box), size: sizeOf(box) };
  if (!editor.edit('Add frame', (graph) => graph.addFrame(id, frame))) return;
  editor.select([partOfFrame(id)]);
  board.update();
  renameFrame(editor, board, partOfFrame(id));
}

export function renameFrame({ tool, open, fixed }: GraphEditor, board: Board, part: string): void {
  const frame = open && frameIn(open.graph, part);
  const title = board.frames.titleOf(part);
  if (!frame || !title || fixed) return;
  typeOver(tool, board, title, {
    label: 'Frame title',
    text: frame.title,
    take: (text) =>
      text.trim() &&
      tool.edit('Rename frame', (tx) => tx.set(noiseKind, open.id, ['frames', frame.id, 'title'], text.trim())),
  });
}

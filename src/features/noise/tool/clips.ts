import { newId, type Transaction } from 'midplay';
import type { Item, Selectable } from 'midplay/editor/shell';
import { isObject, type Json, valueAt } from 'midplay/json';
import { type NoiseGraph, type NoiseGraphInput, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import type { Board } from './board/board';
import { boxAround, boxAt, card, overlaps, type Spot } from './board/layout';
import type { GraphEditor } from './graph-editor';

const wholes = (items: readonly Item[]) => items.filter(({ part }) => part === undefined).map(({ id }) => id);

/** Copying, pasting and deleting the open graph's nodes. Whole graphs are records like any other. */
export function describeSelection(editor: GraphEditor, board: Board): Selectable<NoiseGraph, NoiseGraphInput> {
  const { document } = editor.tool;

  function pasteNodes(tx: Transaction, copied: Json): Item[] {
    const { nodes } = noiseKind.parse({ nodes: copied });
    const rewiring = editor.rewiring(tx);
    const { id: graphId = '', graph, spots = new Map<string, Spot>() } = editor.open ?? {};
    const ids = new Map(Object.keys(nodes).map((id) => [id, newId()]));

    // Beside the originals if those are in view, else in the middle; and never exactly over another node.
    const places = Object.values(nodes).map(({ position }): Spot => position ?? [0, 0]);
    const { left, top } = boxAround(places);
    const { view } = board;
    const isInView = places.some((place) => overlaps(boxAt(place), view));
    let [dx, dy] = isInView
      ? [0, 0]
      : [(view.left + view.right - card.width) / 2 - left, (view.top + view.bottom - card.height) / 2 - top];
    const taken = new Set([...spots.values()].map(String));
    const shifted = ([x, y]: Spot): Spot => [Math.round(x + dx), Math.round(y + dy)];
    while (places.some((place) => taken.has(String(shifted(place))))) {
      dx += 28;
      dy += 28;
    }

    return Object.entries(nodes).map(([id, node]) => {
      const part = ids.get(id) ?? id;
      const inputs = node.inputs.map(
        (input) => ids.get(input ?? '') ?? (graph && nodeIn(graph.nodes, input) ? input : null),
      );
      rewiring.add(part, { ...node, inputs, position: shifted(node.position ?? [0, 0]) });
      return { kind: noiseKind, id: graphId, part };
    });
  }

  return {
    noun: 'noise graph',
    exists({ id, part }) {
      const graph = document.get(noiseKind, id);
      return !!graph && (part === undefined || !!nodeIn(graph.nodes, part));
    },
    remove(tx, items) {
      if (wholes(items).length === 0) editor.rewiring(tx).remove(editor.selected);
      for (const id of wholes(items)) tx.remove(noiseKind, id);
    },
    copy(items) {
      const { open } = editor;
      if (!open || wholes(items).length > 0) return undefined;
      const stored = document.stored(noiseKind, open.id);
      const copyOf = (id: string) => ({ ...Object(valueAt(stored, ['nodes', id])), position: open.spots.get(id) });
      return Object.fromEntries(editor.selected.map((id) => [id, copyOf(id)]));
    },
    paste: (tx, content) => (isObject(content) ? pasteNodes(tx, content) : undefined),
  };
}

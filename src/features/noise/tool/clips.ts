import { newId, type Transaction } from 'midplay';
import type { Item, Selectable, ToolContext } from 'midplay/editor/shell';
import { isObject, type Json, valueAt } from 'midplay/json';
import { type NoiseGraph, type NoiseGraphInput, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import type { Board } from './board/board';
import { frameIn, partOfFrame, withContents } from './board/frames';
import { type Box, boundsOf, cornerOf, middleOf, overlaps, type Spot, shifted } from './board/geometry';
import { boxesOf, type Layout, layoutOf } from './board/layout';
import type { GraphEditor, OpenGraph } from './graph-editor';

const wholes = (items: readonly Item[]) => items.filter(({ part }) => part === undefined).map(({ id }) => id);

/** Some nodes and frames as they are stored, each with its place, and the settings that those nodes expose. It has the shape of a graph. */
export function copyOfParts({ document }: ToolContext, { id, graph, layout }: OpenGraph, parts: readonly string[]) {
  const stored = document.stored(noiseKind, id);
  const nodes: Record<string, Json> = {};
  const frames: Record<string, Json> = {};
  for (const part of parts) {
    const placed = layout.nodes.get(part);
    const frame = frameIn(graph, part);
    if (placed) nodes[part] = { ...Object(valueAt(stored, ['nodes', part])), position: cornerOf(placed) };
    else if (frame) frames[frame.id] = valueAt(stored, ['frames', frame.id]) ?? {};
  }
  const settings = Object.entries(graph.settings ?? {}).filter(([, { node }]) => Object.hasOwn(nodes, node));
  return { nodes, frames, settings: Object.fromEntries(settings.map(([key, setting]) => [key, { ...setting }])) };
}

/** Beside the originals if those are in view, else in the middle; and never exactly over another node. */
function shiftForCopies(copies: Layout, here: Layout, view: Box): Spot {
  const boxes = boxesOf(copies).map(([, box]) => box);
  const whole = boundsOf(boxes);
  const towards = (axis: 0 | 1) => Math.round(middleOf(view)[axis] - middleOf(whole)[axis]);
  let by: Spot = boxes.some((box) => overlaps(box, view)) ? [0, 0] : [towards(0), towards(1)];
  const others = boxesOf(here).map(([, box]) => box);
  if (copies.frames.size > 0) {
    // A frame would take in whatever it was laid over.
    for (const other of others.sort((a, b) => a.top - b.top))
      if (overlaps(other, shifted(whole, by))) by = [by[0], other.bottom + 20 - whole.top];
    return by;
  }
  const taken = new Set(others.map((box) => String(cornerOf(box))));
  while (boxes.some((box) => taken.has(String(cornerOf(shifted(box, by)))))) by = [by[0] + 28, by[1] + 28];
  return by;
}

/** The node that was the copies' output, or else the last that feeds no other. */
function endOf({ nodes, output }: NoiseGraph): string | undefined {
  const feeding = new Set(Object.values(nodes).flatMap(({ inputs }) => inputs));
  return nodeIn(nodes, output) ? output : Object.keys(nodes).findLast((id) => !feeding.has(id));
}

/** Copying, pasting and deleting the open graph's nodes and frames. Whole graphs are records like any other. */
export function describeSelection(editor: GraphEditor, board: Board): Selectable<NoiseGraph, NoiseGraphInput> {
  const { tool } = editor;

  function pasteParts(tx: Transaction, content: Json): Item[] {
    const copied = noiseKind.parse(content);
    const rewiring = editor.rewiring(tx);
    const { open } = editor;
    if (!open) return [];
    const layout = layoutOf(copied, editor.find);
    const by = shiftForCopies(layout, open.layout, board.camera.view);
    const places = new Map(boxesOf(layout).map(([part, box]) => [part, cornerOf(shifted(box, by))]));
    const ids = new Map(Object.keys(copied.nodes).map((id) => [id, newId()]));
    const frames = Object.entries(copied.frames ?? {}).map(([id, frame]) => {
      const copyId = newId();
      rewiring.addFrame(copyId, { ...frame, position: places.get(partOfFrame(id)) ?? frame.position });
      return partOfFrame(copyId);
    });
    for (const [id, node] of Object.entries(copied.nodes)) {
      const inputs = node.inputs.map(
        (input) => ids.get(input ?? '') ?? (nodeIn(open.graph.nodes, input) ? input : null),
      );
      rewiring.add(ids.get(id) ?? id, { ...node, inputs, position: places.get(id) });
    }
    for (const [id, setting] of Object.entries(copied.settings ?? {})) {
      const node = ids.get(setting.node);
      // A copy beside its original would offer the same thing twice.
      const isHere = valueAt(content, ['from']) === open.id && Object.hasOwn(open.graph.settings ?? {}, id);
      if (node && !isHere) rewiring.expose({ ...setting, node }, id);
    }
    const end = ids.get(endOf(copied) ?? '');
    if (end && !nodeIn(open.graph.nodes, open.graph.output)) rewiring.output(end);
    board.reveal(shifted(boundsOf(boxesOf(layout).map(([, box]) => box)), by));
    return [...frames, ...ids.values()].map((part) => ({ kind: noiseKind, id: open.id, part }));
  }

  return {
    noun: 'noise graph',
    exists({ id, part }) {
      const graph = editor.find(id);
      return !!graph && (part === undefined || !!nodeIn(graph.nodes, part) || !!frameIn(graph, part));
    },
    remove(tx, items) {
      if (wholes(items).length === 0) editor.rewiring(tx).remove(editor.selected);
      for (const id of wholes(items)) tx.remove(noiseKind, id);
    },
    copy(items) {
      const { open } = editor;
      if (!open || wholes(items).length > 0) return undefined;
      const parts = withContents(open.layout, editor.selected);
      return { ...copyOfParts(tool, open, parts), output: open.graph.output, from: open.id };
    },
    paste: (tx, content) => (isObject(content) ? pasteParts(tx, content) : undefined),
  };
}

import type { Drag } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import type { AddMenu, LooseEnd } from './add-menu';
import type { Board } from './board';
import { around, boxBetween, distance, overlaps, type Spot } from './geometry';
import { inletsOf, nodeAt, outletOf } from './layout';
import { dependsOn, type Inlet, keyOfInlet, touches } from './wires';

/** What a drag works with. `open` is the graph as it was at the press. */
export interface DragContext {
  readonly editor: GraphEditor;
  readonly board: Board;
  readonly menu: AddMenu;
  readonly open: OpenGraph;
}

/** A node's inlets, the nearest to a spot first. */
export function inletsNear({ graph, layout }: OpenGraph, to: string, spot: Spot) {
  const placed = layout.nodes.get(to);
  const inputs = nodeIn(graph.nodes, to)?.inputs ?? [];
  return (placed ? inletsOf(placed) : [])
    .map((inlet) => ({ ...inlet, to, isEmpty: !nodeIn(graph.nodes, inputs[inlet.port]) }))
    .sort((a, b) => distance(a.spot, spot) - distance(b.spot, spot));
}

function join({ editor, open }: DragContext, from: string, inlet: Inlet, lifted?: Inlet) {
  if (dependsOn(open.graph, from, inlet.to)) return editor.tool.notify('That wire would make a cycle.', 'error');
  editor.edit(lifted ? 'Rewire' : 'Connect', (graph) => {
    if (lifted) graph.connect(null, lifted);
    graph.extend(from, inlet);
  });
}

function offerNodes({ board, menu }: DragContext, spot: Spot, end: LooseEnd) {
  if (overlaps(around(spot), board.camera.view)) menu.open(spot, end);
}

/** Carries a wire from a node's outlet. One that was lifted off an inlet is cut if it is dropped on nothing. */
export function dragFromOutlet(context: DragContext, from: string, lifted?: Inlet): Drag {
  const { editor, board, open } = context;
  const source = open.layout.nodes.get(from);
  if (!source) return {};
  const start = outletOf(source);
  function aim(event: PointerEvent) {
    const spot = board.spotAt(event);
    const node = nodeAt(open.layout, spot, 12);
    const inlets = node === undefined || node === from ? [] : inletsNear(open, node, spot);
    // On a port it takes that port. Elsewhere on the card it prefers a free one.
    const inlet =
      inlets.find((each) => distance(each.spot, spot) < 40) ?? inlets.find((each) => each.isEmpty) ?? inlets[0];
    return { spot, node, inlet };
  }
  return {
    move(event) {
      const { spot, inlet } = aim(event);
      board.dragPreview = { wire: [start, inlet?.spot ?? spot], doomed: lifted && new Set([keyOfInlet(lifted)]) };
    },
    drop(event) {
      const { spot, node, inlet } = aim(event);
      if (inlet) join(context, from, inlet, lifted);
      else if (lifted) editor.edit('Cut wire', (graph) => graph.connect(null, lifted));
      else if (node === undefined) offerNodes(context, spot, { from });
    },
  };
}

/** Carries a wire back from an empty inlet. */
export function dragFromInlet(context: DragContext, inlet: Inlet, end: Spot): Drag {
  const { board, open } = context;
  return {
    move(event) {
      const spot = board.spotAt(event);
      const from = nodeAt(open.layout, spot, 12);
      const source = from !== undefined && from !== inlet.to && open.layout.nodes.get(from);
      board.dragPreview = { wire: [source ? outletOf(source) : spot, end] };
    },
    drop(event) {
      const spot = board.spotAt(event);
      const from = nodeAt(open.layout, spot, 12);
      if (from === undefined) offerNodes(context, spot, inlet);
      else if (from !== inlet.to) join(context, from, inlet);
    },
  };
}

/** Cuts every wire that the stroke crosses. */
export function dragKnife({ editor, board, open }: DragContext, start: Spot): Drag {
  const stroke = [start];
  const doomed = new Set<string>();
  return {
    move(event) {
      const from = stroke.at(-1) ?? start;
      const to = board.spotAt(event);
      // In short pieces, since a long diagonal's box holds wires that it never crossed.
      const pieces = Math.ceil(distance(from, to) / 8);
      const along = (piece: number): Spot => [
        from[0] + ((to[0] - from[0]) * piece) / pieces,
        from[1] + ((to[1] - from[1]) * piece) / pieces,
      ];
      for (const wire of open.layout.wires.filter((each) => touches(each, boxBetween(from, to)))) {
        for (let piece = 0; piece < pieces; piece++) {
          if (touches(wire, boxBetween(along(piece), along(piece + 1)))) doomed.add(wire.key);
        }
      }
      stroke.push(to);
      board.dragPreview = { knife: stroke, doomed };
    },
    drop() {
      if (doomed.size === 0) return;
      editor.edit('Cut wires', (graph) => {
        for (const wire of open.layout.wires) if (doomed.has(wire.key)) graph.connect(null, wire);
      });
    },
  };
}

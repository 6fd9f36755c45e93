import type { Drag } from 'midplay/editor/widgets';
import { nodeTypes } from '../../graph/node-types';
import { nodeIn } from '../../graph/nodes';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import type { AddMenu, LooseEnd } from './add-menu';
import type { Board } from './board';
import { boxAround, boxAt, inletOf, outletOf, overlaps, type Spot } from './layout';
import { dependsOn, type Inlet, keyOfInlet, touches } from './wires';

/** What a drag works with. `open` is the graph as it was at the press. */
export interface DragContext {
  readonly editor: GraphEditor;
  readonly board: Board;
  readonly menu: AddMenu;
  readonly open: OpenGraph;
}

export const around = ([x, y]: Spot, reach: number) => ({
  left: x - reach,
  right: x + reach,
  top: y - reach,
  bottom: y + reach,
});
export const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The topmost node within reach of a spot. */
export const nodeAt = ({ spots }: OpenGraph, spot: Spot, reach = 0): string | undefined =>
  [...spots].findLast(([, corner]) => overlaps(boxAt(corner), around(spot, reach)))?.[0];

/** A node's inlets, the nearest to a spot first. */
export function inletsNear({ graph, spots }: OpenGraph, to: string, spot: Spot) {
  const node = nodeIn(graph.nodes, to);
  const corner = spots.get(to);
  if (!node || !corner) return [];
  return nodeTypes[node.type].ports
    .map((_, port) => ({
      to,
      port,
      spot: inletOf(corner, node, port),
      isEmpty: !nodeIn(graph.nodes, node.inputs[port]),
    }))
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
  if (overlaps(around(spot, 0), board.view)) menu.open(spot, end);
}

/** Carries a wire from a node's outlet. One that was lifted off an inlet is cut if it is dropped on nothing. */
export function dragFromOutlet(context: DragContext, from: string, lifted?: Inlet): Drag {
  const { editor, board, open } = context;
  const start = outletOf(open.spots.get(from) ?? [0, 0]);
  function aim(event: PointerEvent) {
    const spot = board.spotAt(event);
    const node = nodeAt(open, spot, 12);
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
      const from = nodeAt(open, spot, 12);
      const corner = from !== undefined && from !== inlet.to && open.spots.get(from);
      board.dragPreview = { wire: [corner ? outletOf(corner) : spot, end] };
    },
    drop(event) {
      const spot = board.spotAt(event);
      const from = nodeAt(open, spot, 12);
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
      for (const wire of open.wires.filter((each) => touches(each, boxAround([from, to])))) {
        for (let piece = 0; piece < pieces; piece++) {
          if (touches(wire, boxAround([along(piece), along(piece + 1)]))) doomed.add(keyOfInlet(wire));
        }
      }
      stroke.push(to);
      board.dragPreview = { knife: stroke, doomed };
    },
    drop() {
      if (doomed.size === 0) return;
      editor.edit('Cut wires', (graph) => {
        for (const wire of open.wires) if (doomed.has(keyOfInlet(wire))) graph.connect(null, wire);
      });
    },
  };
}

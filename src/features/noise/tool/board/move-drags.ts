import type { Drag } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import { frame, withContents } from './frames';
import { type Box, boxBetween, holds, overlaps, type Spot, shifted } from './geometry';
import { boxesOf, withBoxes } from './layout';
import type { DragContext } from './wire-drags';
import { dependsOn, touches, type Wire } from './wires';

/** How far the pointer has gone on the board since it was pressed. */
function travelSince({ board }: DragContext, press: PointerEvent): (event: PointerEvent) => Spot {
  const start = board.spotAt(press);
  return (event) => {
    const [x, y] = board.spotAt(event);
    return [Math.round(x - start[0]), Math.round(y - start[1])];
  };
}

/** Moves the selection, and what its frames hold. A single node whose first port is free can be dropped onto a wire. */
export function dragParts(context: DragContext, part: string, press: PointerEvent): Drag {
  const { editor, board, open } = context;
  const { graph, layout } = open;
  const before = editor.selected;
  if (!before.includes(part)) editor.select(press.shiftKey ? [...before, part] : [part]);
  const carried = new Set(withContents(layout, editor.selected));
  const moved = boxesOf(layout).filter(([each]) => carried.has(each));
  const travel = travelSince(context, press);
  const port = carried.size === 1 ? layout.nodes.get(part)?.face.ports[0]?.port : undefined;
  const freePort =
    port !== undefined && !nodeIn(graph.nodes, nodeIn(graph.nodes, part)?.inputs[port]) ? port : undefined;
  const fits = ({ from, to }: Wire) => !dependsOn(graph, from, part) && !dependsOn(graph, part, to);
  let boxes = new Map<string, Box>();
  let split: Wire | undefined;

  return {
    move(event) {
      if (editor.fixed) return;
      const by = travel(event);
      boxes = new Map(moved.map(([each, box]) => [each, shifted(box, by)]));
      const box = freePort === undefined ? undefined : boxes.get(part);
      split = box && layout.wires.find((wire) => touches(wire, box) && fits(wire));
      board.dragPreview = { layout: withBoxes(editor.open?.layout ?? layout, boxes), split: split?.key };
    },
    drop() {
      if (boxes.size === 0) return;
      const noun = layout.frames.has(part) ? 'frame' : carried.size === 1 ? 'node' : 'nodes';
      editor.edit(`Move ${noun}`, (rewiring) => {
        rewiring.place(boxes);
        if (split && freePort !== undefined) rewiring.splice(part, freePort, split);
      });
    },
    click() {
      if (!press.shiftKey) editor.select([part]);
      else if (before.includes(part)) editor.select(before.filter((other) => other !== part));
    },
  };
}

/** Resizes a frame by one or two of its sides. What it holds stays where it is. */
export function dragSides(context: DragContext, part: string, sides: string, press: PointerEvent): Drag {
  const { editor, board, open } = context;
  const start = open.layout.frames.get(part);
  const travel = travelSince(context, press);
  const boxes = new Map<string, Box>();
  editor.select([part]);
  return {
    move(event) {
      if (!start || editor.fixed) return;
      const [x, y] = travel(event);
      const { left, top, right, bottom } = start;
      boxes.set(part, {
        left: sides.includes('left') ? Math.min(left + x, right - frame.least) : left,
        top: sides.includes('top') ? Math.min(top + y, bottom - frame.least) : top,
        right: sides.includes('right') ? Math.max(right + x, left + frame.least) : right,
        bottom: sides.includes('bottom') ? Math.max(bottom + y, top + frame.least) : bottom,
      });
      board.dragPreview = { layout: withBoxes(open.layout, boxes) };
    },
    drop: () => boxes.size > 0 && editor.edit('Resize frame', (rewiring) => rewiring.place(boxes)),
  };
}

/** Selects the nodes that a box touches, and the frames that it holds whole. */
export function dragBox({ editor, board, open: { layout } }: DragContext, start: Spot, adds: boolean): Drag {
  const kept = adds ? editor.selected : [];
  return {
    move(event) {
      const box = boxBetween(start, board.spotAt(event));
      board.dragPreview = { box };
      const caught = boxesOf(layout).filter(([part, each]) => (layout.nodes.has(part) ? overlaps : holds)(box, each));
      editor.select([...kept, ...caught.map(([part]) => part)]);
    },
    click: () => editor.select(kept),
  };
}

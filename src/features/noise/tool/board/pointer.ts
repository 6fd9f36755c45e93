import { type Drag, followDrag } from 'midplay/editor/widgets';
import { nodeTypes } from '../../graph/node-types';
import { nodeIn } from '../../graph/nodes';
import type { GraphEditor } from '../graph-editor';
import type { AddMenu } from './add-menu';
import type { Board } from './board';
import { boxAround, boxAt, outletOf, overlaps, type Spot } from './layout';
import { type DragContext, distance, dragFromInlet, dragFromOutlet, dragKnife, inletsNear, nodeAt } from './wire-drags';
import { dependsOn, keyOfInlet, touches, type Wire } from './wires';

/** Moves the selection. A single node with nothing wired into it can be dropped onto a wire. */
function dragNodes({ editor, board, open }: DragContext, id: string, press: PointerEvent): Drag {
  const before = editor.selected;
  if (!before.includes(id)) editor.select(press.shiftKey ? [...before, id] : [id]);
  const moved = editor.selected;
  const start = board.spotAt(press);
  const node = nodeIn(open.graph.nodes, id);
  const canSplit =
    moved.length === 1 && node && nodeTypes[node.type].ports.length > 0 && !nodeIn(open.graph.nodes, node.inputs[0]);
  const fits = ({ from, to }: Wire) => !dependsOn(open.graph, from, id) && !dependsOn(open.graph, id, to);
  let gesture: ReturnType<GraphEditor['tool']['begin']> | undefined;
  let shift: Spot = [0, 0];
  let split: Wire | undefined;

  function shifted(each: string): Spot {
    const [x, y] = open.spots.get(each) ?? [0, 0];
    return [x + shift[0], y + shift[1]];
  }
  function preview(isDropped: boolean) {
    gesture?.preview((tx) => {
      const graph = editor.rewiring(tx, open);
      for (const each of moved) graph.move(each, shifted(each));
      if (!isDropped || !split) return;
      graph.connect(split.from, { to: id, port: 0 });
      graph.connect(id, split);
    });
  }

  return {
    move(event) {
      if (editor.fixed) return;
      gesture ??= editor.tool.begin(moved.length === 1 ? 'Move node' : 'Move nodes');
      const [x, y] = board.spotAt(event);
      shift = [x - start[0], y - start[1]];
      split = canSplit ? open.wires.find((wire) => touches(wire, boxAt(shifted(id))) && fits(wire)) : undefined;
      board.dragPreview = { split: split && keyOfInlet(split) };
      preview(false);
    },
    drop() {
      if (split) preview(true);
      gesture?.commit();
    },
    click() {
      if (!press.shiftKey) editor.select([id]);
      else if (before.includes(id)) editor.select(before.filter((other) => other !== id));
    },
    abort: () => gesture?.cancel(),
  };
}

function dragBox({ editor, board, open }: DragContext, start: Spot, adds: boolean): Drag {
  const kept = adds ? editor.selected : [];
  return {
    move(event) {
      const box = boxAround([start, board.spotAt(event)]);
      board.dragPreview = { box };
      editor.select([...kept, ...[...open.spots].filter(([, spot]) => overlaps(boxAt(spot), box)).map(([id]) => id)]);
    },
    click: () => editor.select(kept),
  };
}

function dragCamera({ board, menu }: DragContext, press: PointerEvent): Drag {
  const { x, y } = board.camera;
  return {
    move(_, by) {
      board.camera = { ...board.camera, x: x + by[0], y: y + by[1] };
    },
    click: () => press.button === 2 && menu.open(board.spotAt(press)),
  };
}

/** What a press of the main button takes hold of: a port, a card, or the board itself. */
function dragFor(context: DragContext, press: PointerEvent): Drag {
  const { board, open } = context;
  const spot = board.spotAt(press);
  if (press.altKey) return dragKnife(context, spot);
  const reach = 12;
  const near = nodeAt(open, spot) ?? nodeAt(open, spot, reach);
  // From afar the ports are too small to aim at, and would only get in the way of the cards.
  if (near !== undefined && board.camera.zoom > 0.25) {
    if (distance(outletOf(open.spots.get(near) ?? [0, 0]), spot) <= reach) return dragFromOutlet(context, near);
    const [inlet] = inletsNear(open, near, spot);
    if (inlet && distance(inlet.spot, spot) <= reach) {
      const wire = open.wires.find((each) => keyOfInlet(each) === keyOfInlet(inlet));
      return wire ? dragFromOutlet(context, wire.from, wire) : dragFromInlet(context, inlet, inlet.spot);
    }
  }
  const id = nodeAt(open, spot);
  return id === undefined ? dragBox(context, spot, press.shiftKey) : dragNodes(context, id, press);
}

/** Gives the board its pointer. Returns where on it the pointer is, while it is there. */
export function followPointer(editor: GraphEditor, board: Board, menu: AddMenu): () => Spot | undefined {
  const { tool } = editor;
  const { element } = board;
  let hover: PointerEvent | undefined;
  let drag: Drag | undefined;
  const isPanning = tool.hold({ name: 'noise.pan', label: 'Pan the graph (hold)', keys: 'Space', when: () => !!hover });

  function finish(how: (ending: Drag) => void) {
    const ending = drag;
    drag = undefined;
    board.dragPreview = {};
    if (ending) how(ending);
    tool.refresh();
  }
  const abort = () => finish((ending) => ending.abort?.());
  tool.command({ name: 'noise.cancel', label: 'Cancel the drag', keys: 'Escape', when: () => !!drag, run: abort });

  element.addEventListener('pointerdown', (press) => {
    const { open } = editor;
    if (!open || drag) return;
    const context = { editor, board, menu, open };
    drag = press.button > 0 || isPanning() ? dragCamera(context, press) : dragFor(context, press);
    followDrag(element, press, {
      move(event, by) {
        drag?.move?.(event, by);
        tool.refresh();
      },
      drop: (event) => finish((ending) => ending.drop?.(event)),
      click: (event) => finish((ending) => ending.click?.(event)),
      abort,
    });
  });
  element.addEventListener('dblclick', (event) => {
    const spot = board.spotAt(event);
    const node = editor.open && nodeAt(editor.open, spot);
    if (node === undefined) menu.open(spot);
    else editor.edit('Choose the output', (graph) => graph.output(node));
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('pointermove', (event) => (hover = event));
  element.addEventListener('pointerleave', () => (hover = undefined));
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    board.zoomAt(board.spotAt(event), wheelFactor(event));
    tool.refresh();
  });
  return () => hover && board.spotAt(hover);
}

/** Above 1 for a wheel that is pushed away. A pinch arrives as small steps with Ctrl. */
export const wheelFactor = ({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
  2 ** Math.min(Math.max(-deltaY * (deltaMode ? 0.06 : ctrlKey ? 0.015 : 0.002), -1), 1);

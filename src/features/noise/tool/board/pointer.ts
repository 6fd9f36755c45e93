import { type Drag, followDrag } from 'midplay/editor/widgets';
import type { GraphEditor } from '../graph-editor';
import type { AddMenu } from './add-menu';
import type { Board } from './board';
import { around, distance, type Spot } from './geometry';
import { nodeAt, outletOf } from './layout';
import { dragBox, dragParts, dragSides } from './move-drags';
import { addDot, renameFrame } from './organising';
import { dragValue } from './value-drag';
import { type DragContext, dragFromInlet, dragFromOutlet, dragKnife, inletsNear } from './wire-drags';
import { keyOfInlet, touches } from './wires';

export interface PointerNeeds {
  readonly editor: GraphEditor;
  readonly board: Board;
  readonly menu: AddMenu;
  /** Offers what can be done to the selection. */
  openActions(at: MouseEvent): void;
}

/** A press, with what it landed on. An event inside a shadow root forgets its target once it has been dispatched. */
function hitOf(press: PointerEvent) {
  function marked(name: string) {
    const element = press.target instanceof Element ? press.target.closest(`[data-${name}]`) : null;
    return element ? { element, value: element.getAttribute(`data-${name}`) ?? '' } : undefined;
  }
  const node = marked('node')?.value;
  return { press, node, part: node ?? marked('frame')?.value, field: marked('value'), sides: marked('sides')?.value };
}

type Hit = ReturnType<typeof hitOf>;

function dragCamera(context: DragContext, { press, part }: Hit, openActions: PointerNeeds['openActions']): Drag {
  const { editor, board, menu } = context;
  const { camera } = board;
  return {
    move(_, by) {
      board.camera = camera.panned(by);
    },
    click() {
      if (press.button !== 2) return;
      if (part === undefined) return menu.open(board.spotAt(press));
      if (!editor.isSelected(part)) editor.select([part]);
      openActions(press);
    },
  };
}

/** The wire that a press takes hold of, by the port that it is on. */
function dragFromPort(context: DragContext, spot: Spot, pressed: string | undefined): Drag | undefined {
  const { board, open } = context;
  const reach = 12;
  const id = pressed ?? nodeAt(open.layout, spot, reach);
  const placed = open.layout.nodes.get(id ?? '');
  // From afar the ports are too small to aim at, and would only get in the way of the cards.
  if (id === undefined || !placed || board.camera.zoom <= 0.25) return undefined;
  // A dot is all ports, so those are taken from beside it.
  if (placed.face.picture === 0 && spot[0] >= placed.left && spot[0] <= placed.right) return undefined;
  if (distance(outletOf(placed), spot) <= reach) return dragFromOutlet(context, id);
  const [inlet] = inletsNear(open, id, spot);
  if (!inlet || distance(inlet.spot, spot) > reach) return undefined;
  const wire = open.layout.wires.find(({ key }) => key === keyOfInlet(inlet));
  return wire ? dragFromOutlet(context, wire.from, wire) : dragFromInlet(context, inlet, inlet.spot);
}

/** What a press of the main button takes hold of: a value, a port, a card, a frame, or the board itself. */
function dragFor(context: DragContext, { press, node, part, field, sides }: Hit): Drag {
  const spot = context.board.spotAt(press);
  if (press.altKey) return dragKnife(context, spot);
  if (part !== undefined && field) return dragValue(context, part, field.value, field.element);
  if (part !== undefined && sides) return dragSides(context, part, sides, press);
  return (
    dragFromPort(context, spot, node) ??
    (part === undefined ? dragBox(context, spot, press.shiftKey) : dragParts(context, part, press))
  );
}

/** Steps into a graph, makes any other node the output, renames a frame, puts a dot in a wire, or else adds a node. */
function doubleClick({ editor, board, menu, open }: DragContext, { press, part, field }: Hit): void {
  if (field) return;
  const spot = board.spotAt(press);
  const wire = open.layout.wires.find((each) => touches(each, around(spot, 5 / board.camera.zoom)));
  if (part === undefined && wire) addDot(editor, wire, spot);
  else if (part === undefined) menu.open(spot);
  else if (open.layout.frames.has(part)) renameFrame(editor, board, part);
  else if (open.layout.nodes.get(part)?.face.type === 'graph') editor.stepInto(part);
  else editor.edit('Choose the output', (graph) => graph.output(part));
}

/** Gives the board its pointer. Returns where on it the pointer is, while it is there. */
export function followPointer({ editor, board, menu, openActions }: PointerNeeds): () => Spot | undefined {
  const { tool } = editor;
  const { element } = board;
  let hover: PointerEvent | undefined;
  let drag: Drag | undefined;
  /** The board captures the pointer, and so is itself the target of a double click. */
  let hit: Hit | undefined;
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
    hit = hitOf(press);
    drag = press.button > 0 || isPanning() ? dragCamera(context, hit, openActions) : dragFor(context, hit);
    followDrag(element, press, {
      move(event, by) {
        // Undo or another tab may take the graph away from under a drag.
        if (editor.open?.id !== open.id) abort();
        drag?.move?.(event, by);
        // A gesture redraws everything, in the frame that shows it.
        if (tool.document.gestureId === undefined) board.update();
      },
      drop: (event) => (editor.open?.id === open.id ? finish((ending) => ending.drop?.(event)) : abort()),
      click: (event) => finish((ending) => ending.click?.(event)),
      abort,
    });
  });
  element.addEventListener('dblclick', () => {
    const { open } = editor;
    if (open && hit) doubleClick({ editor, board, menu, open }, hit);
    tool.refresh();
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  // A menu that closes leaves the pointer over the board, though it hasn't moved.
  for (const name of ['pointerenter', 'pointermove'] as const)
    element.addEventListener(name, (event) => (hover = event));
  element.addEventListener('pointerleave', () => (hover = undefined));
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    board.camera = board.camera.zoomed(board.spotAt(event), wheelFactor(event), board.boundsOf());
    board.update();
  });
  return () => hover && board.spotAt(hover);
}

/** Above 1 for a wheel that is pushed away. A pinch arrives as small steps with Ctrl. */
export const wheelFactor = ({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
  2 ** Math.min(Math.max(-deltaY * (deltaMode ? 0.06 : ctrlKey ? 0.015 : 0.002), -1), 1);

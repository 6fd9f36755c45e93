import type { Transaction, Vec3 } from 'midplay';
import type { DotDrag, Pen, Pointer } from 'midplay/editor/viewport';
import { Vector3 } from 'three';
import { partRoles } from '../../kit/markup';
import { box3Of, turnOf } from '../../matrix';
import { add, turned } from '../../pose';
import { axes, type Box, type Socket } from '../../shape';
import { pointOnPlane } from '../fitting';
import { colors } from '../state';
import type { Marking } from './marking';

const boxColor = colors.free;
const partColors = { open: colors.snapped, closed: colors.buried };

const withAxis = (point: Vec3, axis: number, value: number): Vec3 => [
  axis === 0 ? value : point[0],
  axis === 1 ? value : point[1],
  axis === 2 ? value : point[2],
];

/** A handle's drag, as one undo step. */
function gestureOf(
  { state }: Marking,
  label: string,
  change: (pointer: Pointer) => ((tx: Transaction) => void) | undefined,
): DotDrag {
  const gesture = state.tool.begin(label);
  return {
    move(pointer) {
      const edit = change(pointer);
      if (edit) gesture.preview(edit);
    },
    release: () => gesture.commit(),
    abort: () => gesture.cancel(),
  };
}

function dragDoor(marking: Marking, name: string, { position }: Socket): DotDrag {
  // The faces as they were, since a room with no boxes is cut back to its doors.
  const { spots } = marking.tools();
  return gestureOf(marking, 'Move door', (pointer) => {
    const { origin, direction } = marking.rayOf(pointer);
    const point = pointOnPlane({ origin: origin.toArray(), direction: direction.toArray() }, position[1]);
    const spot = point && spots.near(point);
    return spot && ((tx) => marking.writeDoor(tx, name, spot));
  });
}

function dragFace(
  marking: Marking,
  index: number,
  box: Box,
  face: { side: 'min' | 'max'; axis: 0 | 1 | 2; at: Vec3 },
): DotDrag {
  const { side, axis, at } = face;
  const { unit } = marking.tools().spots;
  const step = marking.measured.footprint ? unit / 8 : 10 ** Math.floor(Math.log10(unit / 4));
  const unturn = turnOf(-(box.yaw ?? 0));
  const [from, to] = [-1e3, 1e3].map((way) => new Vector3(...withAxis(at, axis, at[axis] + way * unit)));
  return gestureOf(marking, 'Resize box', (pointer) => {
    const nearest = new Vector3();
    const ray = marking.rayOf(pointer).applyMatrix4(unturn);
    if (from && to) ray.distanceSqToSegment(from, to, undefined, nearest);
    const wanted = nearest.getComponent(axis);
    const snapped = marking.state.tool.invertsSnap ? wanted : Math.round(wanted / step) * step;
    const value = side === 'min' ? Math.min(snapped, box.max[axis] - step) : Math.max(snapped, box.min[axis] + step);
    return (tx) => marking.writeBox(tx, index, { ...box, [side]: withAxis(box[side], axis, value) });
  });
}

/** Draws a prefab's doors, parts and boxes on the room that is being marked up, and what a click would do. */
export function paintMarkup(marking: Marking, pen: Pen): void {
  const { measured, matrix, clicks, state } = marking;
  const { probe, spots } = marking.tools();
  const placed = (point: Vec3) => new Vector3(...point).applyMatrix4(matrix);

  function paintDoorway({ position, direction }: Socket, color: string, dashed = false): void {
    const across = turned(direction, 90);
    const corner = (aside: number, up: number) =>
      placed(add(add(position, across, aside * spots.unit * 0.22), [0, up * spots.unit * 0.55, 0]));
    const frame = [corner(-1, 0), corner(-1, 1), corner(1, 1), corner(1, 0), corner(-1, 0)];
    pen.line(frame, { color, dashed, fill: `${color}30`, width: 2 });
    pen.line([placed(position), placed(add(position, direction, spots.unit * 0.3))], {
      color,
      dashed,
      arrow: true,
      width: 2,
    });
  }

  for (const [index, box] of measured.boxes.entries()) {
    const isChosen = index === marking.box;
    const turn = turnOf(box.yaw ?? 0).premultiply(matrix);
    const stroke = {
      color: isChosen ? '#ffffff' : clicks === 'boxes' ? boxColor : `${boxColor}70`,
      width: isChosen ? 2 : 1,
    };
    pen.box(box3Of(box), turn, {
      ...stroke,
      dashed: !measured.hasOwnBoxes,
    });
    if (clicks !== 'boxes') continue;
    const centre = add(box.min, add(box.max, box.min, -1), 0.5);
    const click = () => Object.assign(marking, { box: isChosen ? undefined : index });
    pen.dot(new Vector3(...centre).applyMatrix4(turn), { color: stroke.color, size: 8, label: `${index + 1}`, click });
    for (const side of isChosen ? (['min', 'max'] as const) : []) {
      for (const axis of axes) {
        const at = withAxis(centre, axis, box[side][axis]);
        const drag = () => dragFace(marking, index, box, { side, axis, at });
        pen.dot(new Vector3(...at).applyMatrix4(turn), {
          color: boxColor,
          shape: 'square',
          size: 5,
          drag,
          inMode: true,
        });
      }
    }
  }

  for (const [name, socket] of Object.entries(measured.shape.sockets)) {
    const isChosen = name === marking.door;
    const color = isChosen ? '#ffffff' : colors.door;
    paintDoorway(socket, color);
    if (clicks === 'boxes') continue;
    const click = () => Object.assign(marking, { door: name });
    const drag = () => dragDoor(marking, name, socket);
    pen.dot(placed(socket.position), { color, size: isChosen ? 9 : 7, shape: 'diamond', click, drag, inMode: true });
    if (socket.type) pen.text(placed(socket.position), socket.type, color);
    for (const role of isChosen ? partRoles : []) {
      for (const node of measured.marked.nodesOf(role, name))
        pen.box(probe.boundsOf(node), matrix, { color: partColors[role], width: 2 });
    }
  }

  const { hit, spot } = marking.hovered(state.viewport.pointer);
  if (spot) paintDoorway(spot, colors.snapped, true);
  else if (hit && clicks !== 'doors')
    pen.box(probe.boundsOf(hit.node), matrix, { color: '#ffffff', dashed: true, width: 1.5 });
}

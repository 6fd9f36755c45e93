import { roundPoint } from 'midplay/editor/shell';
import type { Box, DotDrag, Pen, Pointer } from 'midplay/editor/viewport-2d';
import type { Matrix } from 'pixi.js';
import { entityKind } from '../../kind';
import type { StageEntry } from '../../pixi/stage-entry';
import type { Shape } from '../../play/volume-index';
import { dragEditing, snapped } from '../drawing/dragging';
import { strengths } from '../looks';
import type { Painter, Strength } from '../view';
import type { StageToolState } from './state';

/** In a record's units. */
const thinnest = 0.05;

/** The middle of each side of the unit shape. */
const sides = [
  { x: -0.5, y: 0, name: 'width' },
  { x: 0.5, y: 0, name: 'width' },
  { x: 0, y: -0.5, name: 'height' },
  { x: 0, y: 0.5, name: 'height' },
] as const;

export const unitBox = (unit: number): Box => ({ x: -unit / 2, y: -unit / 2, width: unit, height: unit });

/** Draws a volume as tinted glass. `matrix` takes the shape, which is `unit` across, to the stage. */
export function paintVolume(
  pen: Pen,
  {
    shape,
    matrix,
    unit,
    color,
    strength,
  }: { shape: Shape; matrix: Matrix; unit: number; color: string; strength: Strength },
): void {
  const { fill, edge, width } = strengths[strength];
  const [steps, radius, start] = shape === 'box' ? [4, unit / Math.SQRT2, Math.PI / 4] : [48, unit / 2, 0];
  const outline = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = start + (step * 2 * Math.PI) / steps;
    return matrix.apply({ x: Math.cos(angle) * radius, y: Math.sin(angle) * radius });
  });
  pen.line(outline, { color: color + edge, width, fill: color + fill });
}

/** Drags one side of a volume, while the opposite one stays. What is round stays so. */
function dragSide(
  { tool, viewport, ensemble }: StageToolState,
  entry: StageEntry,
  side: (typeof sides)[number],
  from: Pointer,
): DotDrag {
  const { id, record, matrix } = entry;
  const unit = ensemble.sprites.pixelsPerUnit;
  const toParent = ensemble.poses.parentStandOf(id).matrix.invert();
  const at = (reach: number) => matrix.apply({ x: side.x * unit * reach, y: side.y * unit * reach });
  const fixed = at(-1);
  const size = Math.hypot(at(1).x - fixed.x, at(1).y - fixed.y);
  const outward = { x: (at(1).x - fixed.x) / size, y: (at(1).y - fixed.y) / size };
  const along = ([x, y]: Pointer['point']) => x * outward.x + y * outward.y;
  // A side that is square to the stage snaps to the grid's lines, and any other to a whole number of squares.
  const start = Math.max(Math.abs(outward.x), Math.abs(outward.y)) > 0.9999 ? along([fixed.x, fixed.y]) : 0;
  const shape = entry.type?.given.volume;

  return dragEditing(tool, 'Resize volume', ({ point }: Pointer) => {
    const wanted = size + along(point) - along(from.point);
    const kept = viewport.isSnapping
      ? snapped(start + wanted, viewport.snap.grid) - start
      : snapped(wanted, unit / 100);
    const factor = Math.max(kept, thinnest * unit) / size;
    const grown = (isAlong: boolean) => (isAlong || shape !== 'box' ? factor : 1);
    const [x, y, z] = record.scale;
    const scale = roundPoint([x * grown(side.x !== 0), shape === 'sphere' ? y * factor : y, z * grown(side.y !== 0)]);
    const middle = at(factor - 1);
    const own = toParent.apply({ x: middle.x / unit, y: middle.y / unit });
    return (tx) => tx.change(entityKind, id, { position: roundPoint([own.x, record.position[1], own.y]), scale });
  });
}

export function createPainter(state: StageToolState): Painter {
  const { tool, ensemble, sight, lookOf, mayDrag } = state;
  const unit = ensemble.sprites.pixelsPerUnit;
  return {
    // One that is selected keeps its icon, since the handle of its wires hangs on that.
    isShown: ({ id, owner }) => !tool.selection.has(owner) && ensemble.actors.get(id)?.figure.object.visible === true,
    paintVolume(pen: Pen, entry: StageEntry, strength) {
      const shape = entry.type?.given.volume;
      const { color } = lookOf(entry.record.type);
      if (shape) paintVolume(pen, { shape, matrix: sight.matrixOf(entry), unit, color, strength });
    },
    paintFaces(pen: Pen, entry: StageEntry) {
      if (!entry.type?.given.volume || !mayDrag(entry.id, ['scale'])) return;
      for (const side of sides) {
        pen.dot(entry.matrix.apply({ x: side.x * unit, y: side.y * unit }), {
          color: lookOf(entry.record.type).color,
          shape: 'square',
          size: 4.5,
          hint: `Drag to change the ${side.name}`,
          drag: (from) => dragSide(state, entry, side, from),
        });
      }
    },
  };
}

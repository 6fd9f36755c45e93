import type { DotLook } from './types';

export type Pixel = readonly [x: number, y: number];

const arrowLength = 9;
/** A stalk starts this far from its point, clear of a dot that stands there. */
const stalkGap = 15;

export function dotOutline(shape: DotLook['shape'], x: number, y: number, radius: number): Path2D {
  const reach = radius * 1.25;
  if (shape === 'diamond')
    return new Path2D(`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`);
  const path = new Path2D();
  if (shape === 'square') path.roundRect(x - radius, y - radius, radius * 2, radius * 2, radius * 0.45);
  else path.arc(x, y, radius, 0, Math.PI * 2);
  return path;
}

export function arrowhead(from: Pixel, [x, y]: Pixel): Path2D {
  const heading = Math.atan2(y - from[1], x - from[0]);
  const barb = (turn: number) =>
    `${x - Math.cos(heading + turn) * arrowLength} ${y - Math.sin(heading + turn) * arrowLength}`;
  return new Path2D(`M${barb(0.45)}L${x} ${y}L${barb(-0.45)}z`);
}

export function stalk([x, y]: Pixel, [toX, toY]: Pixel): Path2D {
  const skipped = Math.min(stalkGap / Math.hypot(toX - x, toY - y), 1);
  return new Path2D(`M${x + (toX - x) * skipped} ${y + (toY - y) * skipped}L${toX} ${toY}`);
}

/** Draws an SVG path on a 16 × 16 grid, about a point. */
export function strokeIcon(
  context: CanvasRenderingContext2D,
  path: string,
  { x, y, width, color }: { x: number; y: number; width: number; color: string },
): void {
  context.save();
  context.transform(width / 16, 0, 0, width / 16, x - width / 2, y - width / 2);
  context.setLineDash([]);
  Object.assign(context, { strokeStyle: color, lineWidth: 1.6, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D(path));
  context.restore();
}

import { MathUtils, type Ray, Vector3 } from 'three';
import type { GameView } from './game-view';
import type { Brush, BrushStroke, DotDrag, Mode, Pen, Pointer } from './types';

/** The pointer's way is walked in steps of this many CSS pixels, however many events told of it. */
const pixelStep = 2;
/** How far apart dabs lie, as a share of the brush's radius. */
const dabSpacing = 0.25;
/** A longer jump, as a share of the radius, is over a crest or off an edge, so what lies between isn't painted. */
const longestJump = 6;
const ringPoints = 64;

/** How strongly a dab acts at a distance from its centre: fully up to `1 - falloff` of the radius, and not at all beyond it. */
export function dabWeight(distance: number, radius: number, falloff: number): number {
  return distance >= radius ? 0 : 1 - MathUtils.smoothstep(distance, radius * (1 - falloff), radius);
}

function startStroke(view: GameView, brush: Brush, stroke: BrushStroke, from: Pointer): DotDrag {
  const { radius } = brush;
  const spacing = radius * dabSpacing;
  let walked = { x: from.x, y: from.y, pressure: from.pressure ?? 1 };
  let last: Vector3 | undefined;

  function reach(ray: Ray, pressure: number): void {
    const point = stroke.pointOn ? stroke.pointOn(ray) : brush.pointOn(ray);
    if (point && last && last.distanceTo(point) <= radius * longestJump) {
      while (last.distanceTo(point) >= spacing) {
        last = last.clone().lerp(point, spacing / last.distanceTo(point));
        stroke.dab(last, pressure);
      }
      return;
    }
    last = point;
    if (point) stroke.dab(point, pressure);
  }

  function move({ x, y, shiftKey, pressure = 1 }: Pointer): void {
    const { left, top } = view.rect;
    const start = walked;
    const length = Math.hypot(x - start.x, y - start.y);
    for (let along = pixelStep; along <= length + 1e-6; along += pixelStep) {
      const mix = (before: number, after: number) => MathUtils.lerp(before, after, along / length);
      walked = { x: mix(start.x, x), y: mix(start.y, y), pressure: mix(start.pressure, pressure) };
      reach(view.pointerAt({ clientX: left + walked.x, clientY: top + walked.y, shiftKey }).ray, walked.pressure);
    }
  }

  reach(from.ray, walked.pressure);
  stroke.show();
  return {
    move(pointer) {
      for (const each of [...(pointer.passed ?? []), pointer]) move(each);
      stroke.show();
    },
    release: () => stroke.finish(),
    abort: () => stroke.cancel(),
  };
}

/** A mode in which each drag is a stroke of evenly spaced dabs, so that its result depends only on the pointer's way. */
export function brushMode(view: GameView, brush: Brush): Mode {
  return {
    hint: () => brush.hint(),
    click() {},
    drag(from) {
      const stroke = brush.begin(from);
      return stroke && startStroke(view, brush, stroke, from);
    },
    end: () => brush.end?.(),
  };
}

/** Draws a brush's edge, and where its falloff begins, on whatever it would paint under the pointer. */
export function drawBrushRing(pen: Pen, brush: Brush, pointer: Pointer): void {
  const centre = brush.pointOn(pointer.ray);
  if (!centre) return;
  const { radius, falloff, color } = brush;
  const ring = (size: number) =>
    Array.from({ length: ringPoints + 1 }, (_, index) => {
      const angle = (2 * Math.PI * index) / ringPoints;
      const x = centre.x + size * Math.cos(angle);
      const z = centre.z + size * Math.sin(angle);
      return new Vector3(x, brush.heightNear(x, centre.y, z) ?? centre.y, z);
    });
  pen.line(ring(radius), { color, width: 2 });
  if (falloff > 0.02 && falloff < 0.98) pen.line(ring(radius * (1 - falloff)), { color, width: 1, dashed: true });
  pen.dot(centre, { color, size: 2 });
}

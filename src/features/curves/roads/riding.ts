import type { Vec3 } from 'midplay';
import type { Ground } from '../ground';
import type { Knot, Shape } from '../kind';

/** How steeply the line through the ground under some knots climbs at one of them. It leans as an automatic handle would. */
function slopeAt({ knots, closed }: Shape, heights: readonly number[], index: number): number {
  const [x = 0, , z = 0] = knots[index]?.position ?? [];
  let rise = 0;
  let aheadX = 0;
  let aheadZ = 0;
  for (const way of [-1, 1]) {
    const other = closed ? (index + way + knots.length) % knots.length : index + way;
    const [otherX = x, , otherZ = z] = knots[other]?.position ?? [];
    const apart = Math.sqrt((otherX - x) ** 2 + (otherZ - z) ** 2);
    if (apart < 1e-6) continue;
    rise += (way * ((heights[other] ?? 0) - (heights[index] ?? 0))) / apart;
    aheadX += (way * (otherX - x)) / apart;
    aheadZ += (way * (otherZ - z)) / apart;
  }
  // Round a hairpin the two ways cancel, which mustn't make it a cliff.
  return rise / Math.max(Math.sqrt(aheadX * aheadX + aheadZ * aheadZ), 1);
}

const tilted = ([x, y, z]: Vec3, slope: number): Vec3 => [x, y + slope * Math.sqrt(x * x + z * z) + 0, z];

function shifted(shape: Shape, ground: Ground, way: 1 | -1): Knot[] {
  const heights = shape.knots.map(({ position: [x, , z] }) => way * (ground(x, z) ?? 0));
  return shape.knots.map((knot, index) => {
    const [x, y, z] = knot.position;
    const slope = slopeAt(shape, heights, index);
    return {
      ...knot,
      position: [x, y + (heights[index] ?? 0), z],
      in: tilted(knot.in, -slope),
      out: tilted(knot.out, slope),
    };
  });
}

/** Raises each knot by the ground under it, and tilts its handles so that the line between knots stays smooth. */
export const ontoGround = (shape: Shape, ground: Ground): Knot[] => shifted(shape, ground, 1);

/** Undoes `ontoGround`. */
export const offGround = (shape: Shape, ground: Ground): Knot[] => shifted(shape, ground, -1);

import type { Vec3 } from 'midplay';
import { add, dot, lengthOf, rounded, turned, unit } from './pose';
import type { Prism } from './prism';

/** One upright face of the space that a room takes. */
export interface Face {
  /** At its foot. */
  readonly middle: Vec3;
  readonly outward: Vec3;
  readonly along: Vec3;
  readonly length: number;
}

export function facesOf({ corners }: Prism): Face[] {
  const centre = corners.reduce((sum, corner) => add(sum, corner, 1 / corners.length), [0, 0, 0]);
  return corners.flatMap((to, index) => {
    const edge = add(to, corners.at(index - 1) ?? to, -1);
    const middle = add(to, edge, -0.5);
    const across = turned(unit(edge), 90);
    const outward = rounded(dot(across, add(middle, centre, -1)) < 0 ? turned(across, 180) : across, 1e12);
    return lengthOf(edge) > 1e-6 ? [{ middle, outward, along: unit(edge), length: lengthOf(edge) }] : [];
  });
}

/** The stretch of a face that has a prism right in front of it, from its middle. `to` is below `from` if there is none. */
function coveredOf({ middle, outward, along, length }: Face, faces: readonly Face[]) {
  const start = add(middle, outward, length * 1e-4);
  let from = -length / 2;
  let to = length / 2;
  for (const face of faces) {
    const inside = dot(add(face.middle, start, -1), face.outward);
    const rate = dot(along, face.outward);
    if (rate > 1e-9) to = Math.min(to, inside / rate);
    else if (rate < -1e-9) from = Math.max(from, inside / rate);
    else if (inside < 0) to = -Infinity;
  }
  return { from, to };
}

/** The lines round some prisms, seen from above, without those between them. */
export function outlineOf(prisms: readonly Prism[]): [Vec3, Vec3][] {
  const all = prisms.map(facesOf);
  return all.flat().flatMap((face) => {
    const covered = all.map((faces) => coveredOf(face, faces)).filter(({ from, to }) => from < to);
    const lines: [Vec3, Vec3][] = [];
    let start = -face.length / 2;
    for (const { from, to } of [...covered.sort((a, b) => a.from - b.from), { from: face.length / 2, to: 0 }]) {
      if (from - start > face.length * 1e-3)
        lines.push([add(face.middle, face.along, start), add(face.middle, face.along, from)]);
      start = Math.max(start, to);
    }
    return lines;
  });
}

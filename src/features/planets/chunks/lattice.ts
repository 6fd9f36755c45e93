import type { Vec3 } from 'midplay';
import { faceOf, type Place, pointOn } from './place';

/** Equal angles rather than equal lengths, so that cells are nearly one size on the globe. */
const onCube = (along: number) =>
  Math.abs(along) === 1 ? along : Math.sign(along) * Math.tan((Math.abs(along) * Math.PI) / 4);

/** The other way: from a place on the cube to one among its face's cells, both from −1 to 1. */
export const amongCells = (onFace: number): number => (Math.atan(onFace) * 4) / Math.PI;

/** The direction of a place's middle. */
export function middleOf(place: Place): Vec3 {
  const middle = (index: number) => onCube((2 * index + 1) / 2 ** place.level - 1);
  const [x, y, z] = pointOn(faceOf(place), 1, middle(place.column), middle(place.row));
  const length = Math.sqrt(x * x + y * y + z * z);
  return [x / length, y / length, z / length];
}

/** A chunk's vertices have a border of one more point all round, from which they take their slopes. */
export const pointsAcross = (cells: number): number => cells + 3;

/** The lines of a chunk's points that run one way. One past the face's edge is folded onto the next face. */
function linesOf(index: number, level: number, cells: number): { aside: number; outwards: number }[] {
  const count = cells * 2 ** level;
  return Array.from({ length: pointsAcross(cells) }, (_, line) => {
    const steps = 2 * (index * cells + line - 1) - count;
    return Math.abs(steps) > count
      ? { aside: Math.sign(steps), outwards: onCube((count - 2) / count) }
      : { aside: onCube(steps / count), outwards: 1 };
  });
}

/**
 * The directions of a chunk's points, as xyz triples by rows. A point that two chunks have is the same in both to the
 * last bit, whatever their faces and levels, which is what keeps the ground watertight.
 */
export function directionsOf(place: Place, cells: number): Float64Array<ArrayBuffer> {
  const { out, right, up } = faceOf(place);
  const columns = linesOf(place.column, place.level, cells);
  const directions = new Float64Array(3 * columns.length ** 2);
  let at = 0;
  for (const row of linesOf(place.row, place.level, cells)) {
    for (const column of columns) {
      const outwards = Math.min(row.outwards, column.outwards);
      const x = out[0] * outwards + right[0] * column.aside + up[0] * row.aside;
      const y = out[1] * outwards + right[1] * column.aside + up[1] * row.aside;
      const z = out[2] * outwards + right[2] * column.aside + up[2] * row.aside;
      const length = Math.sqrt(x * x + y * y + z * z);
      directions[at++] = x / length;
      directions[at++] = y / length;
      directions[at++] = z / length;
    }
  }
  return directions;
}

import { cornerIndex, midpointIndex } from './layout';
import { chunkSide } from './place';

const last = chunkSide - 1;

/**
 * The triangles of a chunk, anticlockwise from above. `cells` says which of its cells are drawn. Along each side in
 * `finerSides`, it takes in the vertices of the finer neighbour there, which leaves no crack and the finer one as it is.
 */
export function trianglesOf(cells: Uint8Array, finerSides: number): Uint16Array {
  const indices: number[] = [];
  const midpoint = (side: number, isOnIt: boolean, along: number) =>
    isOnIt && finerSides & (1 << side) ? midpointIndex(side, along) : undefined;

  /** The half of a cell with a right angle at `corner`. Either of its short edges may have a vertex halfway. */
  function addHalf(corner: number, first: number, second: number, toFirst?: number, toSecond?: number): void {
    if (toFirst === undefined && toSecond === undefined) indices.push(corner, first, second);
    else {
      if (toFirst !== undefined) indices.push(toFirst, first, second);
      if (toSecond !== undefined) indices.push(toFirst ?? first, second, toSecond);
      indices.push(corner, toFirst ?? first, toSecond ?? second);
    }
  }

  cells.forEach((isDrawn, cell) => {
    if (!isDrawn) return;
    const column = cell % chunkSide;
    const row = Math.floor(cell / chunkSide);
    const right = cornerIndex(column + 1, row);
    const below = cornerIndex(column, row + 1);
    addHalf(cornerIndex(column, row), below, right, midpoint(0, column === 0, row), midpoint(2, row === 0, column));
    addHalf(
      cornerIndex(column + 1, row + 1),
      right,
      below,
      midpoint(1, column === last, row),
      midpoint(3, row === last, column),
    );
  });
  return Uint16Array.from(indices);
}

/** Those of some triangles that have a corner where a coat shows. */
export function trianglesShowing(triangles: Uint16Array, shows: Uint8Array): Uint16Array {
  const showsAt = (index: number) => shows[triangles[index] ?? 0];
  return triangles.filter((_, index) => {
    const first = index - (index % 3);
    return showsAt(first) || showsAt(first + 1) || showsAt(first + 2);
  });
}

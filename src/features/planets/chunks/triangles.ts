/**
 * Writes a chunk's triangles, anticlockwise from outside. Along each side in `coarserSides` it leaves out the vertices
 * that the neighbour there lacks, by drawing each back onto the one before, so the number of triangles never changes.
 */
export function writeTriangles(indices: { [at: number]: number }, cells: number, coarserSides: number): void {
  const isCoarser = (side: number) => (coarserSides & (1 << side)) !== 0;
  function vertexAt(column: number, row: number): number {
    const skipsRows = column === 0 ? isCoarser(0) : column === cells && isCoarser(1);
    const skipsColumns = row === 0 ? isCoarser(2) : row === cells && isCoarser(3);
    return (skipsRows ? row & ~1 : row) * (cells + 1) + (skipsColumns ? column & ~1 : column);
  }
  for (let row = 0, at = 0; row < cells; row++) {
    for (let column = 0; column < cells; column++, at += 6) {
      indices[at] = indices[at + 3] = vertexAt(column, row);
      indices[at + 1] = vertexAt(column + 1, row);
      indices[at + 2] = indices[at + 4] = vertexAt(column + 1, row + 1);
      indices[at + 5] = vertexAt(column, row + 1);
    }
  }
}

export const cornerCountOf = (cells: number): number => 6 * cells ** 2;

import type { Vec3 } from 'midplay';
import { forEachCorner } from 'midplay/scene';
import type { Model } from 'midplay/world';
import { Triangle, Vector3 } from 'three';
import { add, atHeight, rounded } from '../pose';
import type { Box, Socket } from '../shape';
import { type Cell, keyOfCell, type Side, stepped, type Tiling } from './tiling';

/** How a piece lies on its kit's grid. */
export interface Footprint {
  readonly tiling: Tiling;
  /** The middle of cell 0, 0 about the pivot. The pivot is at the middle of a square, of its side, or at its corner. */
  readonly offset: Vec3;
  readonly cells: readonly Cell[];
  /** It stands on the lines between cells, as a wall, a fence or a pillar does. */
  readonly isWall: boolean;
  /** The sides of its first cell that its model comes up to. They tell a wall's corner from its straight. */
  readonly reached: readonly Side[];
}

/** Past this many cells across, the grid is most likely another kit's. */
export const mostCellsAcross = 32;

/** A piece takes a cell along an axis if it spans this much of it. Less is trim that overhangs. */
const spanned = 0.9;

/** The cells that something spans along one axis, with its pivot in the middle of one or else between two. */
function spanOf(low: number, high: number): { first: number; last: number; offset: number } {
  const [centred, between] = [0, 0.5].map((offset) => {
    const first = Math.ceil(low - offset + 0.5 - (1 - spanned));
    const last = Math.floor(high - offset - 0.5 + (1 - spanned));
    const misfit = Math.abs(first + offset - 0.5 - low) + Math.abs(last + offset + 0.5 - high);
    return first <= last ? { first, last, offset, misfit } : undefined;
  });
  const own = centred ?? { first: 0, last: 0, offset: 0, misfit: Math.abs(low + 0.5) + Math.abs(high - 0.5) };
  return between && between.misfit < own.misfit - 1e-3 ? between : own;
}

/** Which of some points, seen from above, lie under a triangle that `counts`. */
function coveredAmong(model: Model, points: readonly Vec3[], counts?: (triangle: Triangle) => boolean): Set<Vec3> {
  const left = new Set(points);
  const triangle = new Triangle();
  const { a, b, c } = triangle;
  const sideOf = (from: Vector3, to: Vector3, [x, , z]: Vec3) =>
    (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
  function cover(): void {
    const area = sideOf(a, b, [c.x, 0, c.z]);
    if (Math.abs(area) < 1e-12 || counts?.(triangle) === false) return;
    for (const point of left) {
      if (sideOf(a, b, point) / area < -1e-6 || sideOf(b, c, point) / area < -1e-6) continue;
      if (sideOf(c, a, point) / area >= -1e-6) left.delete(point);
    }
  }
  for (const { geometry, matrices } of model.shapes) {
    for (const matrix of matrices) {
      const corners = matrix.determinant() < 0 ? [a, c, b] : [a, b, c];
      let count = 0;
      forEachCorner(geometry, (corner) => {
        corners[count++ % 3]?.copy(corner).applyMatrix4(matrix);
        if (count % 3 === 0 && left.size > 0) cover();
      });
    }
  }
  return new Set(points.filter((point) => !left.has(point)));
}

const rangeOf = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** An L-shaped piece leaves out the squares that it has nothing in. */
function squaresUnder(model: Model, tiling: Tiling): Pick<Footprint, 'offset' | 'cells'> {
  const { min, max } = model.bounds;
  const { size } = tiling;
  const xs = spanOf(min.x / size, max.x / size);
  const zs = spanOf(min.z / size, max.z / size);
  const offset: Vec3 = [xs.offset * size, 0, zs.offset * size];
  const all = rangeOf(zs.first, zs.last).flatMap((j) => rangeOf(xs.first, xs.last).map((i): Cell => [i, j]));
  if (xs.first === xs.last || zs.first === zs.last) return { offset, cells: all };
  const centres = all.map((cell) => ({ cell, centre: add(offset, tiling.centreOf(cell)) }));
  const covered = coveredAmong(
    model,
    centres.map(({ centre }) => centre),
  );
  const cells = centres.filter(({ centre }) => covered.has(centre)).map(({ cell }) => cell);
  return { offset, cells: cells.length > 0 ? cells : all };
}

function hexagonsUnder(model: Model, tiling: Tiling): Pick<Footprint, 'offset' | 'cells'> {
  const { min, max } = model.bounds;
  const inner = tiling.corners(spanned - 0.1);
  const isInBounds = ([x, , z]: Vec3) => x >= min.x && x <= max.x && z >= min.z && z <= max.z;
  const steps = rangeOf(-mostCellsAcross, mostCellsAcross);
  const candidates = steps
    .flatMap((j) => steps.map((i): Cell => [i, j]))
    .filter((cell) => isInBounds(tiling.centreOf(cell)))
    .map((cell) => ({ cell, points: inner.map((corner) => add(tiling.centreOf(cell), corner)) }));
  const covered = coveredAmong(model, candidates.length > 1 ? candidates.flatMap(({ points }) => points) : []);
  const cells = candidates.filter(({ points }) => points.every((point) => covered.has(point))).map(({ cell }) => cell);
  return { offset: [0, 0, 0], cells: cells.length > 0 ? cells : [[0, 0]] };
}

/** It is upright, leaves its cell's corners free, and has no floor to walk on at its middle. */
function looksLikeWall(model: Model, tiling: Tiling, middle: Vec3): boolean {
  if (tiling.shape !== 'square' || model.bounds.max.y < tiling.size / 4) return false;
  const corners = tiling.corners(0.85).map((corner) => add(middle, corner));
  if (coveredAmong(model, corners).size > 1) return false;
  const normal = new Vector3();
  const isFloor = (triangle: Triangle) => triangle.a.y < tiling.size / 16 && triangle.getNormal(normal).y > 0.9;
  const walked = tiling.corners(0.3).map((corner) => add(middle, corner));
  return coveredAmong(model, walked, isFloor).size < walked.length;
}

/** Undefined for a model that is too large for the grid. `isWall` is left to its looks unless it is given. */
export function footprintOf(model: Model, tiling: Tiling, isWall?: boolean): Footprint | undefined {
  const { min, max } = model.bounds;
  if (!(Math.max(max.x - min.x, max.z - min.z) <= (mostCellsAcross + 0.5) * tiling.size)) return undefined;
  const { offset, cells } = (tiling.shape === 'square' ? squaresUnder : hexagonsUnder)(model, tiling);
  const middle = add(offset, tiling.centreOf(cells[0] ?? [0, 0]));
  const reached = tiling.sides.filter(({ direction: [x, , z] }) => {
    const furthest = (x > 0 ? max.x : min.x) * x + (z > 0 ? max.z : min.z) * z;
    return furthest - (middle[0] * x + middle[2] * z) >= tiling.size * 0.47;
  });
  return {
    tiling,
    offset,
    cells,
    reached,
    isWall: isWall ?? (cells.length <= 2 && looksLikeWall(model, tiling, middle)),
  };
}

/** A door in each outer side of each cell, level with the pivot: "north", "north 2" and so on. */
export function socketsOf({ tiling, offset, cells }: Footprint): [string, Socket][] {
  const own = new Set(cells.map(keyOfCell));
  return tiling.sides.flatMap(({ name, step, direction }) =>
    cells
      .filter((cell) => !own.has(keyOfCell(stepped(cell, step))))
      .map((cell, index): [string, Socket] => {
        const position = rounded(add(add(offset, tiling.centreOf(cell)), direction, tiling.size / 2), 1e12);
        return [index > 0 ? `${name} ${index + 1}` : name, { position, direction }];
      }),
  );
}

/** Its cells, from the pivot up to `top`. What lies below the pivot, such as a slab or a pit, takes no space. */
export function boxesOf({ tiling, offset, cells, isWall }: Footprint, modelTop: number): Box[] {
  const { size, height } = tiling;
  const storeys = height && modelTop > height ? Math.round(modelTop / height) * height : modelTop;
  const top = Math.max(storeys, size / 20);
  const centres = cells.map((cell) => add(offset, tiling.centreOf(cell)));
  if (isWall) {
    // Only its core, so that it can stand on floors and meet other walls.
    const core: Vec3 = [size / 8, 0, size / 8];
    const foot = Math.min(size / 4, top / 2);
    return centres.map((centre) => ({
      min: atHeight(add(centre, core, -1), foot),
      max: atHeight(add(centre, core), top),
    }));
  }
  const boxes = centres.flatMap((centre) => tiling.boxesAt(centre, top));
  return tiling.shape === 'square' ? joinedAlong(2, joinedAlong(0, boxes)) : boxes;
}

/** Makes one of the boxes that follow each other along an axis. They come in order. */
function joinedAlong(axis: 0 | 2, boxes: readonly Box[]): Box[] {
  const across = axis === 0 ? 2 : 0;
  const joined: Box[] = [];
  for (const box of boxes) {
    const leadsToIt = ({ min, max }: Box) =>
      max[axis] === box.min[axis] && min[across] === box.min[across] && max[across] === box.max[across];
    const index = joined.findLastIndex(leadsToIt);
    const before = joined[index];
    if (before) joined[index] = { min: before.min, max: box.max };
    else joined.push(box);
  }
  return joined;
}

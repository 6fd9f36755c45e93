import type { Vec3 } from 'midplay';
import { forEachCorner } from 'midplay/scene';
import type { Model } from 'midplay/world';
import { Box3, Triangle, Vector3 } from 'three';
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
const mostCellsAcross = 32;
/** Finding joins and overlaps takes the square of these, so a ragged or hexagonal piece is smaller still. */
const mostBoxesOrDoors = 192;

/** A piece takes a cell along an axis if it spans this much of it. Less is trim that overhangs. */
const spanned = 0.9;

interface Extent {
  readonly low: number;
  readonly high: number;
}

/** The cells that something spans along one axis, if their middles are `offset` from its pivot. Lengths are in cells. */
function spanAt({ low, high }: Extent, offset: number) {
  const first = Math.ceil(low - offset + 0.5 - (1 - spanned));
  const last = Math.floor(high - offset - 0.5 + (1 - spanned));
  if (first > last)
    return offset ? undefined : { first: 0, last: 0, offset, misfit: Math.abs(low + 0.5) + Math.abs(high - 0.5) };
  return { first, last, offset, misfit: Math.abs(first + offset - 0.5 - low) + Math.abs(last + offset + 0.5 - high) };
}

/** With its pivot in the middle of a cell, or else between two. A foot that fits either says more than what is above it. */
function spanOf(whole: Extent, foot: Extent): { first: number; last: number; offset: number } {
  const bestFor = (extent: Extent) => {
    const [centred, between] = [0, 0.5].map((offset) => spanAt(extent, offset));
    return between && between.misfit < (centred?.misfit ?? Infinity) - 1e-3 ? between : centred;
  };
  const ofFoot = bestFor(foot);
  const span = ofFoot && ofFoot.misfit < 1 - spanned ? spanAt(whole, ofFoot.offset) : bestFor(whole);
  return span ?? { first: 0, last: 0, offset: 0 };
}

/** Round the corners of a model that are no higher than `top`. */
function boundsBelow({ shapes }: Model, top: number): Box3 {
  const bounds = new Box3();
  for (const { geometry, matrices } of shapes) {
    for (const matrix of matrices)
      forEachCorner(geometry, (corner) => corner.applyMatrix4(matrix).y <= top && bounds.expandByPoint(corner));
  }
  return bounds;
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
  const foot = boundsBelow(model, Math.max(min.y, 0) + size / 8);
  function spanAlong(axis: 'x' | 'z') {
    const whole = { low: min[axis] / size, high: max[axis] / size };
    return spanOf(whole, foot.isEmpty() ? whole : { low: foot.min[axis] / size, high: foot.max[axis] / size });
  }
  const xs = spanAlong('x');
  const zs = spanAlong('z');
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

/** It stands upright, is slim or reaches a side, leaves its cell's corners free, and has no floor at its middle. */
function looksLikeWall(model: Model, tiling: Tiling, middle: Vec3, reachesSide: boolean): boolean {
  const { min, max } = model.bounds;
  const isSlim = Math.max(max.x - min.x, max.z - min.z) <= tiling.size * 0.62;
  const isUpright = max.y >= tiling.size / 4 && min.y <= tiling.size / 16;
  if (tiling.shape !== 'square' || !isUpright || !(isSlim || reachesSide)) return false;
  const corners = tiling.corners(0.85).map((corner) => add(middle, corner));
  if (coveredAmong(model, corners).size > 1) return false;
  const normal = new Vector3();
  const isFloor = (triangle: Triangle) => triangle.a.y < tiling.size / 16 && triangle.getNormal(normal).y > 0.9;
  const walked = tiling.corners(0.3).map((corner) => add(middle, corner));
  return coveredAmong(model, walked, isFloor).size < walked.length;
}

/** The middle of a piece's first cell, about its pivot. */
export const middleOf = ({ tiling, offset, cells }: Pick<Footprint, 'tiling' | 'offset' | 'cells'>): Vec3 =>
  add(offset, tiling.centreOf(cells[0] ?? [0, 0]));

/** Undefined for a model that is too large for the grid. `isWall` is left to its looks unless it is given. */
export function footprintOf(model: Model, tiling: Tiling, isWall?: boolean): Footprint | undefined {
  const { min, max } = model.bounds;
  if (!(Math.max(max.x - min.x, max.z - min.z) <= (mostCellsAcross + 0.5) * tiling.size)) return undefined;
  const { offset, cells } = (tiling.shape === 'square' ? squaresUnder : hexagonsUnder)(model, tiling);
  const middle = middleOf({ tiling, offset, cells });
  const reached = tiling.sides.filter(({ direction: [x, , z] }) => {
    const furthest = (x > 0 ? max.x : min.x) * x + (z > 0 ? max.z : min.z) * z;
    return furthest - (middle[0] * x + middle[2] * z) >= tiling.size * 0.47;
  });
  const looks = () => cells.length <= 2 && looksLikeWall(model, tiling, middle, reached.length > 0);
  const footprint = { tiling, offset, cells, reached, isWall: isWall ?? looks() };
  const size = Math.max(socketsOf(footprint).length, boxesOf(footprint, 0).length);
  return size <= mostBoxesOrDoors ? footprint : undefined;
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

/** How high a room must be left clear, for someone to walk through its highest door, as at the top of stairs. */
export function headroomOver({ tiling }: Footprint, sockets: readonly Socket[]): number {
  const sills = sockets.filter(({ direction }) => direction[0] || direction[2]).map(({ position }) => position[1]);
  const highest = Math.max(0, ...sills);
  return highest + (tiling.height ?? (highest > 0 ? tiling.size : 0));
}

/** Its cells, from the pivot up to its top or its `headroom`. What lies below the pivot, such as a slab or a pit, takes no space. */
export function boxesOf({ tiling, offset, cells, isWall }: Footprint, modelTop: number, headroom = 0): Box[] {
  const { size, height } = tiling;
  const storeys = height && modelTop > height ? Math.round(modelTop / height) * height : modelTop;
  const top = Math.max(storeys, headroom, size / 20);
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

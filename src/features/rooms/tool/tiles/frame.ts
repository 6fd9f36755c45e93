import type { Vec3 } from 'midplay';
import { turnBetween } from '../../angles';
import type { Room } from '../../kind';
import { type Footprint, middleOf } from '../../kit/footprint';
import type { Cell, Tiling } from '../../kit/tiling';
import type { PlacedRoom } from '../../layout';
import type { RoomsRuntime } from '../../link';
import { add, apart, atHeight, fromWorld, oriented, type Pose, tidy, toWorld, turned } from '../../pose';

/** From a cell's middle to its corner, where walls stand. */
const shiftOf = ({ size }: Tiling, isWall: boolean): Vec3 => (isWall ? [size / 2, 0, size / 2] : [0, 0, 0]);

/** A kit's grid as it lies in the level: its cells, or for walls the crossings of its lines. */
export class Frame {
  constructor(
    readonly tiling: Tiling,
    readonly isForWalls: boolean,
    /** That of cell 0, 0. */
    readonly pose: Pose,
  ) {}

  /** The grid of the nearest tile, level with it if a point about is, or else the one that has a cell at the origin. */
  static near(runtime: RoomsRuntime, { tiling, isWall }: Footprint, point: Vec3): Frame {
    const tiles = runtime.layout.around(point, tiling.size * 3).flatMap(({ id, room }) => {
      const { footprint } = runtime.measured(room.prefab);
      if (!footprint || !tiling.matches(footprint.tiling)) return [];
      const middle = toWorld(room, middleOf(footprint));
      return [{ id, room, middle, isWall: footprint.isWall, gap: apart(middle, point) }];
    });
    const [tile] = tiles.sort((a, b) => a.gap - b.gap || (a.id < b.id ? -1 : 1));
    const yaw = tile ? tile.room.yaw - Math.round(tile.room.yaw / tiling.turn) * tiling.turn : 0;
    const shift = turned(add(shiftOf(tiling, isWall), shiftOf(tiling, tile?.isWall ?? false), -1), yaw);
    const middle = tile?.middle ?? atHeight([0, 0, 0], point[1]);
    const height = Math.abs(middle[1] - point[1]) <= tiling.size / 8 ? middle[1] : point[1];
    return new Frame(tiling, isWall, { position: atHeight(add(middle, shift), height), yaw });
  }

  /** The grid of the floors that these walls stand round. */
  forFloors(): Frame {
    const { tiling, pose } = this;
    return new Frame(tiling, false, { ...pose, position: toWorld(pose, shiftOf(tiling, this.isForWalls)) });
  }

  get height(): number {
    return this.pose.position[1];
  }

  cellAt(point: Vec3): Cell {
    return this.tiling.cellAt(fromWorld(this.pose, point));
  }

  centreOf(cell: Cell): Vec3 {
    return toWorld(this.pose, this.tiling.centreOf(cell));
  }

  /** A closed line round a cell. */
  outlineOf(cell: Cell): Vec3[] {
    const corners = this.tiling.corners().map((corner) => add(this.centreOf(cell), turned(corner, this.pose.yaw)));
    return [...corners, ...corners.slice(0, 1)];
  }

  /** Which side of a cell faces a direction of the level, by its place among the grid's sides, or -1. */
  sideFacing(direction: Vec3): number {
    return this.tiling.sides.findIndex((side) => apart(turned(side.direction, this.pose.yaw), direction) < 0.02);
  }

  /** A piece with its first cell in a cell of the grid. `turn` is in degrees, against the grid. */
  roomAt(cell: Cell, piece: Pick<Room, 'prefab' | 'mirrored'>, footprint: Footprint, turn: number): Room {
    const { prefab, mirrored } = piece;
    const yaw = this.pose.yaw + turn;
    const position = add(this.centreOf(cell), oriented({ yaw, mirrored }, middleOf(footprint)), -1);
    return { name: '', prefab, ...tidy({ position, yaw }), ...(mirrored && { mirrored }) };
  }

  /** The piece of one cell that stands in a cell. */
  tileAt(runtime: RoomsRuntime, cell: Cell): PlacedRoom | undefined {
    const centre = this.centreOf(cell);
    const { size, turn } = this.tiling;
    return runtime.layout.around(centre, size / 3).find(({ room }) => {
      const { footprint } = runtime.measured(room.prefab);
      if (footprint?.cells.length !== 1 || footprint.isWall !== this.isForWalls) return false;
      const isAligned = turnBetween((room.yaw - this.pose.yaw) * (360 / turn), 0) < 1;
      return (
        isAligned &&
        this.tiling.matches(footprint.tiling) &&
        apart(toWorld(room, middleOf(footprint)), centre) < size / 100
      );
    });
  }

  /** How many cells a rectangle between two has, give or take a row. */
  countBetween(from: Cell, to: Cell): number {
    const [x, , z] = add(this.tiling.centreOf(to), this.tiling.centreOf(from), -1);
    return (Math.abs(x) / this.tiling.size + 1) * (Math.abs(z) / this.tiling.size + 1);
  }

  /** The cells whose middles lie in the rectangle between two, row by row from the first. */
  cellsBetween(from: Cell, to: Cell): Cell[] {
    const { tiling } = this;
    const start = tiling.centreOf(from);
    const end = tiling.centreOf(to);
    const corners = [start, end, [start[0], 0, end[2]] as const, [end[0], 0, start[2]] as const].map((at) =>
      tiling.cellAt(at),
    );
    const stepsOf = (axis: 0 | 1) => {
      const least = Math.min(...corners.map((cell) => cell[axis])) - 1;
      const steps = Array.from(
        { length: Math.max(...corners.map((cell) => cell[axis])) + 2 - least },
        (_, at) => least + at,
      );
      return to[axis] < from[axis] ? steps.reverse() : steps;
    };
    const isBetween = (point: Vec3, axis: 0 | 2) =>
      (point[axis] - start[axis]) * (point[axis] - end[axis]) <= 1e-6 * tiling.size ** 2;
    const columns = stepsOf(0);
    return stepsOf(1)
      .flatMap((j) => columns.map((i): Cell => [i, j]))
      .filter((cell) => isBetween(tiling.centreOf(cell), 0) && isBetween(tiling.centreOf(cell), 2));
  }

  /** The squares round that rectangle, in order, and back to the first. */
  ringBetween(from: Cell, to: Cell): Cell[] {
    const isLine = from[0] === to[0] || from[1] === to[1];
    const stops: Cell[] = isLine ? [to] : [[to[0], from[1]], to, [from[0], to[1]], from];
    return [from, ...stops.flatMap((stop, index) => this.tiling.cellsTo(stops[index - 1] ?? from, stop))];
  }
}

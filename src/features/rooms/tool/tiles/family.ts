import type { Vec3 } from 'midplay';
import { turnBetween } from '../../angles';
import type { Room } from '../../kind';
import { type Footprint, middleOf } from '../../kit/footprint';
import type { RoomsRuntime } from '../../link';
import { add, apart, oriented } from '../../pose';
import type { Frame } from './frame';

/** Some sides of a cell, each a bit by its place among the grid's sides. */
export type Sides = number;

export const countOf = (sides: Sides): number => sides.toString(2).replaceAll('0', '').length;

export const holds = (sides: Sides, others: Sides): boolean => (sides & others) === others;

/** A piece of one cell, and the directions in which a path goes on from it. */
interface Member {
  readonly prefab: string;
  readonly footprint: Footprint;
  readonly ways: readonly Vec3[];
  /** How much of its name it shares with the piece that was chosen. */
  readonly likeness: number;
}

/** A piece, and how it is turned against the grid. */
export interface Turned {
  readonly prefab: string;
  readonly footprint: Footprint;
  readonly turn: number;
}

function sharedStart(a: string, b: string): number {
  const index = [...a].findIndex((letter, at) => letter !== b[at]);
  return index < 0 ? a.length : index;
}

/** The straights, corners and junctions that go with a piece: a floor's by their doors, and a wall's by their shapes. */
export class Family {
  readonly #members: Member[];

  constructor(
    private readonly runtime: RoomsRuntime,
    private readonly frame: Frame,
    private readonly chosen: string,
  ) {
    const { prefabs, placements } = runtime;
    const { nameOf } = placements.prefabs;
    const type = Object.values(runtime.measured(chosen).shape.sockets).find((socket) => socket.type)?.type;
    const all = prefabs.idsOfKit(prefabs.kitOf(chosen)).flatMap((prefab) => {
      const member = this.#memberOf(prefab, type);
      return member
        ? [{ ...member, likeness: prefab === chosen ? Infinity : sharedStart(nameOf(prefab), nameOf(chosen)) }]
        : [];
    });
    all.sort((a, b) => b.likeness - a.likeness);
    // Grass has a door in each side as a crossroads does, so of the unmarked only the likeliest by its name counts.
    // One whose name goes on from a marked piece's is that piece with something added.
    const isMarked = ({ prefab, footprint }: Member) => footprint.isWall || runtime.measured(prefab).hasOwnDoors;
    const marked = all.filter(isMarked);
    const isVariant = ({ prefab }: Member) => marked.some((other) => nameOf(prefab).startsWith(nameOf(other.prefab)));
    const hasCrossing = marked.some(({ ways }) => ways.length === frame.tiling.sides.length);
    const crossing = hasCrossing ? undefined : all.find((member) => !isMarked(member) && !isVariant(member));
    this.#members = all.filter((member) => isMarked(member) || (member === crossing && member.likeness > 2));
  }

  /** Whether the chosen piece leads some ways and not others, so that a path has pieces to choose from. */
  get makesPaths(): boolean {
    const [first] = this.#members;
    const { length = 0 } = first?.prefab === this.chosen ? first.ways : [];
    const isTyped = Object.values(this.runtime.measured(this.chosen).shape.sockets).some(({ type }) => type);
    return length > 1 && (length < this.frame.tiling.sides.length || isTyped || this.frame.isForWalls);
  }

  /** The sides that a placed room leads out of, if it is of the family. */
  sidesOf(room: Room): Sides | undefined {
    const member = this.#members.find(({ prefab }) => prefab === room.prefab);
    return member && this.#sidesAt(member, room);
  }

  /** The piece that leads out of some sides and the fewest others, turned least from `turn`. `only` names one to try. */
  pieceFor(
    sides: Sides,
    { turn, mirrored, only }: { turn: number; mirrored?: boolean; only?: string },
  ): (Turned & { spare: number }) | undefined {
    const { tiling, pose } = this.frame;
    const turns = tiling.sides
      .map((_, index) => index * tiling.turn)
      .sort((a, b) => turnBetween(a, turn) - turnBetween(b, turn));
    let best: (Turned & { spare: number }) | undefined;
    for (const member of this.#members.filter(({ prefab }) => prefab === (only ?? prefab))) {
      for (const each of turns) {
        const own = this.#sidesAt(member, { yaw: pose.yaw + each, mirrored });
        const spare = countOf(own) - countOf(sides);
        if (holds(own, sides) && spare < (best?.spare ?? Infinity)) best = { ...member, turn: each, spare };
      }
    }
    return best;
  }

  #sidesAt({ ways }: Member, pose: Pick<Room, 'yaw' | 'mirrored'>): Sides {
    const facing = ways.map((way) => this.frame.sideFacing(oriented(pose, way)));
    return facing.reduce((sides, side) => (side < 0 ? sides : sides | (1 << side)), 0);
  }

  #memberOf(prefab: string, type: string | undefined): Omit<Member, 'likeness'> | undefined {
    const { tiling, isForWalls } = this.frame;
    const { footprint, shape } = this.runtime.measured(prefab);
    if (footprint?.cells.length !== 1 || !tiling.matches(footprint.tiling) || footprint.isWall !== isForWalls)
      return undefined;
    const doors = Object.values(shape.sockets).filter((socket) =>
      this.runtime.layout.rules.typesMeet(socket.type, type),
    );
    const hasDoor = (way: Vec3) =>
      doors.some(({ position }) => apart(position, add(middleOf(footprint), way, tiling.size / 2)) < tiling.size / 100);
    const sides = isForWalls ? footprint.reached : tiling.sides.filter(({ direction }) => hasDoor(direction));
    // Stairs have a door that is in no side of their cell.
    const isLevel = isForWalls || sides.length === doors.length;
    return isLevel && sides.length > 0
      ? { prefab, footprint, ways: sides.map(({ direction }) => direction) }
      : undefined;
  }
}

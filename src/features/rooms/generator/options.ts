import type { Vec3 } from 'midplay';
import type { RoomInput } from '../kind';
import type { DoorId } from '../layout';
import type { Refusal } from '../link';
import { axes, type JoinOptions, type RoomShape } from '../shape';

/** How often a prefab turns up. Rooms that are kept count towards `least` and `most`. */
export interface PrefabShare {
  /** Against the others' weights: 1. With 0 it is placed only for `least`, or as the start or the end. */
  readonly weight?: number;
  readonly least?: number;
  readonly most?: number;
}

/** What a dungeon must be like. */
export interface DungeonOptions {
  /** How many rooms it has, with those in `keep`: from 1 to 20,000. */
  readonly count: number;
  /** Any number or text. */
  readonly seed: number | string;
  /** Exactly how many loops. Without it, there are those that happen to close. */
  readonly loops?: number;
  /** By id. */
  readonly prefabs?: Readonly<Record<string, PrefabShare>>;
  /** The prefab of the room where it starts. Unless `prefabs` gives it a weight, it is placed only there. */
  readonly start?: string;
  /** The same for the room where it ends. */
  readonly end?: string;
  /** The fewest doors on any way from the start to the end. */
  readonly leastDistance?: number;
  /** Every new room lies inside. A side may be infinite. */
  readonly bounds?: { readonly min: Vec3; readonly max: Vec3 };
  /** Where the first room stands if none is kept. By default it is 0, 0, 0, or inside `bounds`. */
  readonly origin?: Vec3;
  /** By id, rooms that stay as they are, and are joined to the rest. */
  readonly keep?: Readonly<Record<string, RoomInput>>;
  /** The one free door of the kept rooms that it grows from. */
  readonly from?: DoorId;
  /** By id, other rooms, which it neither overlaps nor joins. */
  readonly avoid?: Readonly<Record<string, RoomInput>>;
}

export interface GenerateOptions extends DungeonOptions, JoinOptions {
  /** By the id of each prefab that it may place, that is kept or that is avoided. */
  readonly shapes: Readonly<Record<string, RoomShape>>;
  /** Asked of each new room. It must depend only on what it is given. */
  readonly refuse?: Refusal;
  /** What a message calls a prefab. By default, its id. */
  nameOf?(prefab: string): string;
}

export const mostRooms = 20_000;

export const quoted = ({ nameOf }: Pick<GenerateOptions, 'nameOf'>, prefab: string): string =>
  `"${nameOf?.(prefab) ?? prefab}"`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function checkWhole(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || value === most || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = most < Infinity ? `from ${least} to ${most.toLocaleString('en')}` : `from ${least}`;
  throw new RangeError(`${name} is ${JSON.stringify(value)}; use a whole number ${range}.`);
}

/** Throws for what is no request at all, whatever the kit. */
export function checkOptions(options: GenerateOptions): void {
  const { shapes, count, seed, prefabs = {}, start, end, bounds, origin } = options;
  if (typeof shapes !== 'object' || !shapes) throw new TypeError('`shapes` is missing; give each prefab’s, by id.');
  for (const [id, shape] of Object.entries(shapes)) {
    if (!shape?.sockets || !shape.boxes) throw new TypeError(`The shape of "${id}" needs \`sockets\` and \`boxes\`.`);
  }
  if (typeof seed !== 'string' && !Number.isFinite(seed)) throw new TypeError(`seed is ${seed}; use a number or text.`);
  checkWhole('count', count ?? 0, 1, mostRooms);
  checkWhole('loops', options.loops, 0, mostRooms);
  checkWhole('leastDistance', options.leastDistance, 0, mostRooms);
  const standing = [...Object.values(options.keep ?? {}), ...Object.values(options.avoid ?? {})];
  for (const id of [start, end, ...Object.keys(prefabs), ...standing.map(({ prefab }) => prefab)]) {
    if (id !== undefined && !Object.hasOwn(shapes, id)) throw new RangeError(`There is no prefab "${id}".`);
  }
  for (const [id, { weight = 1, least = 0, most = Infinity }] of Object.entries(prefabs)) {
    const name = quoted(options, id);
    if (!(weight >= 0 && weight < Infinity))
      throw new RangeError(`${name} has the weight ${weight}; use a number from 0.`);
    checkWhole(`The least of ${name}`, least, 0, mostRooms);
    checkWhole(`The most of ${name}`, most, 0);
    if (least > most) throw new RangeError(`${name} is to have at least ${least} and at most ${most}.`);
  }
  if (options.leastDistance && end === undefined) throw new RangeError('A least distance needs an end.');
  if (bounds && !axes.every((axis) => bounds.min?.[axis] <= bounds.max?.[axis])) {
    throw new RangeError('The bounds hold nothing: each number of `min` must be at most that of `max`.');
  }
  if (origin && !axes.every((axis) => Number.isFinite(origin[axis]))) throw new RangeError('`origin` needs 3 numbers.');
}

import type { Vec3 } from 'midplay';
import type { Rule } from '../kind';
import { Frame, plumb } from '../shape/span';
import { type BoundsOf, footOf, modelAxes } from './axes';
import { Jitter } from './jitter';
import type { Meter } from './limit';
import type { Refusal } from './masks/masks';
import { chance, diceFor } from './random';
import type { SpotFilter } from './spot-filter';
import * as stream from './streams';

/** What one rule places, in curve order. */
export interface Placement {
  readonly count: number;
  readonly prefabIds: string[];
  /** 16 column-major numbers for each instance. */
  readonly matrices: Float32Array;
  /** Each instance's spot: the number to list in the rule's `struck` to leave it out. */
  readonly spots: Int32Array;
  /** Why the rule placed nothing, or left out a run. */
  readonly reason?: string;
  /** @internal Every reason for which it left a spot out. */
  readonly refusals?: ReadonlySet<Refusal>;
}

export function nothing(reason: string): Placement {
  return { count: 0, prefabIds: [], matrices: new Float32Array(), spots: new Int32Array(), reason };
}

/** A fitted piece or post: the point of its model that stands on the frame, and the length that it must cover. */
export interface Footing {
  readonly middle: Vec3;
  readonly stretch?: number;
  readonly length?: number;
}

/** The spot of the nth prop, piece or post on one side of a curve. */
export const spotOf = (index: number, side: number, post = false): number => index * 4 + side + (post ? 2 : 0);

/** Where in a matrix one of a model's axes is, and whether it is turned round. */
interface Column {
  readonly start: number;
  readonly sign: number;
}

function columnOf(direction: Vec3): Column {
  const axis = direction.findIndex(Boolean);
  return { start: axis * 4, sign: direction[axis] ?? 1 };
}

/** Turns frames into a rule's instances. Every mode's go through `put`, which allocates nothing. */
export class Placer {
  /** Where the next instance goes. `put` may change it. */
  readonly frame = new Frame();
  /** -1 while props are turned to face the other way. */
  facing = 1;
  readonly rule: Rule;
  #count = 0;
  #matrices = new Float32Array(0);
  #spots = new Int32Array(0);
  readonly #prefabIds: string[] = [];
  readonly #struck: ReadonlySet<number> | undefined;
  readonly #totalWeight: number;
  readonly #jitter: Jitter;
  readonly #follows: boolean;
  readonly #isUpright: boolean;
  readonly #isOnNormal: boolean;
  /** By prefab, for props that stand on their foot. */
  readonly #feet: ReadonlyMap<string, Vec3> | undefined;
  readonly #ahead: Column;
  readonly #up: Column;
  readonly #right: Column;

  constructor(
    rule: Rule,
    readonly filter: SpotFilter,
    readonly meter: Meter,
    boundsOf: BoundsOf,
  ) {
    const { struck, prefabs, seed, random, mode, align } = rule;
    // A parsed rule is a frozen hash table, several times slower to read than this copy.
    this.rule = { ...rule, prefabs: [...prefabs] };
    this.#struck = struck.length > 0 ? new Set(struck) : undefined;
    this.#totalWeight = prefabs.reduce((sum, { weight }) => sum + weight, 0);
    this.#jitter = new Jitter(seed, random);
    this.#follows = mode === 'fit' || (mode !== 'fill' && align !== 'none');
    this.#isUpright = rule.upright || rule.ground === 'upright';
    this.#isOnNormal = filter.drops && rule.ground === 'normal';
    const axis = this.#follows ? align : 'none';
    const isOnFoot = rule.origin === 'foot' && mode !== 'fit';
    this.#feet = isOnFoot ? new Map(prefabs.map(({ id }) => [id, footOf(boundsOf(id), axis).middle])) : undefined;
    const [ahead, up, right] = modelAxes[axis];
    this.#ahead = columnOf(ahead);
    this.#up = columnOf(up);
    this.#right = columnOf(right);
  }

  /** Makes room for more instances. */
  reserve(more: number): void {
    this.meter.spend(more * 10);
    const size = this.#count + more;
    if (size <= this.#spots.length) return;
    const spots = new Int32Array(Math.max(size, this.#spots.length * 2));
    const matrices = new Float32Array(spots.length * 16);
    spots.set(this.#spots);
    matrices.set(this.#matrices);
    this.#spots = spots;
    this.#matrices = matrices;
    this.#prefabIds.length = spots.length;
  }

  /** The prefab for the nth spot. */
  choose(index: number, spot: number): string {
    const { prefabs, pick, seed } = this.rule;
    if (pick === 'turn' || prefabs.length === 1) return prefabs[index % prefabs.length]?.id ?? '';
    let left = chance(diceFor(seed, spot), stream.prefab) * this.#totalWeight;
    for (const { id, weight } of prefabs) {
      left -= weight;
      if (left < 0) return id;
    }
    return '';
  }

  /** Places a prefab at the frame, unless its spot is struck out or unusable. */
  put(prefabId: string, spot: number, footing?: Footing): void {
    if (this.#struck?.has(spot)) return;
    const { frame, filter } = this;
    const jitter = this.#jitter;
    if (jitter.matters) {
      jitter.roll(spot);
      frame.x += jitter.x;
      frame.z += jitter.z;
    }
    const reach = (footing?.length ?? 0) / 2;
    if (!filter.allows(frame, reach, spot)) return;
    // A fitted piece already spans from the ground at one joint to the ground at the next.
    if (filter.drops && !reach) frame.y = filter.height;
    frame.y += this.rule.lift + jitter.y;
    this.#write(this.#stand(footing), footing);
    const foot = footing?.middle ?? this.#feet?.get(prefabId);
    if (foot) movePivotOff(this.#matrices, this.#count * 16, frame, foot);
    this.#spots[this.#count] = spot;
    this.#prefabIds[this.#count++] = prefabId;
  }

  finish(reason?: string): Placement {
    const count = this.#count;
    this.#prefabIds.length = count;
    return {
      count,
      prefabIds: this.#prefabIds,
      matrices: this.#matrices.subarray(0, count * 16),
      spots: this.#spots.subarray(0, count),
      reason,
      refusals: this.filter.refusals,
    };
  }

  /** Stands the frame on the ground's normal, or level, if the rule says so. Returns whether its up is plumb. */
  #stand(footing: Footing | undefined): boolean {
    const { frame } = this;
    const isPiece = footing?.stretch !== undefined;
    if (!this.#follows) frame.faceX();
    if (this.#isOnNormal) {
      frame.standOn(this.filter.normal, isPiece);
      return false;
    }
    const isUpright = this.#isUpright || (!!footing && !isPiece);
    if (isUpright && isPiece) frame.standOn(plumb, true);
    else if (isUpright) frame.standUpright();
    // An upright piece is sheared: its foot follows the slope and its posts stay plumb.
    return isUpright && Math.abs(frame.dy) < 0.995;
  }

  #write(isPlumb: boolean, footing: Footing | undefined): void {
    const { x, y, z, dx, dy, dz, rx, ry, rz } = this.frame;
    const out = this.#matrices;
    const start = this.#count * 16;
    const size = this.rule.scale * this.#jitter.size;
    const long = (footing?.stretch ?? size) * this.facing * this.#ahead.sign;
    const tall = size * this.#up.sign;
    const wide = size * this.facing * this.#right.sign;
    const ahead = start + this.#ahead.start;
    const up = start + this.#up.start;
    const right = start + this.#right.start;
    out[ahead] = dx * long;
    out[ahead + 1] = dy * long;
    out[ahead + 2] = dz * long;
    out[up] = isPlumb ? 0 : (ry * dz - rz * dy) * tall;
    out[up + 1] = isPlumb ? tall : (rz * dx - rx * dz) * tall;
    out[up + 2] = isPlumb ? 0 : (rx * dy - ry * dx) * tall;
    out[right] = rx * wide;
    out[right + 1] = ry * wide;
    out[right + 2] = rz * wide;
    out[start + 12] = x;
    out[start + 13] = y;
    out[start + 14] = z;
    out[start + 15] = 1;
    if (this.#jitter.turns) this.#jitter.turn(out, start);
  }
}

/** Moves a matrix so that a point of its model, and not its pivot, is at the frame. */
function movePivotOff(out: Float32Array, start: number, { x, y, z }: Frame, foot: Vec3): void {
  const offset = (row: number) =>
    (out[start + row] ?? 0) * foot[0] + (out[start + row + 4] ?? 0) * foot[1] + (out[start + row + 8] ?? 0) * foot[2];
  out[start + 12] = x - offset(0);
  out[start + 13] = y - offset(1);
  out[start + 14] = z - offset(2);
}

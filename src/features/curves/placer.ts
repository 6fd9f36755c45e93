import type { Vec3 } from '../../document/schema';
import { modelAxes } from './axes';
import type { Rule } from './kind';
import { diceFor, roll, rollEach, sine, stream } from './random';
import type { Site } from './site';
import { Frame, norm } from './span';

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
}

/** A fitted piece or post: the point of its model that stands on the frame, and the length that it must cover. */
export interface Footing {
  readonly middle: Vec3;
  readonly stretch?: number;
  readonly length?: number;
}

/** The spot of the nth prop, piece or post on one side of a curve. */
export const spotOf = (index: number, side: number, post = false): number => index * 4 + side + (post ? 2 : 0);

const halfRadians = Math.PI / 360;

/** Turns frames into a rule's instances: its random settings, its site and its axes. It allocates nothing for each. */
export class Placer {
  /** Where the next instance goes. `put` may change it. */
  readonly frame = new Frame();
  /** -1 while props are turned to face the other way. */
  facing = 1;
  #count = 0;
  #matrices = new Float32Array(0);
  #spots = new Int32Array(0);
  #prefabIds: string[] = [];
  readonly #struck: ReadonlySet<number> | undefined;
  /** What each instance needs of the rule. A parsed rule is a hash table, several times slower to read than this. */
  readonly #each: Pick<Rule, 'prefabs' | 'pick' | 'seed' | 'lift' | 'scale' | 'ground' | 'random'>;
  readonly #totalWeight: number;
  readonly #turns: boolean;
  readonly #follows: boolean;
  readonly #upright: boolean;
  /** The model's x, y and z axes as amounts of ahead, up and right: before a random turn, and after. */
  readonly #aligned: Float64Array;
  readonly #axes: Float64Array;
  readonly #rolls = new Float64Array(stream.scatter);
  readonly #halfAngles: Float64Array;
  /** The sines and then the cosines of one instance's random turn. */
  readonly #turnOf = new Float64Array(6);

  constructor(
    readonly rule: Rule,
    readonly site: Site,
  ) {
    const { struck, prefabs, pick, seed, lift, scale, ground, random, mode, align } = rule;
    // A frozen array is slow to read too.
    this.#each = { prefabs: [...prefabs], pick, seed, lift, scale, ground, random };
    this.#struck = struck.length ? new Set(struck) : undefined;
    this.#totalWeight = prefabs.reduce((sum, { weight }) => sum + weight, 0);
    this.#halfAngles = Float64Array.from(random.rotation, (degrees) => degrees * halfRadians);
    this.#turns = random.rotation.some(Boolean);
    this.#follows = mode === 'fit' || (mode !== 'fill' && align !== 'none');
    this.#upright = rule.upright || rule.ground === 'upright';
    const directions = modelAxes[this.#follows ? align : 'none'];
    this.#aligned = Float64Array.from([0, 1, 2].flatMap((axis) => directions.map((direction) => direction[axis] ?? 0)));
    this.#axes = this.#aligned.slice();
  }

  /** Makes room for more instances. */
  reserve(more: number): void {
    const size = this.#count + more;
    if (size <= this.#spots.length) return;
    const [matrices, spots] = [this.#matrices, this.#spots];
    this.#spots = new Int32Array(Math.max(size, spots.length * 2));
    this.#matrices = new Float32Array(this.#spots.length * 16);
    this.#prefabIds.length = this.#spots.length;
    this.#spots.set(spots);
    this.#matrices.set(matrices);
  }

  /** The prefab for the nth spot. */
  choose(index: number, spot: number): string {
    const { prefabs, pick, seed } = this.#each;
    if (pick === 'turn' || prefabs.length === 1) return prefabs[index % prefabs.length]?.id ?? '';
    let left = ((roll(diceFor(seed, spot), stream.prefab) + 1) / 2) * this.#totalWeight;
    for (const { id, weight } of prefabs) {
      left -= weight;
      if (left < 0) return id;
    }
    return '';
  }

  /** Places a prefab at the frame, unless its spot is struck out or its site refuses it. */
  put(prefabId: string, spot: number, footing?: Footing): void {
    if (this.#struck?.has(spot)) return;
    const { frame, site } = this;
    const rule = this.#each;
    const { horizontal, vertical, scale: spread } = rule.random;
    const rolls = this.#rolls;
    if (horizontal || vertical || spread || this.#turns) rollEach(diceFor(rule.seed, spot), rolls);
    if (horizontal) {
      // A square squeezed into a disc, so that nothing strays further than `horizontal`.
      const u = rolls[stream.x] ?? 0;
      const v = rolls[stream.z] ?? 0;
      frame.x += horizontal * u * Math.sqrt(1 - (v * v) / 2);
      frame.z += horizontal * v * Math.sqrt(1 - (u * u) / 2);
    }
    if (site.matters) {
      const reach = (footing?.length ?? 0) / 2;
      if (!site.allows(frame.x, frame.z, frame.dx * reach, frame.dz * reach)) return;
      // A fitted piece already spans from the ground at one joint to the ground at the next.
      if (site.ground && !reach) frame.y = site.height;
    }
    frame.y += rule.lift + vertical * (rolls[stream.y] ?? 0);
    if (this.#turns) this.#turn();
    this.#write(footing);
    this.#spots[this.#count] = spot;
    this.#prefabIds[this.#count++] = prefabId;
  }

  finish(reason?: string): Placement {
    const count = this.#count;
    this.#prefabIds.length = count;
    const trimmed = count < this.#spots.length;
    return {
      count,
      prefabIds: this.#prefabIds,
      matrices: trimmed ? this.#matrices.slice(0, count * 16) : this.#matrices,
      spots: trimmed ? this.#spots.slice(0, count) : this.#spots,
      ...(reason && { reason }),
    };
  }

  /** Turns the aligned axes about the model's own x, y and z. */
  #turn(): void {
    const turn = this.#turnOf;
    for (let axis = 0; axis < 3; axis++) {
      const half = sine((this.#halfAngles[axis] ?? 0) * (this.#rolls[stream.pitch + axis] ?? 0));
      turn[axis] = 2 * half * Math.sqrt(1 - half * half);
      turn[axis + 3] = 1 - 2 * half * half;
    }
    const sinX = turn[0] ?? 0;
    const sinY = turn[1] ?? 0;
    const sinZ = turn[2] ?? 0;
    const cosX = turn[3] ?? 0;
    const cosY = turn[4] ?? 0;
    const cosZ = turn[5] ?? 0;
    const aligned = this.#aligned;
    const axes = this.#axes;
    for (let row = 0; row < 3; row++) {
      const x0 = aligned[row] ?? 0;
      const y0 = aligned[row + 3] ?? 0;
      const z0 = aligned[row + 6] ?? 0;
      const y1 = y0 * cosX + z0 * sinX;
      const z1 = z0 * cosX - y0 * sinX;
      const x2 = x0 * cosY - z1 * sinY;
      axes[row] = x2 * cosZ + y1 * sinZ;
      axes[row + 3] = y1 * cosZ - x2 * sinZ;
      axes[row + 6] = z1 * cosY + x0 * sinY;
    }
  }

  /** Stands the frame on the ground's normal, or level. A fitted piece keeps its chord. */
  #stand(keepsChord: boolean, x: number, y: number, z: number): void {
    const { frame } = this;
    // Right is ahead × up. Where those are the same line, the old right will do.
    let [rx, ry, rz] = [frame.dy * z - frame.dz * y, frame.dz * x - frame.dx * z, frame.dx * y - frame.dy * x];
    if (norm(rx, ry, rz) < 0.1) [rx, ry, rz] = [frame.rx, frame.ry, frame.rz];
    if (!keepsChord) {
      const [dx, dy, dz] = [y * rz - z * ry, z * rx - x * rz, x * ry - y * rx];
      const size = norm(dx, dy, dz) || 1;
      frame.dx = dx / size;
      frame.dy = dy / size;
      frame.dz = dz / size;
    }
    frame.setRight(rx, ry, rz);
  }

  #write(footing: Footing | undefined): void {
    const { frame, site } = this;
    const rule = this.#each;
    const isPiece = footing?.stretch !== undefined;
    const onNormal = !!site.ground && rule.ground === 'normal';
    const upright = !onNormal && (this.#upright || (!!footing && !isPiece));
    if (!this.#follows) {
      frame.dx = frame.rz = 1;
      frame.dy = frame.dz = frame.rx = frame.ry = 0;
    }
    if (onNormal) this.#stand(isPiece, site.normal.x, site.normal.y, site.normal.z);
    else if (upright) this.#stand(isPiece, 0, 1, 0);

    const { dx, dy, dz, rx, ry, rz } = frame;
    // An upright piece is sheared: its foot follows the slope and its posts stay plumb.
    const plumb = upright && Math.abs(dy) < 0.995;
    const ux = plumb ? 0 : ry * dz - rz * dy;
    const uy = plumb ? 1 : rz * dx - rx * dz;
    const uz = plumb ? 0 : rx * dy - ry * dx;
    const size = rule.scale * (1 + rule.random.scale * (this.#rolls[stream.scale] ?? 0));
    const long = (footing?.stretch ?? size) * this.facing;
    const wide = size * this.facing;
    const axes = this.#axes;
    const out = this.#matrices;
    const start = this.#count * 16;
    let { x, y, z } = frame;
    for (let axis = 0; axis < 3; axis++) {
      const ahead = (axes[axis * 3] ?? 0) * long;
      const up = (axes[axis * 3 + 1] ?? 0) * size;
      const right = (axes[axis * 3 + 2] ?? 0) * wide;
      const mx = dx * ahead + ux * up + rx * right;
      const my = dy * ahead + uy * up + ry * right;
      const mz = dz * ahead + uz * up + rz * right;
      out[start + axis * 4] = mx;
      out[start + axis * 4 + 1] = my;
      out[start + axis * 4 + 2] = mz;
      if (!footing) continue;
      const foot = footing.middle[axis] ?? 0;
      x -= mx * foot;
      y -= my * foot;
      z -= mz * foot;
    }
    out[start + 12] = x;
    out[start + 13] = y;
    out[start + 14] = z;
    out[start + 15] = 1;
  }
}

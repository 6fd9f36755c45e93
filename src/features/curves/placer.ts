import type { Vec3 } from '../../document/schema';
import { modelAxes } from './axes';
import { Chance } from './chance';
import type { Rule } from './kind';
import { diceFor, roll } from './random';
import { type Row, writeRow } from './row';
import type { Site } from './site';
import { Frame, norm } from './span';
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
  readonly rule: Rule;
  readonly #totalWeight: number;
  readonly #chance: Chance;
  readonly #follows: boolean;
  readonly #upright: boolean;
  /** The model's x, y and z axes as a matrix's columns of ahead, up and right: before a random turn, and after. */
  readonly #aligned: Float32Array;
  readonly #axes: Float32Array;

  constructor(
    rule: Rule,
    readonly site: Site,
  ) {
    const { struck, prefabs, seed, random, mode, align } = rule;
    // A parsed rule is a frozen hash table, several times slower to read than this copy.
    this.rule = { ...rule, prefabs: [...prefabs] };
    this.#struck = struck.length ? new Set(struck) : undefined;
    this.#totalWeight = prefabs.reduce((sum, { weight }) => sum + weight, 0);
    this.#chance = new Chance(seed, random);
    this.#follows = mode === 'fit' || (mode !== 'fill' && align !== 'none');
    this.#upright = rule.upright || rule.ground === 'upright';
    const directions = modelAxes[this.#follows ? align : 'none'];
    this.#aligned = Float32Array.from(
      [0, 1, 2].flatMap((axis) => [...directions.map((direction) => direction[axis] ?? 0), 0]),
    );
    this.#axes = this.#aligned.slice();
  }

  /** Makes room for more instances. */
  reserve(more: number): void {
    this.site.spend(more * 10);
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
    const { prefabs, pick, seed } = this.rule;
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
    const { frame, rule, site } = this;
    const chance = this.#chance;
    if (chance.matters) {
      chance.roll(spot);
      frame.x += chance.x;
      frame.z += chance.z;
      this.#axes.set(this.#aligned);
      chance.turn(this.#axes, 0, 1);
    }
    if (site.matters) {
      const reach = (footing?.length ?? 0) / 2;
      if (!site.allows(frame.x, frame.z, frame.dx * reach, frame.dz * reach)) return;
      // A fitted piece already spans from the ground at one joint to the ground at the next.
      if (site.ground && !reach) frame.y = site.height;
    }
    frame.y += rule.lift + chance.y;
    this.#write(footing);
    this.#spots[this.#count] = spot;
    this.#prefabIds[this.#count++] = prefabId;
  }

  /** Places a prefab at each place of a row, on one side of the curve. */
  putRow(row: Row, side: number): void {
    const { track, from, step, count } = row;
    const chance = this.#chance;
    this.reserve(count);
    const isFussy = this.#struck || this.site.matters || this.#upright || !this.#follows || this.facing < 0;
    if (isFussy || track.spans.some(({ twist }) => twist)) {
      for (let index = 0; index < count; index++) {
        const spot = spotOf(index, side);
        track.frame(Math.min(from + index * step, track.length), this.frame);
        this.put(this.choose(index, spot), spot);
      }
      return;
    }
    const out = this.#matrices.subarray(this.#count * 16);
    writeRow(row, this.#aligned, this.rule, out);
    for (let index = 0; index < count; index++) {
      const spot = spotOf(index, side);
      this.#spots[this.#count] = spot;
      this.#prefabIds[this.#count++] = this.choose(index, spot);
      if (!chance.matters) continue;
      const at = index * 16;
      chance.roll(spot);
      chance.turn(out, at, chance.size);
      out[at + 12] = (out[at + 12] ?? 0) + chance.x;
      out[at + 13] = (out[at + 13] ?? 0) + chance.y;
      out[at + 14] = (out[at + 14] ?? 0) + chance.z;
    }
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
    };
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
    const { frame, rule, site } = this;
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
    const size = rule.scale * this.#chance.size;
    const long = (footing?.stretch ?? size) * this.facing;
    const wide = size * this.facing;
    const axes = this.#axes;
    const out = this.#matrices;
    const start = this.#count * 16;
    let { x, y, z } = frame;
    for (let axis = 0; axis < 3; axis++) {
      const ahead = (axes[axis * 4] ?? 0) * long;
      const up = (axes[axis * 4 + 1] ?? 0) * size;
      const right = (axes[axis * 4 + 2] ?? 0) * wide;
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

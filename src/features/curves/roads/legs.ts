import { Vector3 } from 'three';
import type { Knot, Shape } from '../kind';
import { type Blend, blendBetween } from '../shape/blend';
import { Frame } from '../shape/span';
import { segmentsOf } from '../shape/trace';
import { carryOverVerticals, isSteep, Track } from '../shape/track';

/** Which way a curve faces at some point. `side` is its right before it is banked. */
export interface Bearing extends Blend {
  readonly ahead: Vector3;
  readonly side: Vector3;
}

/** One end of a leg, which is all that the leg's neighbour depends on. */
export interface LegEnd extends Bearing {
  readonly key: string;
}

const frame = /* @__PURE__ */ new Frame();

/** A curve from one knot to the next. Two legs with one `key` are alike. */
export class Leg {
  readonly length: number;
  readonly start: LegEnd;
  readonly end: LegEnd;

  constructor(
    readonly key: string,
    readonly track: Track,
    private readonly from: Knot,
    private readonly to: Knot,
  ) {
    this.length = track.length;
    this.start = this.#endAt(0);
    this.end = this.#endAt(this.length);
  }

  at(distance: number): Bearing & { readonly point: Vector3 } {
    const { x, y, z, dx, dy, dz, rx, ry, rz } = this.track.frame(distance, frame);
    const { bank, width } = blendBetween(this.from, this.to, distance / this.length);
    return { point: new Vector3(x, y, z), ahead: new Vector3(dx, dy, dz), side: new Vector3(rx, ry, rz), bank, width };
  }

  /** Rounded, since the last digits change with the leg's far knot, and its neighbour needn't be built again for that. */
  #endAt(distance: number): LegEnd {
    const { ahead, side, bank, width } = this.at(distance);
    const round = (value: number) => Math.round(value * 1e7) / 1e7 + 0;
    for (const direction of [ahead, side]) direction.fromArray(direction.toArray().map(round));
    const blend = { bank: round(bank), width: round(width) };
    return { ahead, side, ...blend, key: [...ahead, ...side, blend.bank, blend.width].join() };
  }
}

const knotKeys = new WeakMap<Knot, string>();

function keyOf(knot: Knot): string {
  const key = knotKeys.get(knot) ?? [knot.position, knot.in, knot.out, knot.bank, knot.width].join();
  knotKeys.set(knot, key);
  return key;
}

const trace = (from: Knot, to: Knot) => Track.of({ knots: [from, to], closed: false });

/** Past the vertical, which way is up depends on all that came before, so such a curve is traced as a whole. */
function legsOverVerticals(shape: Shape): Leg[] {
  const traced = segmentsOf(shape).flatMap(({ from, to }) => {
    const track = trace(from, to);
    return track ? { from, to, track } : [];
  });
  carryOverVerticals(
    traced.flatMap(({ track }) => track.spans),
    shape.closed,
  );
  return traced.map(({ from, to, track }) => {
    const turns = track.spans.map(({ hand, twist }) => twist ?? hand);
    return new Leg(`${keyOf(from)} ${keyOf(to)} ${turns}`, track, from, to);
  });
}

/** Cuts a curve into legs as it is edited, and traces only those that it hasn't just had. */
export class Legs {
  #known = new Map<string, { readonly leg: Leg; readonly isSteep: boolean }>();
  #last: { readonly shape: Shape; readonly legs: readonly Leg[] } | undefined;

  /** Without those of no length. */
  of(shape: Shape): readonly Leg[] {
    if (this.#last?.shape !== shape) this.#last = { shape, legs: this.#cut(shape) };
    return this.#last.legs;
  }

  #cut(shape: Shape): Leg[] {
    const before = this.#known;
    this.#known = new Map();
    const traced = segmentsOf(shape).flatMap(({ from, to }) => {
      const key = `${keyOf(from)} ${keyOf(to)}`;
      let known = before.get(key);
      const track = known ? undefined : trace(from, to);
      if (track) known = { leg: new Leg(key, track, from, to), isSteep: track.spans.some(isSteep) };
      if (known) this.#known.set(key, known);
      return known ?? [];
    });
    return traced.some((each) => each.isSteep) ? legsOverVerticals(shape) : traced.map(({ leg }) => leg);
  }
}

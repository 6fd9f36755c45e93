import type { Vec3 } from 'midplay';
import type { BoundField, Noise, NoiseGraph, SampleOptions } from 'midplay/noise';
import { type Ray, Sphere, Vector3, type Vector3Like } from 'three';
import { heightOf, type Shape } from '../chunks/build';
import type { Planet } from '../kind';

/** A graph that a planet has bound. */
export interface Source {
  readonly graph: NoiseGraph;
  readonly field: BoundField;
}

/** Where in the noise a seed's planet lies. Seed 0 is at the origin, as in the noise tool's preview. */
function centreOf(seed: number): Vec3 {
  const along = (stride: number) => ((seed * stride) % 1) * 64;
  return [along(0.8191725), along(0.6710436), along(0.5497005)];
}

/** A ray takes no step longer than this share of its height above the ground, or shorter than this of its way so far. */
const stepOfClearance = 0.5;
const stepOfWay = 0.01;
const shortestStep = 1e-6;

/** The true shape of a planet, on a globe of radius 1. Chunks come nearer to it as they split. */
export class Relief {
  readonly shape: Shape;
  readonly #centre: Vec3;

  /** Without a source, the noise is `level` everywhere. */
  constructor(
    { type, seed, terrain: { relief, seaLevel } }: Planet,
    readonly source: Source | undefined,
    readonly level = 0,
  ) {
    this.shape = type === 'gas' ? { relief: 0, seaLevel: 0 } : { relief, seaLevel };
    this.#centre = centreOf(seed);
  }

  /** What a planet shows while it has no land to show. */
  static allSea(planet: Planet): Relief {
    return new Relief(planet, undefined, -1);
  }

  /** How far from the centre a value of 1 stands, which most graphs keep under. */
  get usualTop(): number {
    return 1 + heightOf(1, this.shape);
  }

  /** What a point costs, in octaves. */
  get work(): number {
    return this.source?.field.work ?? 0;
  }

  equals(other: Relief): boolean {
    const numbersOf = (relief: Relief) =>
      [relief.level, relief.shape.relief, relief.shape.seaLevel, relief.#centre].join();
    return this.source?.field === other.source?.field && numbersOf(this) === numbersOf(other);
  }

  /** Moves xyz triples of unit length to where they lie in the noise, and returns them. */
  intoNoise(directions: Float64Array): Float64Array {
    for (let at = 0; at < directions.length; at++) directions[at] = (directions[at] ?? 0) + (this.#centre[at % 3] ?? 0);
    return directions;
  }

  /** The noise in some directions, from the workers. It takes over `directions`, which are xyz triples of unit length. */
  async sample(noise: Noise, directions: Float64Array, options?: SampleOptions): Promise<Float32Array> {
    if (!this.source) return new Float32Array(directions.length / 3).fill(this.level);
    return (await noise.sample(this.source.graph, { shape: 'points', points: this.intoNoise(directions) }, options))
      .values;
  }

  valueAt({ x, y, z }: Vector3Like): number {
    const [cx, cy, cz] = this.#centre;
    const length = Math.hypot(x, y, z) || 1;
    return this.source?.field.at(cx + x / length, cy + y / length, cz + z / length) ?? this.level;
  }

  /** Above the sea, and negative under it. */
  heightAt(direction: Vector3Like): number {
    return heightOf(this.valueAt(direction), this.shape);
  }

  /** From the centre to the land or the sea, whichever is on top. */
  radiusAt(direction: Vector3Like): number {
    return 1 + Math.max(this.heightAt(direction), 0);
  }

  normalAt(point: Vector3): Vector3 {
    const up = point.clone().normalize();
    const east = new Vector3()
      .setComponent(Math.abs(up.y) < 0.9 ? 1 : 0, 1)
      .cross(up)
      .setLength(1e-6);
    const onGround = (direction: Vector3) => direction.setLength(this.radiusAt(direction));
    const slopeAlong = (step: Vector3) => onGround(up.clone().add(step)).sub(onGround(up.clone().sub(step)));
    return slopeAlong(east)
      .cross(slopeAlong(up.clone().cross(east)))
      .normalize();
  }

  /** Where a ray from above the ground first meets it. Nothing stands higher than `top`. */
  cast(ray: Ray, top: number): Vector3 | undefined {
    const point = new Vector3();
    const clearanceAt = (way: number) => ray.at(way, point).length() - this.radiusAt(point);
    const peaks = new Sphere(new Vector3(), top + shortestStep);
    const isAmongPeaks = peaks.containsPoint(ray.origin);
    const entry = isAmongPeaks ? ray.origin : ray.intersectSphere(peaks, new Vector3());
    if (!entry || (isAmongPeaks && clearanceAt(0) < 0)) return undefined;

    const start = entry.distanceTo(ray.origin);
    const nearest = -ray.origin.dot(ray.direction);
    let above = start;
    let below = start;
    for (let clearance = clearanceAt(start); clearance > 0; clearance = clearanceAt(below)) {
      if (below > nearest && point.length() > top) return undefined;
      above = below;
      below += Math.max(clearance * stepOfClearance, (below - start) * stepOfWay, shortestStep);
    }
    while (below - above > 1e-12 * Math.max(below, 1)) {
      const middle = (above + below) / 2;
      if (clearanceAt(middle) > 0) above = middle;
      else below = middle;
    }
    return ray.at(below, point);
  }
}

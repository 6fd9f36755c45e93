import type { Vec3 } from 'midplay';
import { type Noise, type NoiseField, type NoiseGraph, type NoiseSampler, noisePoints } from 'midplay/noise';
import type { BufferGeometry, Vector3Like } from 'three';
import { createLattice, heightOf, type Lattice, type Shape, type Steps, shapeGlobe } from './cube-sphere';
import { detailOf, type Planet, planetKind } from './kind';

/** A mesh this small is made at once. */
const instantSize = 48;

/** Where in the noise a seed's planet lies. Seed 0 is at the origin, as in the noise tool's preview. */
function centreOf(seed: number): Vec3 {
  const along = (stride: number) => ((seed * stride) % 1) * 64;
  return [along(0.8191725), along(0.6710436), along(0.5497005)];
}

const shapeOf = ({ type, terrain }: Planet): Shape => (type === 'gas' ? { relief: 0, seaLevel: 0 } : terrain);

interface Pass {
  readonly values: Float32Array;
  readonly isFinal: boolean;
}

/** Keeps a planet's mesh in step with its noise. Each mesh is handed over only when it is whole. */
export class Ground {
  /** Whether the last mesh handed over is the final one. */
  isSettled = false;
  readonly #sampler: NoiseSampler;
  /** Of the coarse and the final mesh. */
  #lattices: Lattice[] = [];
  #planet?: Planet;
  #bound?: { id: string; unbind?(): void; field?: NoiseField; graph?: NoiseGraph };
  #pass?: Pass;
  /** Set while a mesh is being made. */
  #timer?: ReturnType<typeof setTimeout>;
  #isStale = false;

  constructor(
    planetId: string,
    private readonly noise: Noise,
    private readonly show: (geometry: BufferGeometry) => void,
  ) {
    const record = { kind: planetKind, id: planetId };
    this.#sampler = noise.sampler(({ values }, isFinal) => this.#take({ values, isFinal }), { record });
  }

  set(planet: Planet): void {
    const last = this.#planet;
    this.#planet = planet;
    const id = planet.type === 'gas' ? '' : planet.terrain.noise;
    // Until the noise arrives, it is all sea.
    if (!last && id) this.#take({ values: new Float32Array(6 * 16 ** 2).fill(-1), isFinal: false });
    if (id !== this.#bound?.id) this.#bind(id);
    else if (last?.seed !== planet.seed || detailOf(last) !== detailOf(planet)) this.#request();
    const was = shapeOf(last ?? planet);
    const is = shapeOf(planet);
    if (this.#pass && (was.relief !== is.relief || was.seaLevel !== is.seaLevel)) this.#take(this.#pass);
  }

  /** Above the sea, in radii. */
  heightAt({ x, y, z }: Vector3Like): number {
    if (this.#planet?.type !== 'terrestrial') return 0;
    const [cx, cy, cz] = centreOf(this.#planet.seed);
    const length = Math.hypot(x, y, z) || 1;
    const value = this.#bound?.field?.at(cx + x / length, cy + y / length, cz + z / length) ?? 0;
    return heightOf(value, this.#planet.terrain);
  }

  /** The final mesh, made at once on this thread, for one who can't wait for the workers. */
  shapeNow(planet: Planet): BufferGeometry {
    const size = detailOf(planet);
    const values = new Float32Array(6 * size ** 2);
    this.#bound?.field?.fill(
      noisePoints({ shape: 'cube', size, center: centreOf(planet.seed) }, 0, values.length),
      values,
    );
    const steps = this.#build(size, values, shapeOf(planet));
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value;
  }

  dispose(): void {
    this.#bound?.unbind?.();
    this.#sampler.cancel();
    clearTimeout(this.#timer);
  }

  #bind(id: string): void {
    this.#bound?.unbind?.();
    // The sampler passes over a request that equals its last, as another graph's may.
    this.#sampler.cancel();
    const bound = { id };
    this.#bound = bound;
    const follow = (field?: NoiseField, graph?: NoiseGraph) => {
      Object.assign(bound, { field, graph });
      this.#request();
    };
    if (id) this.#bound.unbind = this.noise.bind(id, follow);
    else follow();
  }

  #request(): void {
    const planet = this.#planet;
    const graph = this.#bound?.graph;
    if (!planet) return;
    const size = detailOf(planet);
    if (graph) {
      this.isSettled = false;
      if (this.#pass) this.#pass = { ...this.#pass, isFinal: false };
      this.#sampler.request(graph, { shape: 'cube', size, center: centreOf(planet.seed) });
    } else {
      this.#sampler.cancel();
      this.#take({ values: new Float32Array(6 * Math.min(size, instantSize) ** 2), isFinal: true });
    }
  }

  /** A mesh under way is finished first, or a quick drag would never show one. */
  #take(pass: Pass): void {
    this.#pass = pass;
    this.#isStale = true;
    this.isSettled = false;
    if (this.#timer === undefined) this.#start();
  }

  #start(): void {
    const pass = this.#pass;
    const planet = this.#planet;
    if (!pass || !planet) return;
    this.#isStale = false;
    const size = Math.sqrt(pass.values.length / 6);
    const steps = this.#build(size, pass.values, shapeOf(planet));
    const advance = () => {
      const until = size > instantSize ? performance.now() + 4 : Infinity;
      let step = steps.next();
      while (!step.done && performance.now() < until) step = steps.next();
      this.#timer = step.done ? undefined : setTimeout(advance);
      if (!step.done) return;
      this.isSettled = Boolean(this.#pass?.isFinal) && !this.#isStale;
      this.show(step.value);
      if (this.#isStale) this.#start();
    };
    advance();
  }

  *#build(size: number, values: Float32Array, shape: Shape): Steps<BufferGeometry> {
    const lattice = this.#lattices.find((each) => each.size === size) ?? (yield* createLattice(size));
    this.#lattices = [lattice, ...this.#lattices.filter((each) => each !== lattice).slice(0, 1)];
    return yield* shapeGlobe(lattice, values, shape);
  }
}

import type { FeatureContext, Kind } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { matrixIn } from 'midplay/scene';
import { allowChildren, type Children, FaultList } from 'midplay/world';
import { Matrix4, type Object3D } from 'three';
import { type Planet, planetKind } from './kind';
import { leanOf } from './planet-view';

export interface RidersNeeds {
  readonly root: Object3D;
  readonly budget: Budget;
  /** How far a planet has turned, in radians. */
  spinOf(id: string): number | undefined;
}

interface Rider {
  readonly kind: Kind;
  readonly id: string;
}

/** A thing whose parent is a planet that moves, and all that can be carried of what is under it. */
interface Load {
  readonly planet: string;
  readonly riders: readonly Rider[];
  readonly weight: number;
  readonly claim: Claim;
}

/** Lets props, entities and groups stand on planets, and takes them along as those turn, or as the game moves them all. */
export class Riders {
  readonly #children: Children;
  readonly #faults: FaultList;
  #loads = new Map<string, Load>();
  #fixed = new Set<string>();
  /** Where the riders were last stood: each planet's spin, and the root in the world. */
  #spins = new Map<string, number | undefined>();
  #place: Matrix4 | undefined;
  /** Whether the game has ever moved the root. */
  #isAdrift = false;
  #isStale = true;

  constructor(
    private readonly context: FeatureContext,
    private readonly needs: RidersNeeds,
  ) {
    this.#faults = new FaultList((key, problem) => context.report(`riders ${key}`, problem));
    this.#children = allowChildren(context, planetKind, {
      root: needs.root,
      matrixOf: (planet, id) => this.#frameOf(planet, id),
    });
    context.on('change', () => {
      this.#isStale = true;
    });
  }

  /** Those whose parent it is. */
  on(id: string): Rider[] {
    return this.#children.in(id);
  }

  /** For when spins have jumped, also those of planets that now stand still. */
  standAfresh(): void {
    this.#children.carry(this.#children.under(this.context.document.ids(planetKind)));
  }

  /** Call it once the planets have turned. */
  follow(): void {
    const place = matrixIn(this.needs.root);
    const hasMoved = this.#place !== undefined && !place.equals(this.#place);
    this.#place = place;
    if (this.#isStale || (hasMoved && !this.#isAdrift)) {
      this.#isAdrift ||= hasMoved;
      this.#weigh();
    }
    const before = this.#spins;
    this.#spins = new Map(this.context.document.ids(planetKind).map((id) => [id, this.needs.spinOf(id)]));
    const carried = [...this.#loads.values()].flatMap(({ planet, riders, claim }) =>
      claim.isGranted && (hasMoved || this.#spins.get(planet) !== before.get(planet)) ? riders : [],
    );
    if (carried.length > 0) this.#children.carry(carried);
  }

  /** What a child's pose is relative to: the planet's centre and its turning axes, in world units. */
  #frameOf(planet: Planet, id: string): Matrix4 {
    const spin = new Matrix4().makeRotationY(this.needs.spinOf(id) ?? 0);
    return new Matrix4()
      .makeRotationFromEuler(leanOf(planet))
      .multiply(spin)
      .setPosition(...planet.position);
  }

  /** Each child of a planet claims for itself, so that what a mod adds is left behind before what is the game's. */
  #weigh(): void {
    const { document } = this.context;
    const before = this.#loads;
    this.#isStale = false;
    this.#loads = new Map();
    for (const key of this.#fixed) this.#faults.set(key);
    this.#fixed = new Set();
    for (const id of document.ids(planetKind)) {
      const planet = document.get(planetKind, id);
      if (!planet || (planet.spin === 0 && !this.#isAdrift)) continue;
      for (const child of this.on(id)) {
        const key = `${child.kind.name} ${child.id}`;
        this.#loads.set(key, this.#load(child, id, planet, before.get(key)));
      }
    }
    for (const [key, { claim }] of before) if (claim !== this.#loads.get(key)?.claim) claim.release();
    this.#faults.flush();
    this.needs.budget.settle();
  }

  #load(child: Rider, planet: string, { name }: Planet, before: Load | undefined): Load {
    const riders: Rider[] = [];
    let weight = 0;
    for (const rider of this.#children.withAllUnder(child)) {
      const own = this.#children.weightOf(rider);
      if (own === undefined) this.#reportFixed(rider, name);
      else riders.push(rider);
      weight += own ?? 0;
    }
    const isSame = before?.weight === weight && before.riders.length === 1 && before.claim.isCurrent;
    const title = `The turning of something on "${name}"`;
    const claim = isSame
      ? before.claim
      : this.needs.budget.claim({
          ...child,
          part: 'turning',
          title,
          paths: [['parent'], ['prefab']],
          restsOn: riders.slice(1),
          cost: { riders: weight },
        });
    return { planet, riders, weight, claim };
  }

  #reportFixed({ kind, id }: Rider, planetName: string): void {
    const key = `${kind.name} ${id}`;
    const message = `The planet "${planetName}" leaves its ${kind.name} behind, since they can’t turn with it. Take them out of it, or set its spin to 0.`;
    this.#fixed.add(key);
    this.#faults.set(key, {
      kind: kind.name,
      id,
      message,
      mod: this.context.document.origin(kind, id, ['parent'])?.mod,
    });
  }
}

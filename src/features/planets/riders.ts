import type { FeatureContext, Kind } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { allowChildren, type Children } from 'midplay/world';
import { Matrix4, type Object3D } from 'three';
import { type Planet, planetKind } from './kind';
import { leanOf } from './planet-view';

export interface RidersNeeds {
  readonly root: Object3D;
  readonly budget: Budget;
  /** How far a planet has turned, in radians. */
  spinOf(id: string): number | undefined;
}

/** What a planet that spins has on it. */
interface Load {
  readonly claim: Claim;
  readonly isMovable: boolean;
  /** The spin that they were last stood at. */
  spin: number;
}

/** Lets props, entities and groups stand on planets, and takes them round as those turn. */
export class Riders {
  readonly #children: Children;
  readonly #loads = new Map<string, Load>();
  #isStale = true;

  constructor(
    private readonly context: FeatureContext,
    private readonly needs: RidersNeeds,
  ) {
    this.#children = allowChildren(context, planetKind, {
      root: needs.root,
      matrixOf: (planet, id) => this.frameOf(planet, id),
    });
    context.on('change', () => {
      this.#isStale = true;
    });
  }

  /** What a child's pose is relative to: the planet's centre and its turning axes, in world units. */
  frameOf(planet: Planet, id: string): Matrix4 {
    const spin = new Matrix4().makeRotationY(this.needs.spinOf(id) ?? 0);
    return new Matrix4()
      .makeRotationFromEuler(leanOf(planet))
      .multiply(spin)
      .setPosition(...planet.position);
  }

  /** Those whose parent it is. */
  on(id: string): { readonly kind: Kind; readonly id: string }[] {
    return this.#children.in(id);
  }

  /** A planet stands still rather than leave behind what is on it. */
  canTurn(id: string): boolean {
    if (this.#isStale) this.#weigh();
    const load = this.#loads.get(id);
    return !load || (load.isMovable && load.claim.isGranted);
  }

  /** Call it once the planets have turned. */
  follow(): void {
    const turned: string[] = [];
    for (const [id, load] of this.#loads) {
      const spin = this.needs.spinOf(id) ?? 0;
      if (spin !== load.spin) turned.push(id);
      load.spin = spin;
    }
    if (turned.length > 0) this.#children.carry(turned);
  }

  #weigh(): void {
    const { document } = this.context;
    this.#isStale = false;
    for (const [id, { claim }] of this.#loads) {
      claim.release();
      this.context.report(`riders ${id}`);
    }
    this.#loads.clear();
    for (const id of document.ids(planetKind)) {
      const planet = document.get(planetKind, id);
      if (planet?.spin) this.#load(id, planet);
    }
    this.needs.budget.settle();
  }

  #load(id: string, { name }: Planet): void {
    const riders = this.#children.under([id]);
    if (riders.length === 0) return;
    const title = `The spin of the planet "${name}"`;
    const cost = { riders: riders.length };
    const claim = this.needs.budget.claim({ kind: planetKind, id, part: 'spin', title, cost, restsOn: riders });
    const fixed = riders.find(({ kind }) => !this.#children.canCarry(kind));
    this.#loads.set(id, { claim, isMovable: !fixed, spin: this.needs.spinOf(id) ?? 0 });
    if (!fixed) return;
    const message = `The planet "${name}" doesn’t spin, since ${fixed.kind.name} can’t turn with it. Take them out of it, or set its spin to 0.`;
    this.context.report(`riders ${id}`, { message, kind: planetKind.name, id });
  }
}

import type { Budget, Claim } from 'midplay/budget';
import type { Noise } from 'midplay/noise';
import { detailOf, type Planet, planetKind } from '../kind';
import { Relief, type Source } from './relief';

export interface SourceBindingNeeds {
  readonly id: string;
  readonly noise: Noise;
  readonly budget: Budget;
  /** Its graph has other values, or the budget has changed its mind. */
  onChange(): void;
}

/** Keeps a planet's graph bound, and its work claimed. */
export class SourceBinding {
  /** The planet's true shape. */
  relief: Relief;
  #graphId = '';
  #unbind: (() => void) | undefined;
  #claim: Claim | undefined;
  #planet: Planet;

  constructor(
    private readonly needs: SourceBindingNeeds,
    planet: Planet,
  ) {
    this.#planet = planet;
    this.relief = new Relief(planet, undefined);
  }

  /** What is built of that: nothing but sea while the budget has no room for its graph. */
  get affordable(): Relief {
    return this.#claim?.refusal ? Relief.allSea(this.#planet) : this.relief;
  }

  set(planet: Planet): void {
    const graphId = planet.type === 'gas' ? '' : planet.terrain.noise;
    const hasNewDetail = detailOf(planet) !== detailOf(this.#planet);
    this.#planet = planet;
    this.relief = new Relief(planet, this.relief.source);
    if (graphId !== this.#graphId) this.#bind(graphId);
    else if (hasNewDetail || this.#claim?.isCurrent === false) this.#take(this.relief.source);
  }

  dispose(): void {
    this.#unbind?.();
    this.#claim?.release();
  }

  #bind(graphId: string): void {
    this.#unbind?.();
    this.#graphId = graphId;
    this.#unbind = graphId
      ? this.needs.noise.bind(graphId, (field, graph) => this.#take(graph && { field, graph }))
      : undefined;
    if (!graphId) this.#take(undefined);
  }

  #take(source: Source | undefined): void {
    const { id, budget, onChange } = this.needs;
    this.relief = new Relief(this.#planet, source);
    this.#claim?.release();
    this.#claim =
      source &&
      budget.claim({
        kind: planetKind,
        id,
        title: `The noise graph "${source.graph.name}"`,
        restsOn: source.field.restsOn,
        cost: { noiseSamples: Math.ceil(this.relief.work) * 6 * detailOf(this.#planet) ** 2 },
        onChange,
      });
    budget.settle();
    onChange();
  }
}

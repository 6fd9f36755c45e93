import { messageOf } from 'midplay';
import type { Amounts, Budget, Claim } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { Box3, Vector3 } from 'three';
import type { Batch, PlacedBy } from './instances/batch';
import type { Prefabs } from './prefabs/library';
import { type Model, measurementsOf } from './prefabs/model';
import type { HeightBelow, Packed, Placed, PlaceOptions, Planned } from './types';

export interface EntryNeeds {
  readonly prefabs: Prefabs;
  readonly budget: Budget;
  heightBelow(x: number, y: number, z: number, spend: (tests: number) => void): number | undefined;
  /** Its batch or its fault has changed. */
  onChange(entry: Entry, before: Batch | undefined): void;
}

/** What finding surfaces may take. Dense scatter needs a few hundred tests a spot, and a heap in one place has no bound. */
const testsForEachSpot = 2000;
const spareTests = 1_000_000;

const isPlanned = (placed: readonly Placed[] | Planned): placed is Planned => 'make' in placed;
const idOf = (prefab: string | Model) => (typeof prefab === 'string' ? prefab : prefab.id);

function costOf(counts: Iterable<readonly [model: Model, count: number]>): Amounts {
  const cost = { instances: 0, clones: 0, triangles: 0 };
  for (const [model, count] of counts) {
    const { clone, triangles } = measurementsOf(model);
    cost.instances += count;
    cost.clones += clone ? count : 0;
    cost.triangles += triangles * count;
  }
  return cost;
}

function matricesOf(placed: readonly Placed[]): Float32Array {
  const matrices = new Float32Array(placed.length * 16);
  for (const [index, { matrix }] of placed.entries()) matrix.toArray(matrices, index * 16);
  return matrices;
}

function tally(models: readonly Model[]): Map<Model, number> {
  const counts = new Map<Model, number>();
  for (const model of models) counts.set(model, (counts.get(model) ?? 0) + 1);
  return counts;
}

/** What one source wants in the world, and its claim on the budget. It has a batch while that is granted. */
export class Entry {
  batch: Batch | undefined;
  fault: string | undefined;
  readonly title: string;
  /** Tells it from every other source. */
  readonly key: string;
  /** The prefabs that it names by id, placed or not. */
  readonly uses: readonly string[];
  readonly #prefabs: readonly (string | Model)[];
  readonly #claim: Claim;
  /** While it is stacked: where it has looked for surfaces, or undefined if it has yet to. */
  #footprint: Box3 | undefined;

  constructor(
    readonly source: PlacedBy,
    public placed: readonly Placed[] | Planned,
    readonly options: PlaceOptions,
    private readonly needs: EntryNeeds,
  ) {
    const { kind, id, part } = source;
    this.key = `${kind.name} ${id} ${part ?? ''}`;
    this.title = options.title ?? `"${id}" of ${kind.name}`;
    const counts = isPlanned(placed) ? [...placed.estimate] : placed.map(({ prefab }) => [prefab, 1] as const);
    this.#prefabs = counts.map(([prefab]) => prefab);
    this.uses = this.#prefabs.filter((prefab) => typeof prefab === 'string');
    const cost = costOf(counts.map(([prefab, count]) => [this.#modelOf(prefab), count]));
    const { title } = this;
    this.#claim = needs.budget.claim({
      kind,
      id,
      part,
      title,
      paths: options.paths,
      cost,
      onChange: () => this.#follow(),
    });
  }

  get refusal(): string | undefined {
    return this.#claim.refusal;
  }

  get isStacked(): boolean {
    return isPlanned(this.placed) && this.placed.isStacked === true;
  }

  /** Stands the same prefabs elsewhere, on the claim that it has. Returns false, and does nothing, for any other change. */
  move(placed: readonly Placed[] | Planned, options: PlaceOptions): boolean {
    const { batch } = this;
    if (!batch || isPlanned(placed) || isPlanned(this.placed) || placed.length !== this.#prefabs.length) return false;
    const isSame =
      placed.every(({ prefab }, index) => prefab === this.#prefabs[index]) && isEqual(options, this.options);
    if (!isSame || !this.#claim.isCurrent) return false;
    this.placed = placed;
    this.#show({ ...batch, matrices: matricesOf(placed) }, this.fault);
    return true;
  }

  /** Makes a stacked entry, if it hasn't been made or one of these boxes lies under it. */
  restack(changed: readonly Box3[]): void {
    const footprint = this.#footprint;
    if (!this.#claim.isGranted || (footprint && !changed.some((box) => box.intersectsBox(footprint)))) return;
    const searched = new Box3();
    const point = new Vector3();
    let testsLeft = spareTests;
    const spend = (tests: number) => {
      testsLeft -= tests;
      if (testsLeft < 0) throw new RangeError('Too much is heaped under it to find what it stands on.');
    };
    this.#make((x, y, z) => {
      testsLeft += testsForEachSpot;
      searched.expandByPoint(point.set(x, y, z));
      return this.needs.heightBelow(x, y, z, spend);
    });
    searched.min.y = -Infinity;
    this.#footprint = searched;
  }

  dispose(): void {
    this.#claim.release();
    this.#show(undefined, undefined);
  }

  #follow(): void {
    this.#footprint = undefined;
    if (!this.#claim.isGranted) this.#show(undefined, undefined);
    else if (!this.isStacked) this.#make();
  }

  #make(heightBelow?: HeightBelow): void {
    const { source, placed, isStacked } = this;
    if (!isPlanned(placed)) {
      const matrices = matricesOf(placed);
      const prefabIds = placed.map(({ prefab }) => idOf(prefab));
      const models = placed.map(({ prefab }) => this.#modelOf(prefab));
      this.#show({ source, prefabIds, models, matrices, isStacked }, this.#describeFaults(this.uses));
      return;
    }
    const { prefabIds, matrices, reason } = attempt(() => placed.make(heightBelow));
    const byId = new Map([...new Set(prefabIds)].map((id) => [id, this.#modelOf(id)]));
    const models = prefabIds.map((id) => byId.get(id) ?? this.needs.prefabs.placeholder);
    this.#claim.raise(costOf(tally(models)));
    const fault = this.#describeFaults([...this.uses, ...byId.keys()], reason);
    this.#show({ source, prefabIds, models, matrices, isStacked }, fault);
  }

  #show(batch: Batch | undefined, fault: string | undefined): void {
    const before = this.batch;
    this.batch = batch;
    this.fault = fault;
    this.needs.onChange(this, before);
  }

  #modelOf(prefab: string | Model): Model {
    const { prefabs } = this.needs;
    return typeof prefab === 'string' ? (prefabs.get(prefab) ?? prefabs.placeholder) : prefab;
  }

  #describeFaults(prefabIds: readonly string[], reason?: string): string | undefined {
    const faults = [...new Set(prefabIds)].map((id) => {
      const model = this.needs.prefabs.get(id);
      return model ? !this.options.ignoresPivots && model.fault : describeMissing(id);
    });
    return [reason, ...faults].filter(Boolean).join(' ') || undefined;
  }
}

const describeMissing = (id: string): string => `The game has no prefab "${id}", so a placeholder is shown.`;

function attempt(make: () => Packed): Packed {
  try {
    const packed = make();
    if (packed.matrices.length === packed.prefabIds.length * 16) return packed;
    throw new RangeError(
      `It gave ${packed.matrices.length} numbers for ${packed.prefabIds.length} instances, not 16 for each.`,
    );
  } catch (error) {
    return { prefabIds: [], matrices: new Float32Array(), reason: messageOf(error) };
  }
}

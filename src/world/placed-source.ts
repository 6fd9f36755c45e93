import type { Amounts, Budget, Claim } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { Box3, Vector3 } from 'three';
import type { Batch, PlacedBy } from './instances/batch';
import type { Prefabs } from './prefabs/library';
import { type Model, measurementsOf } from './prefabs/model';
import { plainWeight } from './prefabs/weight';
import { carryOut, isPlanned, type Request } from './request';
import type { HeightBelow, PlaceOptions } from './types';

export interface PlacedSourceNeeds {
  readonly prefabs: Prefabs;
  readonly budget: Budget;
  heightBelow(x: number, y: number, z: number, spend: (tests: number) => void): number | undefined;
  /** Its batch or its fault has changed. */
  onChange(entry: PlacedSource, before: Batch | undefined): void;
}

/** What finding surfaces may take. Dense scatter needs a few hundred tests a spot, and a heap in one place has no bound. */
const testsForEachSpot = 2000;
const spareTests = 1_000_000;

/** Tells a source from every other. */
export const sourceKey = ({ kind, id, part = '', piece = '' }: PlacedBy): string =>
  `${kind.name} ${id} ${part} ${piece}`;

const idOf = (prefab: string | Model) => (typeof prefab === 'string' ? prefab : prefab.id);

const weightOf = (model: Model) => measurementsOf(model).makeup?.weight ?? plainWeight;

/** Of an imported model, this many placed meshes count as one instance, and this many nodes if it is cloned. */
const meshesForEachInstance = 8;
const nodesForEachClone = 100;

const instanceCounts = new WeakMap<Model, number>();

/** A model of the game's is one instance, as it was released. An imported one may be a stranger's, of any size. */
function instancesOf(model: Model): number {
  const count = instanceCounts.get(model) ?? countInstances(model);
  instanceCounts.set(model, count);
  return count;
}

function countInstances(model: Model): number {
  const least = weightOf(model).instances;
  const inside = model.members.reduce((sum, member) => sum + instancesOf(member.model), 0);
  if (!model.prefab.record) return Math.max(least, inside);
  const { parts, clone } = measurementsOf(model);
  const meshes = parts.reduce((sum, { matrices }) => sum + matrices.length, 0);
  let nodes = 0;
  if (clone) model.object.traverse(() => nodes++);
  return Math.ceil(Math.max(least, meshes / meshesForEachInstance, nodes / nodesForEachClone));
}

function costOf(counts: Iterable<readonly [model: Model, count: number]>): Amounts {
  const cost = { instances: 0, clones: 0, triangles: 0, entities: 0, prefabEntityBytes: 0 };
  for (const [model, count] of counts) {
    const { clone, triangles } = measurementsOf(model);
    const { entities, entityBytes } = weightOf(model);
    const instances = instancesOf(model);
    cost.instances += instances * count;
    cost.clones += clone ? instances * count : 0;
    cost.triangles += triangles * count;
    cost.entities += entities * count;
    cost.prefabEntityBytes += entityBytes * count;
  }
  return cost;
}

/** What moving a model in every frame takes, as a number of plain props. Entities are read again, and clones made again. */
export function carryingWeightOf(model: Model): number {
  const { instances = 1, entities = 0, clones = 0 } = costOf([[model, 1]]);
  return instances + 4 * entities + 10 * clones;
}

function tally(models: readonly Model[]): Map<Model, number> {
  const counts = new Map<Model, number>();
  for (const model of models) counts.set(model, (counts.get(model) ?? 0) + 1);
  return counts;
}

/** What one source wants in the world, and its claim on the budget. It has a batch while that is granted. */
export class PlacedSource {
  batch: Batch | undefined;
  fault: string | undefined;
  readonly title: string;
  readonly key: string;
  /** The prefabs that it names by id, placed or not. */
  readonly uses: readonly string[];
  readonly #claim: Claim;
  /** While it is stacked: where it has looked for surfaces, or undefined if it has yet to. */
  #footprint: Box3 | undefined;
  #isUndermined = false;

  constructor(
    readonly source: PlacedBy,
    public request: Request,
    readonly options: PlaceOptions,
    private readonly needs: PlacedSourceNeeds,
  ) {
    const { kind, id, part, piece } = source;
    this.key = sourceKey(source);
    this.title = options.title ?? `"${id}" of ${kind.name}`;
    const counts = isPlanned(request) ? [...request.estimate] : request.prefabs.map((prefab) => [prefab, 1] as const);
    this.uses = counts.map(([prefab]) => prefab).filter((prefab) => typeof prefab === 'string');
    const models = counts.map(([prefab, count]) => [this.#modelOf(prefab), count] as const);
    const { title } = this;
    this.#claim = needs.budget.claim({
      kind,
      id,
      part: piece === undefined ? part : `${part} ${piece}`,
      title,
      paths: options.paths,
      restsOn: [
        ...(options.restsOn ?? []),
        ...models.flatMap(([model]) => model.prefab.record ?? weightOf(model).restsOn),
      ],
      cost: costOf(models),
      onChange: () => this.#follow(),
    });
  }

  get refusal(): string | undefined {
    return this.#claim.refusal;
  }

  get isStacked(): boolean {
    return isPlanned(this.request) && this.request.isStacked === true;
  }

  /** Stands the same prefabs elsewhere, on the claim that it has. Returns false, and does nothing, for any other change. */
  move(request: Request, options: PlaceOptions): boolean {
    const { batch, request: before } = this;
    if (!batch || isPlanned(request) || isPlanned(before)) return false;
    const { prefabs, matrices } = request;
    const isSame =
      prefabs.length === before.prefabs.length && prefabs.every((prefab, at) => prefab === before.prefabs[at]);
    if (!isSame || !isEqual(options, this.options) || !this.#claim.isCurrent) return false;
    this.request = request;
    this.#show({ ...batch, matrices }, this.fault);
    return true;
  }

  /** Whether the surfaces that it was stacked on have changed, in one of these boxes or in those of an earlier call. */
  isUnderminedBy(changed: readonly Box3[]): boolean {
    const footprint = this.#footprint;
    this.#isUndermined ||= footprint !== undefined && changed.some((box) => box.intersectsBox(footprint));
    return this.#isUndermined;
  }

  /** Makes a stacked source, if it is granted and hasn't been made. */
  stack(): void {
    if (!this.#claim.isGranted || this.#footprint) return;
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
    if (!this.#claim.isGranted) this.#show(undefined, undefined);
    else if (this.isStacked) this.#footprint = undefined;
    else this.#make();
  }

  #make(heightBelow?: HeightBelow): void {
    const { source, request, isStacked } = this;
    if (!isPlanned(request)) {
      const { prefabs, matrices } = request;
      const models = prefabs.map((prefab) => this.#modelOf(prefab));
      this.#show(
        { source, prefabIds: prefabs.map(idOf), models, matrices, isStacked },
        this.#describeFaults(this.uses),
      );
      return;
    }
    const { prefabIds, matrices, reason } = carryOut(request, heightBelow);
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
      return model ? !this.options.ignoresPivots && model.fault : this.needs.prefabs.whyMissing(id);
    });
    return [reason, ...faults].filter(Boolean).join(' ') || undefined;
  }
}

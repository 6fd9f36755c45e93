import type { FeatureContext } from 'midplay';
import { FaultList, type Poses, usePoses } from 'midplay/world';
import type { Rule } from '../kind';
import type { Placement } from '../placement/placer';
import type { Disturbance } from '../surroundings/patch';
import { type Scatter, scatterKind } from './kind';
import type { Outcome } from './outcome';
import { PlacedScatter, type PlacedScatterNeeds } from './placed-scatter';

/** Keeps the level's painted scatters in the world. */
export class Scatters {
  readonly poses: Poses<Scatter>;
  readonly #needs: PlacedScatterNeeds;
  readonly #placed = new Map<string, PlacedScatter>();
  readonly #outcomes = new Map<string, Outcome>();
  readonly #stale = new Set<string>();
  /** Those whose outcome may have changed. */
  readonly #unreported = new Set<string>();
  readonly #faults: FaultList;

  constructor(
    private readonly context: FeatureContext,
    needs: Omit<PlacedScatterNeeds, 'poses'>,
  ) {
    const show = (ids: Iterable<string>) => {
      for (const id of ids) this.#stale.add(id);
    };
    this.poses = usePoses(context, scatterKind, { root: needs.placements.root, show });
    this.#needs = { ...needs, poses: this.poses };
    this.#faults = new FaultList((key, problem) => context.report(`scatter ${key}`, problem));
    needs.placements.on('change', (sources) => {
      for (const { kind, id } of sources) if (kind === scatterKind) this.#unreported.add(id);
    });
  }

  get isStale(): boolean {
    return this.#stale.size > 0;
  }

  get hasPreviews(): boolean {
    return [...this.#placed.values()].some(({ hasPreviews }) => hasPreviews);
  }

  get rules(): Rule[] {
    return [...this.#placed.values()].flatMap(({ rule }) => rule ?? []);
  }

  /** As of the last update. */
  outcomeOf(id: string): Outcome | undefined {
    return this.#outcomes.get(id);
  }

  placementsOf(id: string): Placement[] {
    return this.#placed.get(id)?.placements ?? [];
  }

  disturb(reaches: Disturbance): void {
    for (const [id, placed] of this.#placed) if (placed.disturb(reaches)) this.#stale.add(id);
  }

  endPreviews(): void {
    for (const [id, placed] of this.#placed) {
      if (!placed.hasPreviews) continue;
      placed.endPreviews();
      this.#stale.add(id);
    }
  }

  /** Claims the work of those that are out of date. They are placed as the world flushes. */
  rebuild(isDragging: boolean): void {
    const ids = [...this.#stale];
    this.#stale.clear();
    for (const id of ids) {
      const scatter = this.context.document.get(scatterKind, id);
      const matrix = this.poses.matrixOf(id);
      const placed = this.#placed.get(id) ?? new PlacedScatter(id, this.#needs);
      this.#unreported.add(id);
      if (scatter && matrix) {
        this.#placed.set(id, placed);
        placed.show(scatter, matrix, isDragging);
      } else {
        placed.dispose();
        this.#placed.delete(id);
      }
    }
  }

  /** Lists the problems of those that have changed. The budget lists its own. */
  report(): void {
    for (const id of this.#unreported) {
      const placed = this.#placed.get(id);
      if (!placed) {
        this.#outcomes.delete(id);
        this.#faults.set(id);
        continue;
      }
      const { outcome, refusal, title } = placed;
      const { reason } = outcome;
      this.#outcomes.set(id, refusal ? { ...outcome, reason: `It is set aside: ${refusal}.` } : outcome);
      this.#faults.set(id, reason ? { kind: scatterKind.name, id, message: `${title}: ${reason}` } : undefined);
    }
    this.#unreported.clear();
    this.#faults.flush();
  }
}

import { messageOf } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import type { HeightBelow, Placements, PlaceOptions, Poses } from 'midplay/world';
import type { Matrix4 } from 'three';
import type { FramedCurves } from '../framed';
import type { Rule } from '../kind';
import { costlyFieldsOf } from '../placed-rule';
import { looksAround } from '../placement/estimate';
import { heavySteps, Meter } from '../placement/limit';
import { whyUnthinned } from '../placement/masks/masks';
import { previewSize } from '../placement/place';
import { nothing, type Placement } from '../placement/placer';
import { boundsIn, sharedOut, sharesOf } from '../prefab-mix';
import type { LevelSurroundings } from '../surroundings/level-surroundings';
import type { Disturbance } from '../surroundings/patch';
import type { Chunk } from './chunk';
import { Chunks } from './chunks';
import { fillOf, type Scatter, scatterKind } from './kind';
import { type Outcome, outcomeOf } from './outcome';
import { placePaint } from './place-paint';
import { ScatterPlan } from './plan';

export interface PlacedScatterNeeds {
  readonly budget: Budget;
  readonly placements: Placements;
  readonly poses: Poses<Scatter>;
  readonly framed: FramedCurves;
  readonly surroundings: LevelSurroundings;
}

const paintPaths = [['paint'], ['raised'], ['cell'], ['scale'], ['shear'], ['parent']];

/** One painted scatter in the world. Its work is claimed as a whole, and done chunk by chunk, where something changed. */
export class PlacedScatter {
  readonly #chunks = new Chunks();
  #plan: ScatterPlan | undefined;
  #options: PlaceOptions & { readonly title: string } = { title: '' };
  #work: Claim | undefined;
  /** Why none of it is placed, though the budget has room. */
  #fault: string | undefined;

  constructor(
    private readonly id: string,
    private readonly needs: PlacedScatterNeeds,
  ) {}

  get rule(): Rule | undefined {
    return this.#plan?.rule;
  }

  get title(): string {
    return this.#options.title;
  }

  get hasPreviews(): boolean {
    return this.#chunks.all.some(({ isPreview }) => isPreview);
  }

  /** What stands of it, chunk by chunk. */
  get placements(): Placement[] {
    return this.#chunks.all.flatMap((chunk) => (this.#refusalOf(chunk) ? [] : (chunk.placement ?? [])));
  }

  /** The limit of the budget that keeps some or all of it out. */
  get refusal(): string | undefined {
    return this.#work?.refusal ?? this.#chunks.all.map((chunk) => this.#refusalOf(chunk)).find(Boolean);
  }

  get outcome(): Outcome {
    const { rule } = this;
    const outcome = outcomeOf(this.placements);
    if (!rule || this.#fault || !this.#work?.isGranted) return { ...outcome, reason: this.#fault };
    const { graphs, grounds } = this.needs.surroundings;
    const key = this.#chunks.all.map(({ measured }) => measured.damaged).find(Boolean);
    const damage = key && `Its paint is damaged in tile "${key}", which is left bare. Paint there again.`;
    const unthinned = whyUnthinned(rule, { graph: graphs.of(rule), terrain: grounds.terrain });
    return { ...outcome, reason: damage ?? outcome.reason ?? unthinned };
  }

  /** Marks the chunks that a change reaches, and returns whether there are any. */
  disturb(reaches: Disturbance): boolean {
    const plan = this.#plan;
    const reached = plan ? this.#chunks.all.filter((chunk) => reaches(plan.rule, plan.areaOf(chunk))) : [];
    for (const chunk of reached) chunk.stale = 'changed';
    return reached.length > 0;
  }

  /** Marks the chunks that are only previewed. */
  endPreviews(): void {
    for (const chunk of this.#chunks.all) if (chunk.isPreview) chunk.stale = 'changed';
  }

  /** Claims the work for a record, and places the chunks that are out of date once that is granted. */
  show(scatter: Scatter, matrix: Matrix4, isDragging: boolean): void {
    const { budget, framed, poses, surroundings } = this.needs;
    const rule = fillOf(scatter);
    const noise = surroundings.noiseOf(rule);
    const plan = new ScatterPlan({ rule, cell: scatter.cell, matrix, octaves: noise.work, framed });
    const options = {
      title: `Scatter "${scatter.name || this.id}"`,
      restsOn: [...poses.ancestorsOf(this.id), ...noise.restsOn],
      paths: [...paintPaths, ...costlyFieldsOf(scatter.rule).map((field) => ['rule', field])],
      ignoresPivots: rule.origin === 'foot',
    };
    const isSame = this.#plan?.isLike(plan) && this.#work?.isCurrent && isEqual(this.#options, options);
    if (!isSame) this.disturb(() => true);
    this.#plan = plan;
    this.#options = options;
    this.#chunks.follow(scatter, plan.reach);

    const placingSteps = plan.stepsOfAll(this.#chunks.all);
    const onChange = () => this.#follow(plan, isDragging);
    this.#work?.release();
    this.#work = budget.claim({
      kind: scatterKind,
      id: this.id,
      ...options,
      cost: { rules: 1, placingSteps },
      onChange,
    });
    // What a rule finds around it isn't in its estimate, so a mod's is charged all that it may take.
    if (this.#work.isModded)
      this.#work.raise({ modPlacingSteps: placingSteps * (looksAround(rule) ? this.#leeway : 1) });
  }

  dispose(): void {
    this.#work?.release();
    this.#clear();
  }

  /** How many times its estimate a chunk may take. */
  get #leeway(): number {
    return this.#work?.isModded ? 4 : 40;
  }

  #sourceOf({ name }: Chunk) {
    return { kind: scatterKind, id: this.id, part: name };
  }

  #refusalOf(chunk: Chunk): string | undefined {
    return this.needs.placements.refusalOf(this.#sourceOf(chunk));
  }

  #clear(): void {
    for (const chunk of this.#chunks.all) chunk.clear();
  }

  #follow(plan: ScatterPlan, isDragging: boolean): void {
    const { all } = this.#chunks;
    this.#fault = this.#work?.isGranted ? plan.whyNot(all, this.#leeway) : undefined;
    if (this.#fault || !this.#work?.isGranted) {
      this.#clear();
      return;
    }
    // What a brush has just painted is never thinned, or its stroke couldn't be judged.
    const changed = all.filter(({ stale }) => stale === 'changed');
    const isHeavy = isDragging && plan.stepsOf(changed) > heavySteps;
    const stride = isHeavy ? 2 ** Math.ceil(Math.log2(Math.max(plan.countOf(changed) / previewSize, 1)) / 2) : 1;
    for (const chunk of all) if (chunk.stale) this.#place(plan, chunk, chunk.stale === 'changed' ? stride : 1);
  }

  #place(plan: ScatterPlan, chunk: Chunk, stride: number): void {
    const isRaised = chunk.paint === this.#chunks.raised;
    // As for a curve's rule: the world adds what an estimate misses, but takes nothing back.
    const count = isRaised || this.#work?.isModded ? plan.countOf([chunk]) : 0;
    chunk.clear();
    chunk.stale = undefined;
    chunk.isPreview = stride > 1;
    const make = (heightBelow?: HeightBelow) => {
      chunk.placement = this.#make(plan, chunk, stride, heightBelow);
      // The scatter gives one reason for all its chunks.
      return { ...chunk.placement, reason: undefined };
    };
    // Nothing stands on what is stacked, so the paint on a roof never lands on the treetops of the paint below.
    const planned = { estimate: sharedOut(sharesOf(plan.rule), count), isStacked: true, make };
    chunk.remove = this.needs.placements.set(this.#sourceOf(chunk), planned, this.#options);
  }

  #make(plan: ScatterPlan, chunk: Chunk, stride: number, heightBelow?: HeightBelow): Placement {
    const { surroundings, placements } = this.needs;
    const rule = { ...plan.rule, keepClear: plan.curvesNear(chunk) };
    try {
      return placePaint({
        rule,
        paint: chunk.paint,
        isRaised: chunk.paint === this.#chunks.raised,
        tiles: chunk.tiles,
        cell: plan.cell,
        matrix: plan.matrix,
        boundsOf: boundsIn(placements.prefabs),
        around: { ...surroundings.of(rule, plan.areaOf(chunk)), heightBelow, trackOf: (id) => plan.trackOf(id) },
        meter: new Meter(plan.stepsOf([chunk]) * this.#leeway),
        stride,
      });
    } catch (error) {
      // It is past its limit, or the game's ground function has thrown.
      return nothing(messageOf(error));
    }
  }
}

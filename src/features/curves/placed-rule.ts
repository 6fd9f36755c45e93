import { messageOf } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import type { Patch } from 'midplay/land';
import type { HeightBelow, PlacedBy, PlaceOptions, Planned } from 'midplay/world';
import { type Curve, curveKind, isStacked, type Rule, shapePaths, titleOf } from './kind';
import { type BoundsOf, originOf } from './placement/axes';
import { type Estimate, estimateRule, looksAround, stepsToTrace } from './placement/estimate';
import { heavySteps, Meter, maxSteps } from './placement/limit';
import { placeRule, trackOf } from './placement/place';
import { nothing, type Placement } from './placement/placer';
import { sharedOut, sharesOf } from './prefab-mix';
import type { SnappedCurves } from './snapped';
import type { LevelSurroundings } from './surroundings/level-surroundings';
import { areaOf } from './surroundings/patch';

/** What shows rules' instances: the world's placements, or a stage's rows. */
export interface RuleDrawing {
  readonly prefabs: { nameOf(id: string): string };
  set(source: PlacedBy, planned: Planned, options: PlaceOptions): () => void;
  refusalOf(source: PlacedBy): string | undefined;
}

export interface PlacedRuleNeeds {
  readonly framed: SnappedCurves;
  readonly budget: Budget;
  readonly placements: RuleDrawing;
  readonly surroundings: Pick<LevelSurroundings, 'of' | 'noiseOf'>;
  readonly boundsOf: BoundsOf;
}

export interface RuleAddress {
  readonly id: string;
  readonly ruleId: string;
  readonly curve: Curve;
  readonly rule: Rule;
}

/** A mod may change these without the rule becoming the mod's. */
const freeFields = new Set(['name', 'order', 'seed', 'lift', 'upright', 'random']);
export const costlyFieldsOf = (rule: object): string[] => Object.keys(rule).filter((field) => !freeFields.has(field));

function isMasked(rule: Rule): boolean {
  const { minHeight, maxHeight, aboveWater, byNoise, byLayer } = rule;
  return looksAround(rule) || [minHeight, maxHeight, aboveWater, byNoise, byLayer].some((mask) => mask !== undefined);
}

/** One rule in the world. Its work is claimed from the budget first, and then the world claims what it would place. */
export class PlacedRule {
  readonly rule: Rule;
  /** The prefabs that it names, placed or not. */
  readonly shares: ReadonlyMap<string, number>;
  readonly isPreview: boolean;
  readonly #source;
  readonly #options;
  readonly #estimate: Estimate;
  readonly #work: Claim;
  #placement: Placement | undefined;
  #inherited: Placement | undefined;
  #area: Patch | undefined;
  #remove: (() => void) | undefined;

  constructor(
    private readonly address: RuleAddress,
    isBeingDragged: boolean,
    private readonly needs: PlacedRuleNeeds,
  ) {
    const { id, ruleId, curve, rule } = address;
    this.rule = rule;
    this.shares = sharesOf(rule);
    this.#source = { kind: curveKind, id, part: ruleId };
    const noise = needs.surroundings.noiseOf(rule);
    this.#options = {
      title: `Curve "${curve.name || id}", rule "${titleOf(rule, this.needs.placements.prefabs)}"`,
      restsOn: [...needs.framed.poses.ancestorsOf(id), ...noise.restsOn],
      paths: [...shapePaths, ...costlyFieldsOf(rule).map((field) => ['rules', ruleId, field])],
      ignoresPivots: originOf(rule) === 'foot',
    };
    this.#estimate = estimateRule(curve, rule, needs.boundsOf, noise.work);
    this.isPreview = isBeingDragged && this.#estimate.steps > heavySteps;
    const cost = { rules: 1, placingSteps: Math.min(this.#estimate.steps, maxSteps) };
    this.#work = needs.budget.claim({ ...this.#source, ...this.#options, cost, onChange: () => this.#follow() });
    if (!this.#work.isModded) return;
    // What a rule finds around it isn't in its estimate, so such a one is charged all that it may take.
    const placingSteps = this.#stepsWithRoads();
    const mostSteps = looksAround(rule) ? this.#stepsAllowed() : placingSteps;
    // Noise is slow for its steps, so a rule with too much of it isn't left to run until its meter stops it.
    this.#work.raise({ placingSteps, modPlacingSteps: Math.max(mostSteps, this.#estimate.count * noise.work) });
  }

  /** What it placed, with its reason if it fell short. */
  get placement(): Placement | undefined {
    const refusal = this.#work.refusal ?? this.needs.placements.refusalOf(this.#source);
    return refusal ? nothing(`It is set aside: ${refusal}.`) : this.#placement;
  }

  /** All the ground that it may look at. */
  get area(): Patch {
    this.#area ??= areaOf(this.address.curve, this.rule);
    return this.#area;
  }

  /** Whether it counts as the same mod's, or as none's, as when it was placed. */
  get hasSameOwner(): boolean {
    return this.#work.isCurrent;
  }

  /** Itself or, if its curve has a new name, what takes its place under that name with the same instances. */
  namedAfter(curve: Curve): PlacedRule {
    if (curve.name === this.address.curve.name) return this;
    this.dispose();
    const renamed = new PlacedRule({ ...this.address, curve }, this.isPreview, this.needs);
    if (!isStacked(this.rule)) renamed.#inherited = this.#placement;
    return renamed;
  }

  dispose(): void {
    this.#work.release();
    this.#remove?.();
  }

  /** A mod is held near to its estimate. */
  #stepsAllowed(): number {
    return this.#work.isModded ? Math.min(4 * this.#stepsWithRoads() + 20_000, maxSteps) : maxSteps;
  }

  /** The game's own rules share the tracks that they keep clear of, but a mod could name any number of long ones. */
  #stepsWithRoads(): number {
    const roads = this.rule.keepClear.flatMap(({ curve }) => this.needs.framed.get(curve) ?? []);
    return Math.min(
      roads.reduce((sum, road) => sum + stepsToTrace(road), this.#estimate.steps),
      maxSteps,
    );
  }

  /**
   * How many instances to claim before placing. The world adds what this misses but takes nothing back, so too many
   * would set aside a level that fits. A mod's rule claims all its spots, so that it is refused with no work done, and so
   * does a stacked one, whose count changes with what is under it.
   */
  #instancesToClaim(): number {
    const { rule } = this;
    const { count } = this.#estimate;
    if (this.#work.isModded || isStacked(rule)) return count;
    const mayLoseAll = rule.ground !== 'none' || rule.struck.length > 0 || isMasked(rule);
    // The curve is measured only roughly.
    return mayLoseAll ? 0 : count * 0.9;
  }

  #follow(): void {
    this.#remove?.();
    this.#placement = undefined;
    if (!this.#work.isGranted) return;
    const { rule } = this;
    const planned = {
      estimate: sharedOut(this.shares, this.#instancesToClaim()),
      isStacked: isStacked(rule),
      make: (heightBelow?: HeightBelow) => this.#make(heightBelow),
    };
    this.#remove = this.needs.placements.set(this.#source, planned, this.#options);
  }

  #make(heightBelow?: HeightBelow): Placement {
    const { framed, surroundings, boundsOf } = this.needs;
    const meter = new Meter(this.#stepsAllowed());
    const roadOf = (id: string) => {
      const road = framed.get(id);
      return road && trackOf(road, meter);
    };
    const around = { ...surroundings.of(this.rule, this.area), heightBelow, trackOf: roadOf };
    try {
      this.#placement =
        this.#inherited ??
        placeRule({
          ...this.address,
          boundsOf,
          around,
          meter,
          isPreview: this.isPreview,
        });
    } catch (error) {
      // The rule is past its limit, or the game's ground function has thrown.
      this.#placement = nothing(messageOf(error));
    }
    return this.#placement;
  }
}

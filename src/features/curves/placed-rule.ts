import { messageOf } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import type { Patch } from 'midplay/land';
import type { HeightBelow, Placements } from 'midplay/world';
import type { FramedCurves } from './framed';
import type { Ground } from './ground';
import { type Curve, curveKind, isStacked, type Rule, titleOf } from './kind';
import { type BoundsOf, originOf } from './placement/axes';
import { type Estimate, estimateRule, stepsToTrace } from './placement/estimate';
import { Meter, maxSteps } from './placement/limit';
import { placeRule, trackOf } from './placement/place';
import { nothing, type Placement } from './placement/placer';
import { areaOf } from './surroundings/patch';

export interface PlacedRuleNeeds {
  readonly framed: FramedCurves;
  readonly budget: Budget;
  readonly placements: Placements;
  readonly ground: Ground | undefined;
}

export interface RuleAddress {
  readonly id: string;
  readonly ruleId: string;
  readonly curve: Curve;
  readonly rule: Rule;
}

/** A rule of more steps than this takes a good part of a frame, so it is only previewed while a knot is dragged. */
const heavySteps = 200_000;

/** The prefabs that a rule names, each with the share of its instances that it should get. */
function sharesOf({ prefabs, pick, mode, post }: Rule): Map<string, number> {
  const weightOf = (weight: number) => (pick === 'turn' ? 1 : weight);
  const total = prefabs.reduce((sum, { weight }) => sum + weightOf(weight), 0) || 1;
  const postShare = mode === 'fit' && post !== undefined ? 0.5 : 0;
  const shares = new Map(post !== undefined && postShare ? [[post, postShare]] : []);
  for (const { id, weight } of prefabs)
    shares.set(id, (shares.get(id) ?? 0) + ((1 - postShare) * weightOf(weight)) / total);
  return shares;
}

const shapePaths = [['knots'], ['closed'], ['scale'], ['shear'], ['parent']];

/** A mod may change these without the rule becoming the mod's. */
const freeFields = new Set(['name', 'order', 'seed', 'lift', 'upright', 'random']);
const costlyFieldsOf = (rule: Rule) => Object.keys(rule).filter((field) => !freeFields.has(field));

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
    this.#options = {
      title: `Curve "${curve.name || id}", rule "${titleOf(rule, this.needs.placements.prefabs)}"`,
      restsOn: needs.framed.poses.ancestorsOf(id),
      paths: [...shapePaths, ...costlyFieldsOf(rule).map((field) => ['rules', ruleId, field])],
      ignoresPivots: originOf(rule) === 'foot',
    };
    this.#estimate = estimateRule(curve, rule, this.#boundsOf);
    this.isPreview = isBeingDragged && this.#estimate.steps > heavySteps;
    const cost = { rules: 1, placingSteps: Math.min(this.#estimate.steps, maxSteps) };
    this.#work = needs.budget.claim({ ...this.#source, ...this.#options, cost, onChange: () => this.#follow() });
    if (!this.#work.isModded) return;
    // What a rule finds around it isn't in its estimate, so such a one is charged all that it may take.
    const looksAround = rule.keepClear.length > 0 || isStacked(rule);
    const placingSteps = this.#stepsWithRoads();
    this.#work.raise({ placingSteps, modPlacingSteps: looksAround ? this.#stepsAllowed() : placingSteps });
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

  readonly #boundsOf: BoundsOf = (prefabId) => {
    const { prefabs } = this.needs.placements;
    const { min, max } = (prefabs.get(prefabId) ?? prefabs.placeholder).bounds;
    return { min: min.toArray(), max: max.toArray() };
  };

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
    const mayLoseAll = rule.ground !== 'none' || rule.keepClear.length > 0 || rule.struck.length > 0;
    // The curve is measured only roughly.
    return mayLoseAll ? 0 : count * 0.9;
  }

  #follow(): void {
    this.#remove?.();
    this.#placement = undefined;
    if (!this.#work.isGranted) return;
    const { rule } = this;
    const count = this.#instancesToClaim();
    const estimate = new Map([...this.shares].map(([id, share]) => [id, Math.floor(count * share)]));
    const planned = {
      estimate,
      isStacked: isStacked(rule),
      make: (heightBelow?: HeightBelow) => this.#make(heightBelow),
    };
    this.#remove = this.needs.placements.set(this.#source, planned, this.#options);
  }

  #make(heightBelow?: HeightBelow): Placement {
    const { framed, ground } = this.needs;
    const meter = new Meter(this.#stepsAllowed());
    const roadOf = (id: string) => {
      const road = framed.get(id);
      return road && trackOf(road, meter);
    };
    const around = { ground, heightBelow, trackOf: roadOf };
    try {
      this.#placement =
        this.#inherited ??
        placeRule({
          ...this.address,
          boundsOf: this.#boundsOf,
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

import type { FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { type LandChange, useLand } from 'midplay/land';
import { FaultList, type Placements } from 'midplay/world';
import type { FramedCurves } from '../framed';
import type { Ground } from '../ground';
import { type Curve, curveKind, type Rule, shapesLand } from '../kind';
import type { Placement } from '../placement/placer';
import type { Roadbeds } from '../surroundings/roadbeds';
import { BentRule, type BentRuleNeeds } from './bent-rule';
import { type End, endMet, junctionAt } from './junctions';
import { Legs } from './legs';
import { Levelling, type LevellingNeeds } from './levelling';
import { MainRoad } from './main-road';
import { Profiles } from './profiles/profiles';
import { mostOf, stockOf } from './stock';

export interface RoadsNeeds {
  readonly context: FeatureContext;
  readonly framed: FramedCurves;
  readonly placements: Placements;
  readonly roadbeds: Roadbeds;
  /** What rules drop onto now: the game's ground, or the terrain. */
  ground(): Ground | undefined;
  /** Has these curves shown again in this update, as if their records had changed. */
  redo(ids: Iterable<string>): void;
}

/** What one curve does as a road. */
interface Road {
  readonly legs: Legs;
  readonly rules: Map<string, BentRule>;
  levelling?: Levelling;
}

/** Half the width of the strip that is levelled under a curve with nothing bent along it. */
const plainHalfWidth = 3;

const bentRulesOf = (curve: Curve | undefined) =>
  Object.entries(curve?.rules ?? {}).filter(([, { mode }]) => mode === 'bend');

/** Shows what curves do as roads: their bent meshes, and what they do to the land. */
export class Roads {
  readonly #roads = new Map<string, Road>();
  readonly #parts: BentRuleNeeds & LevellingNeeds;
  /** That of the terrain, while there is one. */
  #cell: number | undefined;

  constructor(private readonly needs: RoadsNeeds) {
    const { context, framed, placements, roadbeds, ground } = needs;
    const profiles = new Profiles();
    this.#parts = {
      framed,
      placements,
      roadbeds,
      ground,
      space: placements.root,
      budget: useBudget(context),
      land: useLand(context, (change) => this.#followLand(change)),
      faults: new FaultList((key, problem) => context.report(`roads ${key}`, problem)),
      mainRoadsOf: (curve) => ({ start: this.#mainRoadAt(curve, 'start'), end: this.#mainRoadAt(curve, 'end') }),
      stockOf: (rule) => stockOf(rule, placements.prefabs, profiles),
    };
    this.#cell = framed.terrain?.cell;
    placements.on('prefabs', (ids) => this.#redo((rule) => rule.uses(ids)));
    context.onDispose(() => {
      for (const { rules, levelling } of this.#roads.values()) {
        levelling?.dispose();
        for (const rule of rules.values()) rule.dispose();
      }
      profiles.dispose();
    });
  }

  /**
   * Brings the curves in `stale` up to date, with any that join it as the land changes. It comes before other rules are
   * placed, since those stand on the land and keep off the roads.
   */
  show(stale: ReadonlySet<string>): void {
    this.#shapeLand([...stale]);
    for (const id of stale) this.#bend(id);
    if ([...stale].some((id) => this.#roads.has(id))) this.#parts.budget.settle();
    this.#parts.roadbeds.flush();
  }

  #shapeLand(ids: readonly string[]): void {
    let hasClaims = false;
    for (const id of ids) {
      const curve = this.needs.framed.get(id);
      const road = this.#roads.get(id);
      if (curve && shapesLand(curve.terrain)) {
        const own = this.#roadOf(id);
        own.levelling ??= new Levelling(id, own.legs, this.#parts);
        own.levelling.show(curve, this.stripOf(curve) / 2);
        hasClaims = true;
      } else if (road) {
        road.levelling?.dispose();
        road.levelling = undefined;
      }
    }
    if (hasClaims) this.#parts.budget.settle();
  }

  /** Brings a curve's `bend` rules up to date, or takes them away if it has gone. */
  #bend(id: string): void {
    const curve = this.needs.framed.get(id);
    const message = this.needs.framed.faultOf(id);
    this.#parts.faults.set(
      id,
      message ? { kind: curveKind.name, id, message: `Curve "${curve?.name || id}": ${message}` } : undefined,
    );
    const wanted = new Map(bentRulesOf(curve));
    if (wanted.size === 0 && !this.#roads.has(id)) return;
    const { rules, legs, levelling } = this.#roadOf(id);
    for (const [ruleId, bent] of rules) {
      if (wanted.has(ruleId)) continue;
      bent.dispose();
      rules.delete(ruleId);
    }
    for (const [ruleId, rule] of wanted) {
      const bent = rules.get(ruleId) ?? new BentRule(id, ruleId, legs, this.#parts);
      rules.set(ruleId, bent);
      if (curve) bent.show(curve, rule);
    }
    if (rules.size === 0 && !levelling) this.#roads.delete(id);
  }

  /** Lists what has fallen short among the problems, once the curves have been shown. */
  report(): void {
    this.#parts.faults.flush();
  }

  /** The game has given another ground. */
  followGround(): void {
    this.#redo((rule) => rule.forgetGround());
  }

  placementOf(curveId: string, ruleId: string): Placement | undefined {
    return this.#roads.get(curveId)?.rules.get(ruleId)?.placement;
  }

  /** The limit of the budget that keeps a curve from levelling or painting, if one does. */
  refusalOf(curveId: string): string | undefined {
    return this.#roads.get(curveId)?.levelling?.refusal;
  }

  /** How far to the side of its curve a `bend` rule reaches, where that is widest. */
  reachOf({ knots }: Pick<Curve, 'knots'>, rule: Rule): number {
    return this.#plainReachOf(rule) * knots.reduce((most, { width = 1 }) => Math.max(most, width), 0);
  }

  /** How wide a curve's road is, and so the strip that it levels, where its knots have a width of 1. */
  stripOf(curve: Curve): number {
    // What drops onto the ground has no say in where that is.
    const reaches = bentRulesOf(curve).flatMap(([, rule]) => (rule.ground === 'none' ? this.#plainReachOf(rule) : []));
    return curve.terrain.width || 2 * (Math.max(0, ...reaches) || plainHalfWidth);
  }

  #plainReachOf(rule: Rule): number {
    return Math.abs(rule.offset) + mostOf(this.#parts.stockOf(rule), 'halfWidth');
  }

  /** What is bent along the middle of the curve whose side an end is snapped to. */
  #mainRoadAt(curve: Curve, end: End): MainRoad | undefined {
    const junction = junctionAt(curve, end);
    const target = junction && this.needs.framed.get(junction.curve);
    if (!target || target.knots.length < 2 || endMet(target, junction.at)) return undefined;
    const rules = bentRulesOf(target).flatMap(([, rule]) => (rule.offset ? [] : rule));
    const halfWidth = Math.max(0, ...rules.map((rule) => this.#plainReachOf(rule)));
    const isDropped = rules.some(({ ground }) => ground !== 'none');
    const lift = Math.max(...rules.map((rule) => rule.lift));
    return halfWidth > 0 ? new MainRoad(target, junction.at, { halfWidth, isDropped, lift }) : undefined;
  }

  #roadOf(id: string): Road {
    const road = this.#roads.get(id) ?? { legs: new Legs(), rules: new Map() };
    this.#roads.set(id, road);
    return road;
  }

  #followLand(change: LandChange): void {
    if (change.what === 'paint') return;
    const cell = this.needs.framed.terrain?.cell;
    const isSameGrid = cell === this.#cell;
    this.#cell = cell;
    // What levelling costs depends on the grid.
    if (!isSameGrid) this.needs.redo([...this.#roads].flatMap(([id, { levelling }]) => (levelling ? id : [])));
    const { land, space } = this.#parts;
    const patches = isSameGrid ? land.source?.patchesIn(space, change) : undefined;
    this.#redo((rule) => rule.forgetGround(patches));
  }

  /** Every rule is asked, since asking may change it. */
  #redo(isAffected: (rule: BentRule) => boolean): void {
    const ids = [...this.#roads].flatMap(([id, { rules }]) =>
      [...rules.values()].filter(isAffected).length > 0 ? id : [],
    );
    if (ids.length === 0) return;
    this.needs.redo([...ids, ...ids.flatMap((id) => this.needs.framed.followersOf(id))]);
    this.needs.context.requestFrame();
  }
}

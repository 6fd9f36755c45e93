import { messageOf } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import type { Patch } from 'midplay/land';
import { type FaultList, type Placements, type PlaceOptions, prefabKind } from 'midplay/world';
import type { FramedCurves } from '../framed';
import type { Ground } from '../ground';
import { type Curve, curveKind, type Rule, shapePaths, titleOf } from '../kind';
import type { Placement } from '../placement/placer';
import { overlap, patchAround, widened } from '../surroundings/patch';
import type { Roadbeds } from '../surroundings/roadbeds';
import { bendLanes, maxTriangles } from './bend-lanes';
import type { BentRun } from './bend-run';
import { groundStep } from './cuts';
import { estimateBend } from './estimate';
import type { Legs } from './legs';
import type { Piece } from './mesh/piece';
import type { MainRoads } from './mouth';
import { PlacedPieces } from './placed-pieces';
import { faultOf, type Stock } from './stock';

export interface BentRuleNeeds {
  readonly framed: FramedCurves;
  readonly budget: Budget;
  readonly placements: Placements;
  readonly roadbeds: Roadbeds;
  readonly faults: FaultList;
  ground(): Ground | undefined;
  mainRoadsOf(curve: Curve): MainRoads;
  stockOf(rule: Rule): readonly Stock[];
}

/** What a rule is being shown as. */
interface Order {
  readonly curve: Curve;
  readonly rule: Rule;
  readonly stock: readonly Stock[];
  readonly options: PlaceOptions & { readonly title: string };
}

/** A mod that sets one of these makes the rule its own. */
const costlyFields = [
  'mode',
  'prefabs',
  'pick',
  'profile',
  'align',
  'scale',
  'offset',
  'sides',
  'marginStart',
  'marginEnd',
  'ground',
];

const settingsOf = ({ name: _name, order: _order, ...settings }: Rule) => settings;

/** One `bend` rule in the world. Its work is claimed from the budget first, and it keeps what an edit hasn't touched. */
export class BentRule {
  readonly #pieces: PlacedPieces;
  #runs = new Map<string, BentRun>();
  #order: Order | undefined;
  #claim: Claim | undefined;
  #owner = 0;
  #reason: string | undefined;
  #placement: Placement | undefined;

  constructor(
    private readonly id: string,
    private readonly ruleId: string,
    private readonly legs: Legs,
    private readonly needs: BentRuleNeeds,
  ) {
    this.#pieces = new PlacedPieces(needs.placements, { kind: curveKind, id, part: ruleId });
  }

  /** Its pieces, with its reason if it fell short. */
  get placement(): Placement {
    const refusal = this.#claim?.refusal ?? (this.#claim?.isModded ? this.#pieces.refusal : undefined);
    const reason = refusal ? `It is set aside: ${refusal}.` : this.#reason;
    if (!this.#placement || this.#placement.reason !== reason) this.#placement = this.#pieces.describe(reason);
    return this.#placement;
  }

  uses(prefabIds: ReadonlySet<string>): boolean {
    return !!this.#order?.rule.prefabs.some(({ id }) => prefabIds.has(id));
  }

  /** Forgets what it has dropped onto the ground in these patches, or anywhere. Returns whether it must be shown again. */
  forgetGround(patches?: readonly Patch[]): boolean {
    if (!this.#order || this.#order.rule.ground === 'none') return false;
    const isNear = ({ bounds }: Piece) => {
      const area = widened(patchAround([bounds.min, bounds.max]), groundStep);
      return patches?.some((patch) => overlap(patch, area)) ?? true;
    };
    const stale = [...this.#runs].filter(([, { pieces }]) => pieces.some(isNear));
    for (const [key] of stale) this.#runs.delete(key);
    return stale.length > 0 || this.#runs.size === 0;
  }

  show(curve: Curve, rule: Rule): void {
    const { id, ruleId, needs } = this;
    const { prefabs } = needs.placements;
    const stock = needs.stockOf(rule);
    const before = this.#order;
    const isAlike =
      before &&
      isEqual(settingsOf(before.rule), settingsOf(rule)) &&
      stock.every(({ model }, index) => model === before.stock[index]?.model);
    if (!isAlike) this.#runs = new Map();
    const options = {
      title: `Curve "${curve.name || id}", rule "${titleOf(rule, prefabs)}"`,
      paths: [...shapePaths, ...costlyFields.map((field) => ['rules', ruleId, field])],
      restsOn: [...needs.framed.dependenciesOf(id), ...rule.prefabs.map((each) => ({ kind: prefabKind, id: each.id }))],
    };
    this.#order = { curve, rule, stock, options };
    if (!this.#claim?.isCurrent) this.#owner++;
    this.#claim?.release();
    this.#claim = undefined;
    const fault = faultOf(stock, prefabs);
    if (fault) this.#clear(fault);
    else this.#claimWork(this.#order);
  }

  dispose(): void {
    this.#claim?.release();
    this.#clear(undefined);
  }

  #claimWork(order: Order): void {
    const { triangles, pieces, steps } = estimateBend(order.curve, order.rule, order.stock);
    if (!(triangles <= maxTriangles)) {
      const count = (value: number) => value.toLocaleString('en');
      this.#clear(`It would come to about ${count(triangles)} triangles, and a rule may bend ${count(maxTriangles)}.`);
      return;
    }
    const claim = this.needs.budget.claim({
      ...order.options,
      kind: curveKind,
      id: this.id,
      part: this.ruleId,
      cost: { rules: 1, bentTriangles: triangles, bentPieces: pieces, placingSteps: steps, modPlacingSteps: steps },
      onChange: () => {
        // A mod is held near to its estimate. What drops has a limit too, since a mod could make its ground a row of cliffs.
        const leeway = claim.isModded ? 8 : order.rule.ground === 'none' ? Infinity : 40;
        const allowed = Math.min(leeway * (triangles + 1) + 5000, maxTriangles);
        if (claim.isGranted) this.#bend(order, claim, allowed);
        else this.#clear(undefined);
      },
    });
    this.#claim = claim;
  }

  #bend({ curve, rule, stock, options }: Order, claim: Claim, allowedTriangles: number): void {
    const ground = rule.ground === 'none' ? undefined : this.needs.ground();
    const mainRoads = this.needs.mainRoadsOf(curve);
    const legs = this.legs.of(curve);
    try {
      const runs = bendLanes({ curve, rule, legs, stock, ground, mainRoads, allowedTriangles, known: this.#runs });
      this.#runs = new Map(runs.map(({ key, bent }) => [key, bent]));
      const named = runs.flatMap(({ place, bent }) =>
        bent.pieces.map((piece, index) => [`${place}.${index}`, piece] as const),
      );
      this.#pieces.show(new Map(named), options, this.#owner);
      this.needs.roadbeds.set(
        this,
        runs.map(({ bent }) => bent.sweep),
      );
      claim.raise({ bentTriangles: runs.reduce((sum, { bent }) => sum + bent.triangles, 0), bentPieces: named.length });
      const whyBare = legs.length > 0 ? 'The margins are longer than the curve.' : 'The curve has no length.';
      this.#tell(runs.length > 0 ? this.#shortfallOf(rule, ground) : whyBare);
    } catch (error) {
      // The rule is past its limit, or the game's ground function has thrown.
      this.#clear(messageOf(error));
    }
  }

  #shortfallOf(rule: Rule, ground: Ground | undefined): string | undefined {
    const { prefabs } = this.needs.placements;
    const missing = rule.prefabs.find(({ id }) => !prefabs.find(id));
    if (missing) return prefabs.whyMissing(missing.id);
    if (rule.ground === 'none') return undefined;
    if (rule.onto === 'anything') return 'A bent mesh drops onto the ground only, and not onto what is placed.';
    return ground ? undefined : 'The game gives no ground to drop onto.';
  }

  #clear(reason: string | undefined): void {
    this.#runs = new Map();
    this.#pieces.show(new Map());
    this.needs.roadbeds.set(this, []);
    this.#tell(reason);
  }

  #tell(reason: string | undefined): void {
    const { id, ruleId } = this;
    this.#reason = reason;
    this.#placement = undefined;
    const message = `${this.#order?.options.title}: ${reason}`;
    this.needs.faults.set(JSON.stringify([id, ruleId]), reason ? { kind: curveKind.name, id, message } : undefined);
  }
}

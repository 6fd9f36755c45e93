import type { FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { FaultList, type Sprites } from 'midplay/world/pixi';
import { type Curve, curveKind, type Rule, rulesOf, titleOf } from '../kind';
import { PlacedRule, type PlacedRuleNeeds } from '../placed-rule';
import type { Bounds } from '../placement/axes';
import { nothing, type Placement } from '../placement/placer';
import type { Track } from '../shape/track';
import { BoundGraphs } from '../surroundings/bound-graphs';
import { FlatCurves } from './flat-curves';
import { flatRule, whatIsIdle, whyNoTerrain, whyUnplaced } from './flat-rule';
import { type PlacedSprite, Rows } from './rows';

/** Hands the curves' rules to the rows of a stage, placing again only those that a change can reach. */
export class StageCurves {
  readonly framed: FlatCurves;
  readonly rows: Rows;
  readonly #shown = new Map<string, { curve: Curve; rules: Map<string, PlacedRule> }>();
  readonly #staleCurves = new Set<string>();
  readonly #staleRules = new Set<PlacedRule>();
  readonly #hidden = new Set<string>();
  readonly #faults: FaultList;
  readonly #graphs: BoundGraphs;
  readonly #needs: PlacedRuleNeeds;
  /** The gesture during which some rules were only previewed. */
  #previewedIn: number | undefined;

  constructor(
    private readonly context: FeatureContext,
    readonly sprites: Sprites,
  ) {
    const budget = useBudget(context);
    const faults = new FaultList(context.report);
    const graphs = new BoundGraphs(context, (reaches) => this.#redo(({ rule, area }) => reaches(rule, area)));
    this.#faults = faults;
    this.#graphs = graphs;
    this.rows = new Rows({ context, sprites, budget, faults });
    this.framed = new FlatCurves(context, (ids) => {
      for (const id of ids) this.#staleCurves.add(id);
    });
    this.#needs = {
      budget,
      framed: this.framed,
      placements: this.rows,
      surroundings: {
        of: (rule) => ({ ground: undefined, graph: graphs.of(rule) }),
        noiseOf: (rule) => graphs.costOf(rule),
      },
      boundsOf: (id) => this.boundsOf(id),
    };
    sprites.prefabs.onChange((ids) => this.#redo(({ shares }) => [...shares.keys()].some((id) => ids.has(id))));
  }

  trackOf(id: string): Track | undefined {
    return this.framed.pathOf(id);
  }

  /** What a rule placed in the last update, with its reason if it fell short. */
  placementOf(id: string, ruleId: string): Placement | undefined {
    const { curve, rules } = this.#shown.get(id) ?? {};
    const rule = curve?.rules[ruleId];
    const refusal = rule && whyUnplaced(rule);
    return refusal ? nothing(refusal) : rules?.get(ruleId)?.placement;
  }

  /** A prefab in units, lying flat. */
  boundsOf(prefab: string): Bounds {
    const { prefabs, pixelsPerUnit: unit } = this.sprites;
    const { left, top, right, bottom } = (prefabs.get(prefab) ?? prefabs.placeholder).box;
    return { min: [left / unit, 0, top / unit], max: [right / unit, 0, bottom / unit] };
  }

  /** In the order of curves' ids, of their rules, and along each. */
  instancesOf(ids: readonly string[] = [...this.#shown.keys()].sort()): PlacedSprite[] {
    return ids.flatMap((id) =>
      this.#rowsOf(id).flatMap(({ ruleId, row }) =>
        row.pieces
          .toSorted((a, b) => a.index - b.index)
          .map(({ prefab, matrix, model }) => ({
            source: { kind: 'curves' as const, id, rule: ruleId },
            prefab,
            matrix: matrix.clone(),
            bounds: model.box.clone(),
          })),
      ),
    );
  }

  /** As the editor's "Hide" does. */
  hide(id: string, isHidden: boolean): void {
    this.#hidden[isHidden ? 'add' : 'delete'](id);
    this.#arrange(id);
  }

  /** Rebuilds what is out of date. Returns the ids of the curves that changed, if any did. */
  update(): string[] | undefined {
    this.#followPreviews();
    const edited = [...this.#staleCurves];
    if (edited.length > 0) this.#rebuild();
    const changed = [...edited, ...this.rows.flush()];
    if (changed.length === 0) return undefined;
    const ids = [...new Set(changed)];
    for (const id of ids) this.#arrange(id);
    this.#faults.flush();
    return ids;
  }

  #rowsOf(id: string) {
    const curve = this.#shown.get(id)?.curve;
    return (curve ? rulesOf(curve) : []).flatMap(([ruleId, rule]) => {
      const row = this.rows.rowOf(id, ruleId);
      return row ? { ruleId, rule, row } : [];
    });
  }

  #arrange(id: string): void {
    const height = this.#shown.get(id)?.curve.knots[0]?.position[1] ?? 0;
    this.#rowsOf(id).forEach(({ rule, row }, index) => {
      row.stack(height + rule.lift, `${id} ${String(index).padStart(2, '0')}`);
      row.container.visible = !this.#hidden.has(id);
    });
  }

  /** Ending a gesture changes no record, so a game that draws on demand is kept going until the previews are replaced. */
  #followPreviews(): void {
    if (this.#previewedIn === undefined) return;
    this.context.requestFrame();
    if (this.#previewedIn === this.context.document.gestureId) return;
    this.#previewedIn = undefined;
    this.#redo(({ isPreview }) => isPreview);
  }

  #redo(isAffected: (placed: PlacedRule, id: string) => boolean): void {
    for (const [id, { rules }] of this.#shown) {
      for (const placed of rules.values()) {
        if (!isAffected(placed, id)) continue;
        this.#staleRules.add(placed);
        this.#staleCurves.add(id);
        this.context.requestFrame();
      }
    }
  }

  #rebuild(): void {
    const shapeOf = (curve?: Curve) => curve && [curve.closed, curve.knots];
    const reshaped = new Set(
      [...this.#staleCurves].filter(
        (id) => !isEqual(shapeOf(this.#shown.get(id)?.curve), shapeOf(this.framed.get(id))),
      ),
    );
    if (reshaped.size > 0)
      this.#redo(({ rule }, id) => reshaped.has(id) || rule.keepClear.some(({ curve }) => reshaped.has(curve)));
    for (const id of this.#staleCurves) this.#showCurve(id, reshaped.size > 0);
    this.#staleCurves.clear();
    this.#staleRules.clear();
    this.#graphs.keepOnly(() =>
      [...this.#shown.values()].flatMap(({ rules }) => [...rules.values()].map(({ rule }) => rule)),
    );
    this.#needs.budget.settle();
  }

  #showCurve(id: string, isReshaped: boolean): void {
    const { gestureId } = this.context.document;
    const curve = this.framed.get(id);
    const placeable = Object.entries(curve?.rules ?? {}).filter(([, rule]) => !whyUnplaced(rule));
    const wanted = new Map<string, Rule>(placeable.map(([ruleId, rule]) => [ruleId, flatRule(rule)]));
    const rules = this.#shown.get(id)?.rules ?? new Map<string, PlacedRule>();
    for (const [ruleId, placed] of rules) {
      if (isEqual(placed.rule, wanted.get(ruleId)) && placed.hasSameOwner && !this.#staleRules.has(placed)) continue;
      placed.dispose();
      rules.delete(ruleId);
    }
    this.#reportIdle(id, curve);
    if (!curve) {
      this.#shown.delete(id);
      return;
    }
    this.#shown.set(id, { curve, rules });
    for (const [ruleId, rule] of wanted) {
      const placed =
        rules.get(ruleId)?.namedAfter(curve) ??
        new PlacedRule({ id, ruleId, curve, rule }, isReshaped && gestureId !== undefined, this.#needs);
      rules.set(ruleId, placed);
      if (placed.isPreview) this.#previewedIn = gestureId;
    }
  }

  /** One problem for all of a curve that means nothing in 2D. */
  #reportIdle(id: string, curve: Curve | undefined): void {
    const ofRule = ([, rule]: [string, Rule]) => {
      const fault = whyUnplaced(rule) ?? whatIsIdle(rule);
      return fault && `Rule "${titleOf(rule, this.sprites.prefabs)}": ${fault}`;
    };
    const faults = curve
      ? [whyNoTerrain(curve), this.framed.faultOf(id), ...rulesOf(curve).map(ofRule)].filter(Boolean)
      : [];
    const message = `Curve "${curve?.name || id}": ${faults.join(' ')}`;
    this.#faults.set(
      `curve ${id}`,
      faults.length > 0 ? { code: 'invalid', kind: curveKind.name, id, message } : undefined,
    );
  }
}

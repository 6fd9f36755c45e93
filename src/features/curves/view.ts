import type { FeatureContext } from 'midplay';
import { type Budget, useBudget } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { type Placements, type Props, useProps } from 'midplay/world';
import { FramedCurves } from './framed';
import type { Ground } from './ground';
import { type Curve, curveKind, type Rule } from './kind';
import type { CurvesRuntime } from './link';
import { PlacedRule } from './placed-rule';
import { trackOf } from './placement/place';
import type { Placement } from './placement/placer';
import { boundsIn } from './prefab-mix';
import { Roads } from './roads/roads';
import { scatterKind } from './scatter/kind';
import { Scatters } from './scatter/scatters';
import type { Track } from './shape/track';
import { LevelSurroundings } from './surroundings/level-surroundings';
import { type Disturbance, reachesInto } from './surroundings/patch';

/** The ids of the records whose instances or shape changed. */
export interface CurvesChange {
  readonly curves: readonly string[];
  readonly props: readonly string[];
  /** Absent when no painted scatter has changed. */
  readonly scatters?: readonly string[];
}

/** Hands the curves' rules to the world, placing again only those that a change can reach. */
export class CurvesView implements CurvesRuntime {
  readonly props: Props;
  readonly framed: FramedCurves;
  readonly roads: Roads;
  readonly curves = new Map<string, { curve: Curve; rules: Map<string, PlacedRule> }>();
  readonly scatters: Scatters;
  readonly surroundings: LevelSurroundings;
  readonly #budget: Budget;
  readonly #staleCurves = new Set<string>();
  readonly #staleRules = new Set<PlacedRule>();
  /** What the game has yet to be told of. */
  readonly #changed = { curves: new Set<string>(), props: new Set<string>(), scatters: new Set<string>() };
  /** The stale rules that a change of their surroundings has reached. */
  readonly #disturbed = new Set<PlacedRule>();
  /** The gesture during which some rules were only previewed. */
  #previewedIn: number | undefined;

  constructor(
    private readonly context: FeatureContext,
    readonly placements: Placements,
  ) {
    this.#budget = useBudget(context);
    const redo = (ids: Iterable<string>) => {
      for (const id of ids) this.#staleCurves.add(id);
    };
    this.surroundings = new LevelSurroundings(context, placements.root, {
      disturb: (reaches) => this.#disturb(reaches),
      onNewGround: () => this.roads.followGround(),
    });
    this.framed = new FramedCurves(context, placements.root, redo);
    const { framed, surroundings } = this;
    const { roadbeds } = surroundings;
    this.roads = new Roads({ context, framed, placements, roadbeds, ground: () => this.ground, redo });
    this.scatters = new Scatters(context, { budget: this.#budget, placements, framed, surroundings });
    this.props = useProps(context, placements);
    this.props.on('change', (ids) => {
      for (const id of ids) this.#changed.props.add(id);
    });
    placements.on('change', (sources) => {
      for (const { kind, id } of sources) {
        if (kind === curveKind) this.#changed.curves.add(id);
        if (kind === scatterKind) this.#changed.scatters.add(id);
      }
    });
    placements.on('prefabs', (ids) => this.#redo(({ shares }) => [...shares.keys()].some((id) => ids.has(id))));
    placements.on('due', () => this.#catchUp());
  }

  get ground(): Ground | undefined {
    return this.surroundings.grounds.ground;
  }

  trackOf(id: string): Track | undefined {
    const curve = this.framed.get(id);
    return curve && trackOf(curve);
  }

  placementOf(curveId: string, ruleId: string): Placement | undefined {
    return this.curves.get(curveId)?.rules.get(ruleId)?.placement ?? this.roads.placementOf(curveId, ruleId);
  }

  setGround(ground: Ground | undefined): void {
    this.surroundings.grounds.setOwn(ground);
    this.context.requestFrame();
  }

  /** Rebuilds what is out of date, and says what has changed. */
  update(): CurvesChange | undefined {
    this.#catchUp();
    const { curves, props, scatters } = this.#changed;
    if (curves.size === 0 && props.size === 0 && scatters.size === 0) return undefined;
    const change = { curves: [...curves], props: [...props], ...(scatters.size > 0 && { scatters: [...scatters] }) };
    for (const ids of [curves, props, scatters]) ids.clear();
    return change;
  }

  #catchUp(): void {
    this.#followPreviews();
    // Only as the world flushes, which rebuilding ends with, does it tell what has moved or what the budget has set aside.
    for (let pass = 0; pass < 2; pass++) {
      this.surroundings.roadbeds.flush();
      if (this.#isStale) this.#rebuild();
    }
    this.scatters.report();
  }

  get #isStale(): boolean {
    return this.#staleCurves.size > 0 || this.scatters.isStale;
  }

  #disturb(reaches: Disturbance): void {
    for (const placed of this.#redo(({ rule, area }) => reaches(rule, area))) this.#disturbed.add(placed);
    this.scatters.disturb(reaches);
    if (this.#isStale) this.context.requestFrame();
  }

  /** Marks the rules that keep clear of these curves, where they were or where they are. */
  #disturbNear(reshaped: ReadonlySet<string>): void {
    const shapesOf = (id: string) => (reshaped.has(id) ? [this.curves.get(id)?.curve, this.framed.get(id)] : []);
    this.#disturb((rule, area) =>
      rule.keepClear.some(({ curve, distance }) =>
        shapesOf(curve).some((shape) => shape && reachesInto(shape, distance, rule, area)),
      ),
    );
  }

  /** Ending a gesture changes no record, so a game that draws on demand is kept going until the previews are replaced. */
  #followPreviews(): void {
    if (this.#previewedIn === undefined) return;
    if (this.#previewedIn === this.context.document.gestureId) {
      this.context.requestFrame();
      return;
    }
    this.#previewedIn = undefined;
    this.#redo(({ isPreview }) => isPreview);
    this.scatters.endPreviews();
  }

  #rebuild(): void {
    this.roads.show(this.#staleCurves);
    const reshaped = new Set([...this.#staleCurves].filter((id) => this.#isReshaped(id)));
    if (reshaped.size > 0) {
      this.#redo((_, id) => reshaped.has(id));
      this.#disturbNear(reshaped);
    }
    const { gestureId } = this.context.document;
    const isDragging = gestureId !== undefined;
    for (const id of this.#staleCurves) {
      const isDisturbed = (before?: PlacedRule) => !!before && this.#disturbed.has(before);
      this.#showCurve(id, (before) => isDragging && (reshaped.has(id) || isDisturbed(before)));
      this.#changed.curves.add(id);
    }
    this.#staleCurves.clear();
    this.#staleRules.clear();
    this.#disturbed.clear();
    this.scatters.rebuild(isDragging);
    this.surroundings.graphs.keepOnly(() => this.#allRules());
    this.placements.flush();
    if (isDragging && this.scatters.hasPreviews) this.#previewedIn = gestureId;
    if (this.#previewedIn !== undefined) this.context.requestFrame();
  }

  #allRules(): Rule[] {
    const ofCurves = [...this.curves.values()].flatMap(({ rules }) => [...rules.values()].map(({ rule }) => rule));
    return [...ofCurves, ...this.scatters.rules];
  }

  #redo(isAffected: (placed: PlacedRule, curveId: string) => boolean): PlacedRule[] {
    const affected: PlacedRule[] = [];
    for (const [id, { rules }] of this.curves) {
      for (const placed of rules.values()) {
        if (!isAffected(placed, id)) continue;
        this.#staleRules.add(placed);
        this.#staleCurves.add(id);
        affected.push(placed);
      }
    }
    return affected;
  }

  #isReshaped(id: string): boolean {
    const before = this.curves.get(id)?.curve;
    const now = this.framed.get(id);
    return before?.closed !== now?.closed || !isEqual(before?.knots, now?.knots);
  }

  #showCurve(id: string, isBeingDragged: (before?: PlacedRule) => boolean): void {
    const { document } = this.context;
    const curve = this.framed.get(id);
    const wanted = new Map(Object.entries(curve?.rules ?? {}).filter(([, { mode }]) => mode !== 'bend'));
    const rules = this.curves.get(id)?.rules ?? new Map<string, PlacedRule>();
    const before = new Map(rules);
    for (const [ruleId, placed] of rules) {
      const isSame = isEqual(placed.rule, wanted.get(ruleId)) && placed.hasSameOwner;
      if (isSame && !this.#staleRules.has(placed)) continue;
      placed.dispose();
      rules.delete(ruleId);
    }
    if (!curve) {
      this.curves.delete(id);
      return;
    }
    this.curves.set(id, { curve, rules });
    const { framed, placements, surroundings } = this;
    const needs = { framed, budget: this.#budget, placements, surroundings, boundsOf: boundsIn(placements.prefabs) };
    for (const [ruleId, rule] of wanted) {
      const placed =
        rules.get(ruleId)?.namedAfter(curve) ??
        new PlacedRule({ id, ruleId, curve, rule }, isBeingDragged(before.get(ruleId)), needs);
      rules.set(ruleId, placed);
      if (placed.isPreview) this.#previewedIn = document.gestureId;
    }
  }
}

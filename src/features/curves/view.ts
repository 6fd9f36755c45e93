import type { Object3D } from 'three';
import { isEqual } from '../../document/json';
import { messageOf } from '../../plumbing/errors';
import type { FeatureContext } from '../../runtime/feature';
import { asMade } from '../../scene/as-made';
import { type Batch, Instances } from '../../world/instances';
import { checkPrefab, describeMissing, Library } from '../../world/library';
import { describeLostPivot } from '../../world/lost-pivot';
import { type Model, measureModel } from '../../world/model';
import { createPlaceholder } from '../../world/placeholder';
import { type Ground, groundsBySpace } from './ground';
import { type Curve, curveKind, propKind, type Rule } from './kind';
import { type Meter, maxSteps, outOfSteps } from './limit';
import type { CurvesRuntime, Source } from './link';
import { placeRule } from './place';
import { nothing, type Placement } from './placer';
import { propMatrix } from './prop';
import { Track } from './track';

/** What one rule or prop has put in the world. */
export interface Shown extends Batch<Source> {
  readonly placement: Placement;
  /** The prefabs that it names, placed or not. */
  readonly uses: readonly string[];
  readonly rule?: Rule;
  /** The work that it took. */
  steps: number;
}

/** The ids of the records whose instances or shape changed. */
export interface CurvesChange {
  readonly curves: readonly string[];
  readonly props: readonly string[];
}

/** Keeps the scene in step with the curves and props, placing again only the rules that a change can reach. */
export class CurvesView implements CurvesRuntime {
  readonly prefabs = new Library((object: Object3D) => asMade(object, () => measureModel(object)));
  readonly instances: Instances<Source>;
  readonly curves = new Map<string, { curve: Curve; rules: Map<string, Shown> }>();
  readonly props = new Map<string, Shown>();
  ground: Ground | undefined;
  spareSteps = maxSteps;
  readonly #context: FeatureContext;
  readonly #placeholder: Model;
  readonly #tracks = new WeakMap<Curve, Track | undefined>();
  readonly #stale = { curves: new Set<string>(), props: new Set<string>(), shown: new Set<Shown>() };
  /** What the level had no room for. It is tried again when room is freed. */
  readonly #waiting = new Set<Shown>();

  constructor(context: FeatureContext, scene: Object3D) {
    this.#context = context;
    this.instances = new Instances(scene, 'Midplay curves');
    const placeholder = createPlaceholder(1);
    this.#placeholder = measureModel(placeholder.object);
    context.onDispose(() => {
      this.instances.dispose();
      placeholder.dispose();
    });
    context.watch(curveKind, (ids) => {
      for (const id of ids) this.#stale.curves.add(id);
    });
    context.watch(propKind, (ids) => {
      for (const id of ids) this.#stale.props.add(id);
    });
  }

  trackOf(id: string, meter?: Meter): Track | undefined {
    const curve = this.#context.document.get(curveKind, id);
    if (curve && !this.#tracks.has(curve)) this.#tracks.set(curve, Track.of(curve, meter));
    return curve && this.#tracks.get(curve);
  }

  placementOf(curveId: string, ruleId: string): Placement | undefined {
    return this.curves.get(curveId)?.rules.get(ruleId)?.placement;
  }

  registerPrefab(id: string, object: Object3D): void {
    checkPrefab(id, object);
    this.prefabs.register(id, object);
    this.#redo([...this.#rules(), ...this.props.values()].filter(({ uses }) => uses.includes(id)));
  }

  setGround(ground: Ground | undefined): void {
    this.ground = (ground && groundsBySpace.get(ground)?.(this.instances.root)) ?? ground;
    this.#redo(this.#rules().filter(({ rule }) => rule?.ground !== 'none'));
  }

  /** Rebuilds what is out of date, and says what that was. */
  update(): CurvesChange | undefined {
    const { curves, props, shown } = this.#stale;
    if (!curves.size && !props.size) return undefined;
    const reshaped = new Set([...curves].filter((id) => this.#isReshaped(id)));
    const followsChange = ({ owner, rule }: Shown) =>
      reshaped.has(owner.id) || rule?.keepClear.some(({ curve }) => reshaped.has(curve));
    if (reshaped.size) this.#redo(this.#rules().filter(followsChange), false);

    const [{ spare }, { spareSteps }] = [this.instances, this];
    const change = { curves: [...curves], props: [...props] };
    for (const id of change.curves) this.#showCurve(id);
    for (const id of change.props) this.#showProp(id);
    for (const stale of [curves, props, shown]) stale.clear();
    this.instances.flush();
    if (this.instances.spare > spare) this.#redo([...this.#waiting]);
    // Trying again is slow, so it waits for a real gain.
    if (this.spareSteps > spareSteps * 1.2)
      this.#redo(this.#rules().filter(({ placement }) => placement.reason === outOfSteps));
    return change;
  }

  #rules(): Shown[] {
    return [...this.curves.values()].flatMap(({ rules }) => [...rules.values()]);
  }

  #redo(all: Shown[], needsFrame = true): void {
    for (const shown of all) {
      this.#stale.shown.add(shown);
      this.#stale[shown.owner.kind].add(shown.owner.id);
    }
    if (all.length && needsFrame) this.#context.requestFrame();
  }

  #isReshaped(id: string): boolean {
    const [before, now] = [this.curves.get(id)?.curve, this.#context.document.get(curveKind, id)];
    return before?.closed !== now?.closed || !isEqual(before?.knots, now?.knots);
  }

  #showCurve(id: string): void {
    const curve = this.#context.document.get(curveKind, id);
    const wanted = new Map(Object.entries(curve?.rules ?? {}));
    const rules = this.curves.get(id)?.rules ?? new Map<string, Shown>();
    for (const [ruleId, shown] of rules) {
      if (!this.#stale.shown.has(shown) && isEqual(shown.rule, wanted.get(ruleId))) continue;
      this.#remove(shown);
      rules.delete(ruleId);
    }
    if (!curve) {
      this.curves.delete(id);
      return;
    }
    this.curves.set(id, { curve, rules });
    for (const [ruleId, rule] of wanted) {
      if (rules.has(ruleId)) continue;
      const uses = rule.prefabs.map((prefab) => prefab.id);
      if (rule.mode === 'fit' && rule.post !== undefined) uses.push(rule.post);
      const title = `Curve "${curve.name || id}", rule "${rule.name || ruleId}"`;
      const { spareSteps } = this;
      const shown = this.#add({ kind: 'curves', id, rule: ruleId }, title, uses, this.#place(id, rule), rule);
      shown.steps = spareSteps - this.spareSteps;
      rules.set(ruleId, shown);
    }
  }

  #place(id: string, rule: Rule): Placement {
    const boundsOf = (prefabId: string) => {
      const { min, max } = (this.prefabs.get(prefabId) ?? this.#placeholder).bounds;
      return { min: min.toArray(), max: max.toArray() };
    };
    try {
      return placeRule((meter) => this.trackOf(id, meter), rule, boundsOf, this);
    } catch (error) {
      // The rule is past its limit, or the game's ground function has thrown.
      return nothing(messageOf(error));
    }
  }

  #showProp(id: string): void {
    const [before, prop] = [this.props.get(id), this.#context.document.get(propKind, id)];
    if (before) this.#remove(before);
    if (!prop) {
      this.props.delete(id);
      return;
    }
    const matrices = new Float32Array(propMatrix(prop).elements);
    const placement = { count: 1, prefabIds: [prop.prefab], matrices, spots: new Int32Array(1) };
    this.props.set(id, this.#add({ kind: 'props', id }, `Prop "${prop.name || id}"`, [prop.prefab], placement));
  }

  #add(owner: Source, title: string, uses: string[], placement: Placement, rule?: Rule): Shown {
    const found = new Map(uses.map((id) => [id, this.prefabs.get(id)]));
    const models = placement.prefabIds.map((id) => found.get(id) ?? this.#placeholder);
    const shown: Shown = { owner, uses, rule, placement, models, matrices: placement.matrices, steps: 0 };
    const refusal = this.instances.add(shown);
    if (refusal) {
      const waiting = this.#add(owner, title, uses, nothing(refusal), rule);
      this.#waiting.add(waiting);
      return waiting;
    }
    // Fitting goes by a model's bounds, whatever its pivot.
    const faults = [...found].map(([id, model]) =>
      model ? rule?.mode !== 'fit' && describeLostPivot(id, model) : describeMissing(id),
    );
    const message = [placement.reason, ...faults].filter(Boolean).join(' ');
    if (message)
      this.#context.report(JSON.stringify(owner), { kind: owner.kind, id: owner.id, message: `${title}: ${message}` });
    return shown;
  }

  #remove(shown: Shown): void {
    this.instances.remove(shown);
    this.spareSteps += shown.steps;
    this.#waiting.delete(shown);
    this.#context.report(JSON.stringify(shown.owner));
  }
}

import type { Transaction } from 'midplay';
import type { Action } from 'midplay/editor/shell';
import { propKind } from 'midplay/world';
import { type Curve, curveKind, type Rule, type RuleInput, rulesOf, titleOf } from '../../kind';
import type { CurvesToolState } from '../state';
import { bakeRule } from './bake';
import { clearFills } from './clear-fills';
import type { EditedRule } from './edited-rule';
import { clearanceOf, firstRule, groundMasks, roleOf, rolesOf } from './first-rule';
import { originAfter } from './likely-origin';
import { addPropChoosing } from './masks/obstacles-panel';
import { RuleEditing } from './rule-editing';

/** What a designer does to the selected curve's rules in a three.js scene. */
export class Rules extends RuleEditing implements EditedRule {
  readonly runtime;
  readonly chooseProps: Action;
  readonly actions: Action[];

  constructor(protected override readonly state: CurvesToolState) {
    super(state);
    this.runtime = state.runtime;
    this.chooseProps = addPropChoosing(this);
    const bake = {
      label: 'Bake',
      hint: 'Turn this rule into single props',
      disabled: () =>
        state.tool.cannotAdd(propKind) || this.isBent() || (!this.outcome?.count && 'This rule places nothing.'),
      run: this.ending(() => this.#bake()),
    };
    this.actions = [...this.varying, bake, this.remove];
  }

  /** A rule that becomes a fill keeps out of the water and off roads, and off its own curve's road and fences while it is one. */
  override setMode(tx: Transaction, mode: Rule['mode']): void {
    const { id, ruleId, curve, rule, runtime } = this.state;
    if (id === undefined || ruleId === undefined || !curve || !rule) return;
    tx.set(curveKind, id, ['rules', ruleId, 'mode'], mode);
    clearFills(tx, runtime, { id, curve, ruleId, fields: { mode } });
    if ((mode === 'fill') === (rule.mode === 'fill')) return;
    if (mode === 'fill' && rule.ground !== 'none' && (rule.aboveWater ?? rule.clearOfRoads) === undefined)
      tx.change(curveKind, id, { rules: { [ruleId]: groundMasks(rule, runtime) } });
    // Lamps that line a road would all be left out.
    if (mode !== 'fill') tx.set(curveKind, id, ['rules', ruleId, 'clearOfRoads'], undefined);
    const { [ruleId]: _, ...rules } = curve.rules;
    const distance = mode === 'fill' && clearanceOf({ ...curve, rules }, runtime);
    const keepClear = rule.keepClear.filter((entry) => entry.curve !== id);
    if (distance) keepClear.push({ curve: id, distance });
    tx.set(curveKind, id, ['rules', ruleId, 'keepClear'], keepClear.length ? keepClear : undefined);
  }

  /**
   * Makes a prefab the one that the rule places, unless it is another sort of thing, as a lamp is to a fence. With
   * `mixes`, it joins the others, or leaves them.
   */
  choose(prefab: string, mixes: boolean): void {
    const { id, curve, ruleId, rule, runtime } = this.state;
    if (id === undefined || !curve || ruleId === undefined || !rule) {
      this.dress(id, prefab);
      return;
    }
    const others = rule.prefabs.filter((entry) => entry.id !== prefab);
    const role = roleOf(prefab, runtime);
    // A missing prefab has no role, and anything may take its place.
    const roles = rolesOf(rule, runtime);
    const isAlike = roles.some((other) => (other ?? role) === role);
    const { mode, offset, sides, ...fitting } = firstRule(prefab, curve, this.state);
    // The first prefab to take a profile's place says which way it runs.
    const aligned = rule.mode === 'bend' && rule.prefabs.length === 0 && { align: fitting.align };
    if (mixes) {
      const prefabs = others.length < rule.prefabs.length ? others : [...others, { id: prefab }];
      this.write('Mix prefabs', id, curve, ruleId, {
        ...aligned,
        prefabs,
        origin: originAfter(rule, prefabs, runtime),
      });
    } else if (roles.length > 0 && !isAlike) this.#addBeside(curve, rule, prefab);
    else {
      // Settings that the designer has already chosen stay.
      const isUntouched = !rule.prefabs.length && rule.mode === 'count';
      const prefabs = [{ id: prefab }];
      const fresh = { ...fitting, ...(rule.mode === 'fill' && groundMasks(fitting, runtime)) };
      const kept = { ...(roles.length === 0 && fresh), ...aligned, origin: originAfter(rule, prefabs, runtime) };
      const guessed = isUntouched ? { ...fitting, mode, offset, sides } : kept;
      this.write('Choose prefab', id, curve, ruleId, { ...guessed, prefabs });
    }
  }

  /** Shows the rule that places a prefab, and makes one if the curve has none. */
  #addBeside(curve: Curve, kept: Rule, prefab: string): void {
    const { state } = this;
    const [placing] = rulesOf(curve).find(([, { prefabs }]) => prefabs.some(({ id }) => id === prefab)) ?? [];
    if (placing !== undefined) state.chosenRule = placing;
    else this.dress(state.id, prefab);
    const { prefabs } = state.runtime.placements;
    if (state.curve === curve) return;
    state.tool.notify(`“${prefabs.nameOf(prefab)}” has a rule of its own, and “${titleOf(kept, prefabs)}” stays.`);
  }

  /** Gives a curve a new rule for a prefab. */
  dress(id: string | undefined, prefab: string): void {
    this.create(id, (curve) => ({ ...firstRule(prefab, curve, this.state), prefabs: [{ id: prefab }] }));
  }

  protected override write(label: string, id: string, curve: Curve, ruleId: string, fields: RuleInput): boolean {
    const { tool, runtime } = this.state;
    return tool.edit(label, (tx) => {
      tx.change(curveKind, id, { rules: { [ruleId]: fields } });
      clearFills(tx, runtime, { id, curve, ruleId, fields });
    });
  }

  #bake(): void {
    const { tool, id, ruleId } = this.state;
    const placement = this.outcome;
    if (id === undefined || ruleId === undefined || !placement) return;
    if (tool.edit('Bake rule', (tx) => bakeRule(tx, id, ruleId, placement)))
      tool.notify(`Baked ${placement.count} props.`);
  }
}

import { type Fields, newId, type Transaction } from 'midplay';
import type { Action, Item, Place } from 'midplay/editor/shell';
import type { Mode } from 'midplay/editor/viewport';
import { propKind } from 'midplay/world';
import type { Ray } from 'three';
import { type Curve, curveKind, type Rule, type RuleInput, rulesOf, titleOf } from '../../kind';
import type { Placement } from '../../placement/placer';
import { scatterKind } from '../../scatter/kind';
import { type CurvesToolState, itemOf } from '../state';
import { bakeRule } from './bake';
import { clearFills } from './clear-fills';
import { type EditedRule, randomSeed } from './edited-rule';
import { clearanceOf, firstRule, groundMasks, roleOf, rolesOf } from './first-rule';
import { originAfter } from './likely-origin';
import { addPropChoosing } from './masks/obstacles-panel';

/** What a designer does to the selected curve's rules. */
export class Rules implements EditedRule {
  readonly tool;
  readonly runtime;
  readonly chooseProps: Action;
  readonly add: Action;
  readonly actions: Action[];

  constructor(private readonly state: CurvesToolState) {
    const { tool, viewport } = state;
    this.tool = tool;
    this.runtime = state.runtime;
    this.chooseProps = addPropChoosing(this);
    const none = () => !state.rule && 'Add a rule first.';
    const isBent = () => state.rule?.mode === 'bend' && 'A bent mesh has no single props.';
    const striking: Mode = {
      hint: () => 'Click a prop of this curve to leave it out.',
      click: ({ ray }) => this.#strike(ray),
    };
    const stopStriking = () => {
      if (viewport.mode === striking) viewport.mode = undefined;
    };
    const ending = (run: () => void) => () => {
      stopStriking();
      run();
    };
    tool.onUpdate(() => none() && stopStriking());
    this.add = { label: 'Add rule', icon: 'M8 3v10M3 8h10', run: () => this.#create(state.id, () => ({})) };
    this.actions = [
      tool.command({
        name: 'curves.reshuffle',
        label: 'Reshuffle',
        hint: 'Try another random seed',
        keys: 'KeyU',
        when: () => !!state.curve || tool.selection.ids(scatterKind).length === 0,
        disabled: () =>
          none() || (state.rule?.mode === 'bend' && state.rule.prefabs.length < 2 && 'Nothing about it is random.'),
        run: () => this.change('Reshuffle', { seed: randomSeed() }),
      }),
      tool.command({
        name: 'curves.strikeOut',
        label: 'Strike out',
        hint: 'Click single props to leave them out',
        keys: 'KeyK',
        disabled: () => none() || isBent(),
        pressed: () => viewport.mode === striking,
        run: () => Object.assign(viewport, { mode: viewport.mode === striking ? undefined : striking }),
      }),
      {
        label: 'Restore',
        hint: 'Bring back the props that were struck out',
        when: () => !!state.rule?.struck.length,
        run: () => this.change('Restore props', { struck: null }),
      },
      {
        label: 'Bake',
        hint: 'Turn this rule into single props',
        disabled: () => tool.cannotAdd(propKind) || isBent() || (!this.outcome?.count && 'This rule places nothing.'),
        run: ending(() => this.#bake()),
      },
      { label: 'Delete rule', run: ending(() => this.change('Delete rule', null)) },
    ];
  }

  get rule(): Rule | undefined {
    return this.state.rule;
  }

  get place(): Place | undefined {
    const { id, ruleId } = this.state;
    return id === undefined || ruleId === undefined ? undefined : { kind: curveKind, id, path: ['rules', ruleId] };
  }

  get placements(): Placement[] {
    return this.outcome ? [this.outcome] : [];
  }

  get outcome(): Placement | undefined {
    const { id, ruleId, runtime } = this.state;
    return id === undefined || ruleId === undefined ? undefined : runtime.placementOf(id, ruleId);
  }

  change(label: string, fields: Fields<RuleInput> | null): void {
    const { tool, id, ruleId } = this.state;
    if (id === undefined || ruleId === undefined) return;
    tool.edit(label, (tx) => tx.change(curveKind, id, { rules: { [ruleId]: fields } }));
  }

  /** A rule that becomes a fill keeps out of the water and off roads, and off its own curve's road and fences while it is one. */
  setMode(tx: Transaction, mode: Rule['mode']): void {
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
      this.#write('Mix prefabs', id, curve, ruleId, {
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
      this.#write('Choose prefab', id, curve, ruleId, { ...guessed, prefabs });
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
    this.#create(id, (curve) => ({ ...firstRule(prefab, curve, this.state), prefabs: [{ id: prefab }] }));
  }

  #create(id: string | undefined, settings: (curve: Curve) => RuleInput): void {
    const { state } = this;
    const curve = id === undefined ? undefined : state.runtime.framed.get(id);
    if (id === undefined || !curve) return;
    const ruleId = newId();
    const order = Math.max(0, ...Object.values(curve.rules).map((rule) => rule.order + 1));
    const rule = { order, seed: randomSeed(), ...settings(curve) };
    if (!this.#write('Add rule', id, curve, ruleId, rule)) return;
    state.chosenRule = ruleId;
    if (state.id !== id) state.tool.selection.set([itemOf(id)]);
  }

  #write(label: string, id: string, curve: Curve, ruleId: string, fields: RuleInput): boolean {
    const { tool, runtime } = this.state;
    return tool.edit(label, (tx) => {
      tx.change(curveKind, id, { rules: { [ruleId]: fields } });
      clearFills(tx, runtime, { id, curve, ruleId, fields });
    });
  }

  #strike(ray: Ray): void {
    const { state } = this;
    const accepts = ({ kind, id }: Item) => kind === curveKind && id === state.id;
    const hit = state.runtime.placements.pick(ray, { accepts });
    if (hit?.source.part === undefined) return;
    state.chosenRule = hit.source.part;
    const spot = this.outcome?.spots[hit.index];
    if (spot !== undefined) this.change('Strike out', { struck: [...(state.rule?.struck ?? []), spot] });
  }

  #bake(): void {
    const { tool, id, ruleId } = this.state;
    const placement = this.outcome;
    if (id === undefined || ruleId === undefined || !placement) return;
    if (tool.edit('Bake rule', (tx) => bakeRule(tx, id, ruleId, placement)))
      tool.notify(`Baked ${placement.count} props.`);
  }
}

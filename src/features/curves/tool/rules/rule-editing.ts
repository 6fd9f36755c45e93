import { type Fields, newId, type Transaction } from 'midplay';
import type { Action, Place } from 'midplay/editor/shell';
import { type Curve, curveKind, type Rule, type RuleInput } from '../../kind';
import type { Placement } from '../../placement/placer';
import { type CurveEditing, itemOf, type Mode, type Pointer } from '../editing';
import { randomSeed, type ShownRule } from './edited-rule';

/** What a designer does to the selected curve's rules, in 3D and in 2D. */
export class RuleEditing implements ShownRule {
  readonly tool;
  readonly add: Action;
  /** Reshuffle, strike out and restore. */
  readonly varying: Action[];
  readonly remove: Action;
  readonly #striking: Mode = {
    hint: () => 'Click a prop of this curve to leave it out.',
    click: (pointer) => this.#strike(pointer),
  };

  constructor(protected readonly state: CurveEditing) {
    const { tool, viewport } = state;
    const none = () => !state.rule && 'Add a rule first.';
    this.tool = tool;
    tool.onUpdate(() => none() && this.#stopStriking());
    this.add = { label: 'Add rule', icon: 'M8 3v10M3 8h10', run: () => this.create(state.id, () => ({})) };
    this.remove = { label: 'Delete rule', run: this.ending(() => this.change('Delete rule', null)) };
    this.varying = [
      tool.command({
        name: 'curves.reshuffle',
        label: 'Reshuffle',
        hint: 'Try another random seed',
        keys: 'KeyU',
        when: () => !!state.curve || !tool.selection.items.some(({ kind }) => kind.name === 'scatters'),
        disabled: () =>
          none() || (state.rule?.mode === 'bend' && state.rule.prefabs.length < 2 && 'Nothing about it is random.'),
        run: () => this.change('Reshuffle', { seed: randomSeed() }),
      }),
      tool.command({
        name: 'curves.strikeOut',
        label: 'Strike out',
        hint: 'Click single props to leave them out',
        keys: 'KeyK',
        disabled: () => none() || this.isBent(),
        pressed: () => viewport.mode === this.#striking,
        run: () => Object.assign(viewport, { mode: viewport.mode === this.#striking ? undefined : this.#striking }),
      }),
      {
        label: 'Restore',
        hint: 'Bring back the props that were struck out',
        when: () => !!state.rule?.struck.length,
        run: () => this.change('Restore props', { struck: null }),
      },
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

  setMode(tx: Transaction, mode: Rule['mode']): void {
    const { place } = this;
    if (place) tx.set(curveKind, place.id, [...place.path, 'mode'], mode);
  }

  protected isBent(): string | false {
    return this.rule?.mode === 'bend' && 'A bent mesh has no single props.';
  }

  /** Has something end the striking out first. */
  protected ending(run: () => void): () => void {
    return () => {
      this.#stopStriking();
      run();
    };
  }

  protected create(id: string | undefined, settings: (curve: Curve) => RuleInput): void {
    const { state } = this;
    const curve = id === undefined ? undefined : state.runtime.framed.get(id);
    if (id === undefined || !curve) return;
    const ruleId = newId();
    const order = Math.max(0, ...Object.values(curve.rules).map((rule) => rule.order + 1));
    const rule = { order, seed: randomSeed(), ...settings(curve) };
    if (!this.write('Add rule', id, curve, ruleId, rule)) return;
    state.chosenRule = ruleId;
    if (state.id !== id) state.tool.selection.set([itemOf(id)]);
  }

  protected write(label: string, id: string, _curve: Curve, ruleId: string, fields: RuleInput): boolean {
    return this.tool.edit(label, (tx) => tx.change(curveKind, id, { rules: { [ruleId]: fields } }));
  }

  #stopStriking(): void {
    const { viewport } = this.state;
    if (viewport.mode === this.#striking) viewport.mode = undefined;
  }

  #strike(pointer: Pointer): void {
    const { state } = this;
    const hit = state.instanceUnder(pointer);
    if (!hit) return;
    state.chosenRule = hit.ruleId;
    const spot = this.outcome?.spots[hit.index];
    if (spot !== undefined) this.change('Strike out', { struck: [...(state.rule?.struck ?? []), spot] });
  }
}

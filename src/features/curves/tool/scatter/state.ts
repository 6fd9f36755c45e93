import type { Fields } from 'midplay';
import type { Place } from 'midplay/editor/shell';
import { editPoses } from 'midplay/world/tool';
import type { Rule, RuleInput } from '../../kind';
import type { Placement } from '../../placement/placer';
import { fillOf, type Scatter, scatterKind } from '../../scatter/kind';
import type { Outcome } from '../../scatter/outcome';
import type { EditedRule } from '../rules/edited-rule';
import type { CurvesToolState } from '../state';

/** The painted scatter that is being worked on. */
export class ScatterState implements EditedRule {
  readonly tool;
  readonly runtime;
  readonly poses;

  constructor(readonly curves: CurvesToolState) {
    this.tool = curves.tool;
    this.runtime = curves.runtime;
    this.poses = editPoses(this.tool, this.runtime.scatters.poses);
  }

  /** The one that was selected last. */
  get id(): string | undefined {
    return this.tool.selection.items.findLast(({ kind }) => kind === scatterKind)?.id;
  }

  get scatter(): Scatter | undefined {
    return this.id === undefined ? undefined : this.tool.document.get(scatterKind, this.id);
  }

  get place(): Place | undefined {
    return this.id === undefined ? undefined : { kind: scatterKind, id: this.id, path: ['rule'] };
  }

  get rule(): Rule | undefined {
    return this.scatter && fillOf(this.scatter);
  }

  get outcome(): Outcome | undefined {
    return this.id === undefined ? undefined : this.runtime.scatters.outcomeOf(this.id);
  }

  get placements(): Placement[] {
    return this.id === undefined ? [] : this.runtime.scatters.placementsOf(this.id);
  }

  change(label: string, fields: Fields<Omit<RuleInput, 'ground'>>): void {
    const { id } = this;
    if (id !== undefined) this.tool.edit(label, (tx) => tx.change(scatterKind, id, { rule: fields }));
  }
}

import { keyOf } from './changes';
import { applyEntries, type Entry, entryAt } from './entries';
import type { RecordDraft, RecordStep } from './record-draft';

/** One edit, by the records that it touched. */
export interface Step {
  readonly label: string;
  readonly records: readonly RecordStep[];
}

const maxSteps = 2000;

export class History {
  readonly steps: Step[] = [];
  /** How many steps are done. Those after it can be redone. */
  position = 0;

  push(step: Step): void {
    this.steps.length = this.position;
    if (this.steps.push(step) > maxSteps) this.steps.shift();
    this.position = this.steps.length;
  }

  /** Moves to a position, and returns what happens to records on the way there, in order. */
  travel(position: number): RecordStep[] {
    const [from, to] = [this.position, Math.max(0, Math.min(position, this.steps.length))];
    this.position = to;
    if (to > from) return this.steps.slice(from, to).flatMap((step) => step.records);
    return this.steps
      .slice(to, from)
      .reverse()
      .flatMap((step) => step.records.map((record) => ({ ...record, before: record.after, after: record.before })));
  }

  /**
   * Takes the values that someone else has given a file underneath my edits, by record, as what those edits replaced.
   * Undoing them then uncovers that value, and doesn't put back an older one over it.
   */
  uncover(values: ReadonlyMap<string, readonly Entry[]>): void {
    if (values.size === 0) return;
    const restate = (record: RecordStep): RecordStep => {
      const changed = values.get(keyOf(record));
      if (!changed) return record;
      const onNew = ({ base, entries }: RecordDraft) => ({
        base:
          base &&
          entryAt(
            [],
            applyEntries(base.value, changed, () => true),
            base.version,
          ),
        entries,
      });
      return { ...record, before: onNew(record.before), after: onNew(record.after) };
    };
    for (const [index, step] of this.steps.entries()) {
      this.steps[index] = { ...step, records: step.records.map(restate) };
    }
  }

  clear(): void {
    this.position = this.steps.length = 0;
  }
}

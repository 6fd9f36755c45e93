import { keyOf } from './address';
import type { Changes } from './changes';
import { applyEntries, type Entry, entryAt } from './entries';
import { isEqual, isObject, valueAt } from './json';
import { type LevelFile, recordOf } from './level-file';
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
  goTo(position: number): RecordStep[] {
    const from = this.position;
    const to = Math.max(0, Math.min(position, this.steps.length));
    this.position = to;
    if (to > from) return this.steps.slice(from, to).flatMap((step) => step.records);
    return this.steps
      .slice(to, from)
      .reverse()
      .flatMap((step) => step.records.map((record) => ({ ...record, before: record.after, after: record.before })));
  }

  /**
   * Takes the values that someone else has given a file underneath my edits, by record, as what those edits replaced.
   * Undoing them then brings back that value, and doesn't put back an older one over it.
   */
  rebase(values: ReadonlyMap<string, readonly Entry[]>): void {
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
    this.steps.length = 0;
    this.position = 0;
  }
}

/** By record, what newer files have put at paths where the draft has another value. */
export function changedUnder(draft: Changes, older: readonly LevelFile[], newer: readonly LevelFile[]) {
  const changed = draft.all().flatMap((change) => {
    const recordIn = (files: readonly LevelFile[]) => {
      const file = files.find(({ id }) => id === change.file);
      return file && recordOf(file, change.kind, change.id);
    };
    const was = recordIn(older);
    const now = recordIn(newer);
    const values = change.entries.flatMap(({ path, value }) => {
      const theirs = valueAt(now, path);
      const isNew = !isEqual(theirs, valueAt(was, path)) && !isEqual(theirs, value);
      return isNew && isObject(valueAt(now, path.slice(0, -1))) ? [entryAt(path, theirs)] : [];
    });
    return values.length > 0 ? [[keyOf(change), values] as const] : [];
  });
  return new Map(changed);
}

import { type Change, Changes, keyOf } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { isEqual } from '../../document/json';
import type { LevelFile } from '../../document/level-file';

/** The draft of one loaded file as it was last saved, and where the draft has since moved from that. */
export class Checkpoint {
  #saved = new Changes();
  readonly #moved = new Set<string>();

  constructor(
    private readonly document: LayeredDocument,
    private readonly file: LevelFile,
  ) {
    this.set([]);
  }

  get isUnsaved(): boolean {
    return this.#moved.size > 0;
  }

  /** The draft's changes to this file now. */
  get drafted(): Change[] {
    return this.document.draft.all().filter(({ file }) => file === this.file.id);
  }

  /** The changes that take the draft back here. */
  get wayBack(): Change[] {
    const all = new Map([...this.drafted, ...this.#saved.all()].map((change) => [keyOf(change), change]));
    return [...all.values()].map((change) => ({ ...change, entries: this.#saved.entries(change) }));
  }

  set(saved: readonly Change[]): void {
    this.#saved = new Changes();
    for (const change of saved) this.#saved.set(change);
    this.#moved.clear();
    this.notice([...saved, ...this.drafted]);
  }

  notice(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.file !== this.file.id) continue;
      if (isEqual(this.document.draft.entries(change), this.#saved.entries(change))) this.#moved.delete(keyOf(change));
      else this.#moved.add(keyOf(change));
    }
  }
}

import { type Address, type Change, keyOf } from './changes';
import type { Entry } from './entries';
import type { RecordDraft } from './record-draft';

/** What the gesture in progress shows in place of the draft's entries. */
export class Preview {
  #changes = new Map<string, Change>();
  /** Each record as it last showed, where a change from elsewhere has since come in underneath the gesture. */
  readonly #lastSeen = new Map<string, RecordDraft>();

  all(): Change[] {
    return [...this.#changes.values()];
  }

  ids(kind: string): string[] {
    return this.all().flatMap((change) => (change.kind === kind ? [change.id] : []));
  }

  entries(address: Address): readonly Entry[] | undefined {
    return this.#changes.get(keyOf(address))?.entries;
  }

  set(changes: readonly Change[]): void {
    this.#changes = new Map(changes.map((change) => [keyOf(change), change]));
  }

  lastSeen(address: Address): RecordDraft | undefined {
    return this.#lastSeen.get(keyOf(address));
  }

  /** Notes that a record is about to change out of sight. */
  hide(address: Address, seen: RecordDraft): void {
    if (!this.lastSeen(address)) this.#lastSeen.set(keyOf(address), seen);
  }
}

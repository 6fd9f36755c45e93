import { type Address, AddressMap } from './address';
import type { Change } from './changes';
import type { Entry } from './entries';
import type { RecordDraft } from './record-draft';

/** What the gesture in progress shows in place of the draft's entries. */
export class Preview {
  #changes = new AddressMap<Change>();
  /** Each record as it last showed, where a change from elsewhere has since come in underneath the gesture. */
  readonly #lastSeen = new AddressMap<RecordDraft>();

  all(): Change[] {
    return this.#changes.values();
  }

  ids(kind: string): string[] {
    return this.all().flatMap((change) => (change.kind === kind ? [change.id] : []));
  }

  entries(address: Address): readonly Entry[] | undefined {
    return this.#changes.get(address)?.entries;
  }

  /** Returns the records that were or are now previewed. */
  set(changes: readonly Change[]): Address[] {
    const before = this.all();
    this.#changes = new AddressMap();
    for (const change of changes) this.#changes.set(change, change);
    return [...before.filter((change) => !this.#changes.get(change)), ...changes];
  }

  lastSeen(address: Address): RecordDraft | undefined {
    return this.#lastSeen.get(address);
  }

  /** Notes that a record is about to change out of sight. */
  hide(address: Address, seen: RecordDraft): void {
    if (!this.lastSeen(address)) this.#lastSeen.set(address, seen);
  }
}

import { type Address, AddressMap } from './address';
import type { Entry } from './entries';

/** What one layer does to one record. */
export interface Change extends Address {
  readonly entries: readonly Entry[];
}

/** The changes of a mod or of the draft, to any number of files. */
export class Changes {
  readonly #byAddress = new AddressMap<Change>();

  get size(): number {
    return this.#byAddress.size;
  }

  entries(address: Address): readonly Entry[] {
    return this.#byAddress.get(address)?.entries ?? [];
  }

  set(change: Change): void {
    if (change.entries.length > 0) this.#byAddress.set(change, change);
    else this.#byAddress.delete(change);
  }

  all(): Change[] {
    return this.#byAddress.values();
  }

  ids(kind: string): string[] {
    return this.all().flatMap((change) => (change.kind === kind ? [change.id] : []));
  }
}

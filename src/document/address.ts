/** A record in one file, by their ids and the kind's name. */
export interface Address {
  readonly file: string;
  readonly kind: string;
  readonly id: string;
}

export const keyOf = ({ file, kind, id }: Address): string => JSON.stringify([file, kind, id]);

interface Slot<Value> {
  value: Value;
}

/** A map from records, in the order added. A drag looks up thousands in each frame, so no key is ever built. */
export class AddressMap<Value> {
  /** By file, kind and id. */
  readonly #slots = new Map<string, Map<string, Map<string, Slot<Value>>>>();
  readonly #inOrder = new Set<Slot<Value>>();

  get size(): number {
    return this.#inOrder.size;
  }

  get({ file, kind, id }: Address): Value | undefined {
    return this.#slots.get(file)?.get(kind)?.get(id)?.value;
  }

  set({ file, kind, id }: Address, value: Value): void {
    const byId = inner(inner(this.#slots, file), kind);
    const slot = byId.get(id) ?? { value };
    slot.value = value;
    byId.set(id, slot);
    this.#inOrder.add(slot);
  }

  delete({ file, kind, id }: Address): void {
    const byId = this.#slots.get(file)?.get(kind);
    const slot = byId?.get(id);
    if (slot) this.#inOrder.delete(slot);
    byId?.delete(id);
  }

  values(): Value[] {
    return [...this.#inOrder].map(({ value }) => value);
  }
}

function inner<Value>(outer: Map<string, Map<string, Value>>, key: string): Map<string, Value> {
  const known = outer.get(key);
  if (known) return known;
  const made = new Map<string, Value>();
  outer.set(key, made);
  return made;
}

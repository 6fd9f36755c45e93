/** A stamp lists what a result was worked out from. */
export const isSameStamp = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((part, at) => Object.is(part, b[at]));

/** Keeps what was worked out for each key, until any part of its stamp differs. */
export function createMemo<Key extends object, Value>(): (key: Key, stamp: unknown[], make: () => Value) => Value {
  const kept = new WeakMap<Key, { stamp: unknown[]; value: Value }>();
  return (key, stamp, make) => {
    const last = kept.get(key);
    if (last && isSameStamp(last.stamp, stamp)) return last.value;
    const value = make();
    kept.set(key, { stamp, value });
    return value;
  };
}

/** The same for one result. Returns what gives it. */
export function remembered<Value>(stamp: () => unknown[], make: () => Value): () => Value {
  const remember = createMemo<object, Value>();
  return () => remember(make, stamp(), make);
}

/** Gives what was last made for a key, or calls `make` again if any of the inputs differs. */
export type Memo<Key, Value> = (key: Key, inputs: unknown[], make: () => Value) => Value;

/** Keeps its results aside from the keys, which are the game's objects. */
export function createMemo<Key extends object, Value>(): Memo<Key, Value> {
  const kept = new WeakMap<Key, { inputs: unknown[]; value: Value }>();
  return (key, inputs, make) => {
    const last = kept.get(key);
    const isCurrent =
      last?.inputs.length === inputs.length && last.inputs.every((input, index) => Object.is(input, inputs[index]));
    if (isCurrent) return last.value;
    const value = make();
    kept.set(key, { inputs, value });
    return value;
  };
}

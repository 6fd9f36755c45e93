/** Whether two lists of what a result was worked out from hold the very same things. */
export const areSameInputs = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((input, index) => Object.is(input, b[index]));

/** Returns what gives the result of `make`, which runs again only once its inputs differ. */
export function memoize<Value>(readInputs: () => unknown[], make: () => Value): () => Value {
  let last: { inputs: unknown[]; value: Value } | undefined;
  return () => {
    const inputs = readInputs();
    if (!last || !areSameInputs(last.inputs, inputs)) last = { inputs, value: make() };
    return last.value;
  };
}

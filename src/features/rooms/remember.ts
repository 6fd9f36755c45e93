/** Keeps what `work` gives until `key` changes. */
export function remember<Value>(key: () => readonly unknown[], work: () => Value): () => Value {
  let kept: { key: readonly unknown[]; value: Value } | undefined;
  return () => {
    const now = key();
    if (!kept || now.some((part, index) => part !== kept?.key[index])) kept = { key: now, value: work() };
    return kept.value;
  };
}

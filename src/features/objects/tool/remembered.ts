/** Returns what gives `work`'s answer, which is worked out again only when an item of `stamp` has changed. */
export function remembered<Answer>(stamp: () => readonly unknown[], work: () => Answer): () => Answer {
  let kept: { stamp: readonly unknown[]; answer: Answer } | undefined;
  return () => {
    const now = stamp();
    if (!kept?.stamp.every((item, at) => item === now[at])) kept = { stamp: now, answer: work() };
    return kept.answer;
  };
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** Runs someone else's code, so that its failure stops nothing of ours. Returns what it threw, if it did. */
export function guard(run: () => void): string | undefined {
  try {
    run();
    return undefined;
  } catch (error) {
    console.error(error);
    return messageOf(error);
  }
}

/** One attempt has run into something that another may get round. */
export class Shortfall extends Error {
  /** `rooms` is the most that it had, if it has fewer now. */
  constructor(
    reason: string,
    readonly rooms = 0,
  ) {
    super(reason);
  }
}

/** Work that yields after each room that it tries, so that its caller can count it, spread it over frames or drop it. */
export type Work<Result = void> = Generator<void, Result>;

/** Does all of some stepped work at once. */
export function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

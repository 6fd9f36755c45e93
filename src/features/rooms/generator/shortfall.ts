/** One attempt has run into something that another may get round. */
export class Shortfall extends Error {}

/** Work that yields now and then, so that its caller can count it, spread it over frames or drop it. */
export type Work<Result = void> = Generator<void, Result>;

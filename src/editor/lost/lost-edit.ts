import type { Problem } from '../../document/problem';

/** Something that could take a lost edit. */
export interface Recipient {
  readonly label: string;
  /** Makes one undo step. */
  give(): unknown;
}

/** A stored edit that nothing takes any more. */
export interface LostEdit {
  /** Its line in the list of problems, in place of those that it `replaces`. */
  readonly message: string;
  readonly replaces: readonly Problem[];
  /** What to know before choosing. */
  readonly advice?: string;
  /** A mod keeps an edit that was given away. It is then no problem any more. */
  readonly isGiven?: boolean;
  /** The likeliest first. */
  recipients(): readonly Recipient[];
  drop(): unknown;
}

/** Given the problems that are listed now, finds the lost edits among them. */
export type LostEditFinder = (problems: readonly Problem[]) => LostEdit[];

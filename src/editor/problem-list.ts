import type { Kind } from '../document/kind';
import type { Problem } from '../document/problem';
import type { Document } from '../document/types';
import type { ModList } from '../mods/mods';
import { withNames } from '../mods/names';
import type { Redraw } from './redraw';
import type { Item } from './selection/selection';

export interface ProblemListNeeds {
  readonly document: Document;
  readonly mods: ModList;
  readonly redraw: Redraw;
  listProblems(): Problem[];
}

interface Known {
  readonly revision: number;
  readonly all: readonly Problem[];
  /** The first problem of each record, by its kind's name and then its id. */
  readonly byRecord: ReadonlyMap<string, ReadonlyMap<string, Problem>>;
}

/** The game's problems, read once for all the parts of the editor that show them. */
export class ProblemList {
  #known?: Known;

  constructor(private readonly needs: ProblemListNeeds) {}

  /** It stays the same array until they are read again. */
  get all(): readonly Problem[] {
    return this.#read().all;
  }

  /** Whether any is about a record of this kind. */
  concern({ name }: Kind): boolean {
    return this.#read().byRecord.has(name);
  }

  /** What is wrong with a record, in a designer's words. */
  faultOf({ kind, id }: Item): string | undefined {
    const problem = this.#read().byRecord.get(kind.name)?.get(id);
    return problem && withNames(this.needs.mods, problem);
  }

  #read(): Known {
    const { document, redraw, listProblems } = this.needs;
    const { revision } = redraw;
    // Finding them walks the draft, which is too much for every step of a drag.
    if (this.#known && (this.#known.revision === revision || document.gestureId !== undefined)) return this.#known;
    const all = listProblems();
    const byRecord = new Map<string, Map<string, Problem>>();
    for (const problem of all.toReversed()) {
      const { kind, id } = problem;
      if (kind !== undefined && id !== undefined)
        byRecord.set(kind, (byRecord.get(kind) ?? new Map()).set(id, problem));
    }
    this.#known = { revision, all, byRecord };
    return this.#known;
  }
}

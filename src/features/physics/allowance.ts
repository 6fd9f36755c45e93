import type { Amounts, Budget, Claim } from 'midplay/budget';
import { prefabKind } from 'midplay/world';
import { Crowding } from './crowding';
import type { Thing } from './thing';

/** What one source would have colliders for, and its claims for them. */
interface Request {
  readonly things: readonly Thing[];
  readonly size: Claim;
  /** Only what a mod adds or changes has one, once its size is granted. */
  overlaps?: Claim;
}

/** Claims colliders from the budget, a source at a time, before any is built. */
export class Allowance {
  readonly #requests = new Map<string, Request>();
  readonly #crowding = new Crowding<string>();
  /** The sources whose size has just been decided, and those for which anything has. */
  readonly #sized = new Set<string>();
  readonly #decided = new Set<string>();

  constructor(private readonly budget: Budget) {}

  ask(key: string, things: readonly Thing[]): void {
    const before = this.#requests.get(key);
    before?.size.release();
    before?.overlaps?.release();
    const [first] = things;
    if (!first) {
      this.#requests.delete(key);
      this.#sized.add(key);
      return;
    }
    const colliders = things.reduce((sum, { solids }) => sum + solids.list.length, 0);
    const triangles = things.reduce((sum, { solids }) => sum + solids.triangles, 0);
    const cost = { colliders, modColliders: colliders, colliderTriangles: triangles, modColliderTriangles: triangles };
    this.#requests.set(key, { things, size: this.#claim(first, things, cost, this.#sized) });
  }

  /** What each source may have, of those for which that may have changed. */
  takeDecided(): Map<string, readonly Thing[]> {
    this.budget.settle();
    this.#claimOverlaps();
    this.budget.settle();
    const allowed = new Map<string, readonly Thing[]>();
    for (const key of this.#decided) {
      const { things = [], size, overlaps } = this.#requests.get(key) ?? {};
      allowed.set(key, size?.refusal || overlaps?.refusal ? [] : things);
    }
    this.#decided.clear();
    return allowed;
  }

  #claimOverlaps(): void {
    for (const key of this.#sized) {
      const request = this.#requests.get(key);
      request?.overlaps?.release();
      if (request) request.overlaps = undefined;
      this.#crowding.set(key, request?.size.isModded && request.size.isGranted ? request.things : []);
      this.#decided.add(key);
    }
    this.#sized.clear();
    for (const key of this.#crowding.takeChanged()) {
      const request = this.#requests.get(key);
      const first = request?.things[0];
      if (!request || !first) continue;
      request.overlaps?.release();
      request.overlaps = this.#claim(
        first,
        request.things,
        { colliderOverlaps: this.#crowding.overlapsOf(key) },
        this.#decided,
      );
    }
  }

  /** Where a thing stands and how it is scaled decide its cost too, so any field that a mod sets makes it the mod's. */
  #claim({ key, source, title }: Thing, things: readonly Thing[], cost: Amounts, decided: Set<string>): Claim {
    const prefabIds = [...new Set(things.map(({ solids }) => solids))].flatMap((solids) => solids.prefabIds);
    const restsOn = [...new Set(prefabIds)].map((id) => ({ kind: prefabKind, id }));
    return this.budget.claim({ ...source, title, restsOn, cost, onChange: () => decided.add(key) });
  }
}

import type { Amounts, Budget, Claim, ClaimOptions } from 'midplay/budget';
import { type PlacedBy, prefabKind } from 'midplay/world';
import { Crowding } from './crowding';
import type { Thing } from './thing';

/** What one source would have colliders for, and its claims for them. */
interface Request {
  readonly source: PlacedBy;
  readonly claimant: Pick<ClaimOptions, 'title' | 'restsOn' | 'paths'>;
  /** Only until it has been decided, since a refused one may have a million. */
  things?: readonly Thing[];
  size?: Claim;
  /** Only what a mod adds or changes has one, once its size is granted. */
  overlaps?: Claim;
}

/** Claims colliders from the budget, a source at a time, before any is built. */
export class Allowance {
  readonly #requests = new Map<string, Request>();
  readonly #crowding = new Crowding<string>();
  /** The sources whose size has just been decided, and those whose overlaps have. */
  readonly #sized = new Set<string>();
  readonly #decided = new Set<string>();

  constructor(
    private readonly budget: Budget,
    /** Gives again what a source last asked for. */
    private readonly wantedBy: (source: PlacedBy) => readonly Thing[],
  ) {}

  ask(key: string, things: readonly Thing[]): void {
    const before = this.#requests.get(key);
    before?.size?.release();
    before?.overlaps?.release();
    const [first] = things;
    if (!first) {
      this.#requests.delete(key);
      this.#sized.add(key);
      return;
    }
    const prefabIds = [...new Set(things.map(({ solids }) => solids))].flatMap((solids) => solids.prefabIds);
    const restsOn = [...new Set(prefabIds)].map((id) => ({ kind: prefabKind, id }));
    const paths = things.length === 1 ? first.mesh?.paths : undefined;
    const request: Request = { source: first.source, claimant: { title: first.title, restsOn, paths }, things };
    const colliders = things.reduce((sum, { solids }) => sum + solids.list.length, 0);
    const triangles = things.reduce((sum, { solids }) => sum + solids.triangles, 0);
    const cost = { colliders, modColliders: colliders, colliderTriangles: triangles, modColliderTriangles: triangles };
    request.size = this.#claim(key, request, cost, this.#sized);
    this.#requests.set(key, request);
  }

  /** What each source may have, of those for which that may have changed. */
  takeDecided(): Map<string, readonly Thing[]> {
    this.budget.settle();
    this.#claimOverlaps();
    this.budget.settle();
    const allowed = new Map<string, readonly Thing[]>();
    for (const key of this.#decided) {
      const request = this.#requests.get(key);
      const isAllowed = request && !request.size?.refusal && !request.overlaps?.refusal;
      allowed.set(key, isAllowed ? this.#thingsOf(request) : []);
      if (request) request.things = undefined;
    }
    this.#decided.clear();
    return allowed;
  }

  #thingsOf(request: Request): readonly Thing[] {
    request.things ??= this.wantedBy(request.source);
    return request.things;
  }

  #claimOverlaps(): void {
    for (const key of this.#sized) {
      const request = this.#requests.get(key);
      request?.overlaps?.release();
      if (request) request.overlaps = undefined;
      this.#crowding.set(key, request?.size?.isModded && request.size.isGranted ? this.#thingsOf(request) : []);
      this.#decided.add(key);
    }
    this.#sized.clear();
    for (const key of this.#crowding.takeChanged()) {
      const request = this.#requests.get(key);
      if (!request) continue;
      request.overlaps?.release();
      request.overlaps = this.#claim(key, request, { colliderOverlaps: this.#crowding.overlapsOf(key) }, this.#decided);
    }
  }

  /** Where a thing stands and how it is scaled decide its cost too, so any field that a mod sets makes it the mod's, unless it says otherwise. */
  #claim(key: string, { source, claimant }: Request, cost: Amounts, decided: Set<string>): Claim {
    // Claims are served in order of part, so each piece needs one of its own.
    const part = source.piece === undefined ? source.part : `${source.part} ${source.piece}`;
    return this.budget.claim({ ...source, part, ...claimant, cost, onChange: () => decided.add(key) });
  }
}

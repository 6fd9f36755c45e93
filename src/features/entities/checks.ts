import type { FeatureContext } from 'midplay';
import { type Entry, nameOf, problemWith, type Report, type TypeFacts } from './entry';
import { countFault, faultsOf, type Surroundings } from './faults';
import { entityKind } from './kind';

export interface ChecksNeeds extends Pick<Surroundings, 'types' | 'entry' | 'hasHud'> {
  readonly context: FeatureContext;
  readonly report: Report;
  hasPrefab(id: string): boolean;
}

/** What one check found, and what it asked about. */
interface Checked {
  readonly entry: Entry;
  readonly faults: number;
  readonly asked: ReadonlySet<string>;
}

/** What checks ask about besides records: which kinds are in use, and whether a HUD is. */
const setUp = 'set-up';

/** Keeps the problems of the level's entities listed. A change checks again only those that asked about it. */
export class Checks {
  readonly #checked = new Map<string, Checked>();
  /** By what was asked about, the ids of those that did. */
  readonly #askers = new Map<string, Set<string>>();
  readonly #stale = new Set<string>();
  readonly #ofType = new Map<TypeFacts, Set<string>>();
  readonly #recounted = new Set<TypeFacts>();
  #setUp = '';

  constructor(private readonly needs: ChecksNeeds) {
    for (const type of needs.types.values()) {
      this.#ofType.set(type, new Set());
      this.#recounted.add(type);
    }
    needs.context.on('change', ({ records }) => {
      for (const { kind, id } of records) if (kind !== entityKind.name) this.notice(kind, id);
    });
  }

  countOf(type: TypeFacts): number {
    return this.#ofType.get(type)?.size ?? 0;
  }

  /** At most so many of the entities whose wires or fields name this one. */
  referrersOf(id: string, most: number): string[] {
    const found: string[] = [];
    for (const other of this.#askers.get(`${entityKind.name} ${id}`) ?? []) if (found.push(other) >= most) break;
    return found;
  }

  /** Something that entities may refer to has come, gone or changed. */
  notice(kind: string, id: string): void {
    this.#askAgain(`${kind} ${id}`);
  }

  /** These entities have come, gone or changed. */
  update(ids: Iterable<string>): void {
    const { entry, context, hasHud } = this.needs;
    for (const id of ids) {
      const before = this.#checked.get(id)?.entry;
      const now = entry(id);
      this.#stale.add(id);
      const isSame = before && now && before.record.type === now.record.type && nameOf(before) === nameOf(now);
      if (!isSame) this.notice(entityKind.name, id);
      if (before?.type === now?.type) continue;
      this.#count(before?.type)?.delete(id);
      this.#count(now?.type)?.add(id);
    }
    const seen = this.#askers.has(setUp) ? [hasHud(), ...context.document.kinds.map(({ name }) => name)].join() : '';
    if (seen !== this.#setUp) this.#askAgain(setUp);
    this.#setUp = seen;

    for (const id of this.#stale) this.#check(id);
    for (const type of this.#recounted) this.#checkCount(type);
    this.#stale.clear();
    this.#recounted.clear();
  }

  #askAgain(subject: string): void {
    for (const id of this.#askers.get(subject) ?? []) this.#stale.add(id);
  }

  #count(type: TypeFacts | undefined): Set<string> | undefined {
    if (type) this.#recounted.add(type);
    return type && this.#ofType.get(type);
  }

  #checkCount(type: TypeFacts): void {
    const message = countFault(type, this.countOf(type));
    const ids = message ? [...(this.#ofType.get(type) ?? [])].sort() : [];
    const entries = ids.flatMap((id) => this.needs.entry(id) ?? []);
    const blamed = entries.findLast(({ modAt }) => modAt(['type']) !== undefined) ?? entries.at(-1);
    const place = blamed ? problemWith(blamed, 'count', [], '') : { code: 'count', kind: entityKind.name };
    this.needs.report(`count ${type.name}`, message ? { ...place, message } : undefined);
  }

  #check(id: string): void {
    const before = this.#checked.get(id);
    const entry = this.needs.entry(id);
    const asked = new Set<string>();
    const faults = entry ? faultsOf(entry, this.#surroundings(asked)) : [];
    for (let index = 0; index < Math.max(faults.length, before?.faults ?? 0); index++) {
      this.needs.report(`record ${id} ${index}`, faults[index]);
    }
    for (const subject of before?.asked ?? []) {
      const askers = this.#askers.get(subject);
      if (!asked.has(subject) && askers?.delete(id) && askers.size === 0) this.#askers.delete(subject);
    }
    for (const subject of asked) this.#askers.set(subject, (this.#askers.get(subject) ?? new Set<string>()).add(id));
    if (entry) this.#checked.set(id, { entry, faults: faults.length, asked });
    else this.#checked.delete(id);
  }

  /** Notes in `asked` what is asked of it. */
  #surroundings(asked: Set<string>): Surroundings {
    const { types, entry, hasHud, hasPrefab, context } = this.needs;
    return {
      types,
      entry(id) {
        asked.add(`${entityKind.name} ${id}`);
        return entry(id);
      },
      hasHud() {
        asked.add(setUp);
        return hasHud();
      },
      lacks(kindName, id) {
        asked.add(`${kindName} ${id}`).add(setUp);
        if (kindName === 'prefabs') return !hasPrefab(id);
        const kind = context.document.kinds.find(({ name }) => name === kindName);
        return kind !== undefined && context.document.get(kind, id) === undefined;
      },
    };
  }
}

import { type Model, measurementsOf } from '../prefabs/model';
import { nestedIn, type StoredPrefab } from './kind';

/** What a stored prefab would come to if all the prefabs inside it were opened up. */
export interface Expansion {
  /** The game's own prefabs in it. */
  readonly instances: number;
  readonly entities: number;
  /** The size of their records, since each copy is read and wired by itself. */
  readonly entityBytes: number;
  readonly objects: number;
  readonly triangles: number;
  /** Itself, and the stored prefabs inside it. */
  readonly madeOf: ReadonlySet<string>;
  /** Whether it holds itself, or something that does. A record can't, but a preview can. */
  readonly isEndless: boolean;
}

const nothing: Expansion = {
  instances: 0,
  entities: 0,
  entityBytes: 0,
  objects: 0,
  triangles: 0,
  madeOf: new Set(),
  isEndless: false,
};

export interface ExpansionsNeeds {
  /** The record of a prefab that is made of others. */
  recordOf(id: string): StoredPrefab | undefined;
  /** The model of any other. */
  modelOf(id: string): Model;
}

/** Counts what prefabs expand to without expanding them: each is counted once, however often it is nested. */
export class Expansions {
  readonly #known = new Map<string, Expansion>();

  constructor(private readonly needs: ExpansionsNeeds) {}

  forget(id: string): void {
    this.#known.delete(id);
  }

  of(id: string): Expansion {
    const known = this.#known.get(id);
    if (known) return known;
    // What is found here while it is being counted has led back to it.
    this.#known.set(id, { ...nothing, isEndless: true });
    const record = this.needs.recordOf(id);
    const expansion = record ? this.#sum(id, record) : this.#count(this.needs.modelOf(id));
    this.#known.set(id, expansion);
    return expansion;
  }

  #count(model: Model): Expansion {
    let objects = 0;
    model.object.traverse(() => objects++);
    return { ...nothing, instances: 1, objects, triangles: measurementsOf(model).triangles };
  }

  #sum(id: string, record: StoredPrefab): Expansion {
    const all = Object.values(record.props).map(({ prefab }) => this.of(prefab));
    const total = (key: 'instances' | 'entities' | 'entityBytes' | 'objects' | 'triangles') =>
      all.reduce((sum, each) => sum + each[key], 0);
    const own = Object.entries(record.entities);
    const entities = total('entities') + own.length;
    return {
      instances: total('instances'),
      entities,
      entityBytes: own.reduce((sum, entity) => sum + JSON.stringify(entity).length, total('entityBytes')),
      objects: total('objects') + entities + 1,
      triangles: total('triangles'),
      madeOf: new Set([id, ...nestedIn(record).flatMap((inner) => [...this.of(inner).madeOf])]),
      isEndless: all.some(({ isEndless }) => isEndless),
    };
  }
}

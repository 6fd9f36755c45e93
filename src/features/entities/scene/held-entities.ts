import { type Document, messageOf } from 'midplay';
import { matrixIn } from 'midplay/scene';
import { misspeltFields, relinked } from 'midplay/schema';
import { type Contents, entitiesIn, type HeldEntity, type Model, type PlacedBy, prefabKind } from 'midplay/world';
import type { Object3D } from 'three';
import type { Report } from '../entry';
import { entityKind } from '../kind';
import type { PlacedEntry, SceneType } from './placed-entry';

export interface HeldEntitiesNeeds {
  readonly document: Document;
  readonly contents: Contents;
  readonly root: Object3D;
  readonly types: ReadonlyMap<string, SceneType>;
  readonly report: Report;
  /** Where it keeps them. */
  readonly entries: Map<string, PlacedEntry>;
  onChange(id: string): void;
}

const keyOf = ({ kind, id, part }: PlacedBy) => [kind.name, id, part].filter((step) => step !== undefined).join('/');

/** The entities in one model. */
interface Checked {
  /** Those that can spawn. */
  readonly all: readonly HeldEntity[];
  readonly ids: ReadonlySet<string>;
  /** The first that was found. It follows "holds an entity". */
  readonly fault: string | undefined;
}

function check(held: readonly HeldEntity[]): Checked {
  const refusals: string[] = [];
  const all = held.filter(({ id, record }) => {
    try {
      return entityKind.parse(record, id);
    } catch (error) {
      refusals.push(`that is set aside: ${messageOf(error)}`);
      return false;
    }
  });
  const slips = all
    .flatMap(({ record }) => misspeltFields(entityKind.schema, record))
    .map(({ path, likely }) => `whose "${path.join('.')}" is unknown, and has no effect. Did you mean "${likely}"?`);
  return { all, ids: new Set(held.map(({ id }) => id)), fault: refusals[0] ?? slips[0] };
}

/** The entities inside placed prefabs. An id is that of the instance and then the entity's own: "props/camp/0/fire". */
export class HeldEntities {
  readonly #idsBySource = new Map<string, readonly string[]>();
  readonly #inModel = new WeakMap<Model, Checked>();

  constructor(private readonly needs: HeldEntitiesNeeds) {
    const { document, contents } = needs;
    const holdsEntities = (id: string) => Object.keys(document.get(prefabKind, id)?.entities ?? {}).length > 0;
    contents.watch((sources) => {
      // Listing a forest's instances takes time, which most levels needn't spend.
      const mayHold = document.ids(prefabKind).some(holdsEntities);
      if (mayHold || this.#idsBySource.size > 0) for (const source of sources) this.#read(source, mayHold);
    });
  }

  #read(source: PlacedBy, mayHold: boolean): void {
    const key = keyOf(source);
    for (const id of this.#idsBySource.get(key) ?? []) {
      this.needs.entries.delete(id);
      this.needs.onChange(id);
    }
    this.needs.report(`held ${key}`);
    const entries = mayHold ? this.#entriesOf(source) : [];
    for (const entry of entries) {
      this.needs.entries.set(entry.id, entry);
      this.needs.onChange(entry.id);
    }
    if (entries.length > 0)
      this.#idsBySource.set(
        key,
        entries.map(({ id }) => id),
      );
    else this.#idsBySource.delete(key);
  }

  #entriesOf(owner: PlacedBy): PlacedEntry[] {
    const { document, contents, root, types, report } = this.needs;
    const toScene = matrixIn(root).invert();
    return contents.instancesOf(owner).flatMap(({ prefab, model, matrix: placed }, index) => {
      const { all, ids, fault } = this.#heldIn(model);
      if (fault) {
        const message = `Prefab "${document.get(prefabKind, prefab)?.name || prefab}" holds an entity ${fault}`;
        report(`held ${keyOf(owner)}`, { code: 'invalid', message, kind: prefabKind.name, id: prefab });
      }
      const prefix = `${keyOf(owner)}/${index}/`;
      const modAt = () => document.origin(prefabKind, prefab)?.mod ?? document.origin(owner.kind, owner.id)?.mod;
      return all.map((held) => {
        const stored = relinked(entityKind, held.record, (to) =>
          to.kind === entityKind.name && ids.has(held.scope + to.id) ? prefix + held.scope + to.id : to.id,
        );
        const record = entityKind.parse(stored, held.id);
        const matrix = toScene.clone().multiply(placed).multiply(held.matrix);
        return { id: prefix + held.id, record, type: types.get(record.type), owner, modAt, matrix };
      });
    });
  }

  #heldIn(model: Model): Checked {
    const known = this.#inModel.get(model);
    if (known) return known;
    const held = check(entitiesIn(model));
    this.#inModel.set(model, held);
    return held;
  }
}

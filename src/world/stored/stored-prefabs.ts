import { createLink, type FeatureContext } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { useMedia } from 'midplay/media';
import { FaultList } from '../fault-list';
import type { StoredLibrary } from '../prefabs/library';
import { type Makeup, type Model, modelOf, type Prefab } from '../prefabs/model';
import { assemble } from './assemble';
import { Expansions } from './expansion';
import { nestedIn, prefabKind, type StoredPrefab } from './kind';
import { isObjectPrefab, ObjectPrefabs } from './object-prefabs';
import { describeStrayPart } from './parts';

/** By id, prefabs as an edit that is under way would leave them. They are shown in place of their records. */
export type Previews = ReadonlyMap<string, StoredPrefab>;

const noPreviews: Previews = new Map();

export interface StoredPrefabsNeeds {
  readonly context: FeatureContext;
  readonly budget: Budget;
  readonly placeholder: Model;
  /** Those of the game's prefabs, whichever feature was given them. */
  idsOfGame(): string[];
  findOfGame(id: string): Prefab | undefined;
}

/** One with none only holds the settings of a prefab of the game's. */
export const hasParts = ({ props, entities }: StoredPrefab): boolean =>
  Object.keys(props).length > 0 || Object.keys(entities).length > 0;

/** The prefabs that the level's records make or change. Each is assembled on first use, if the budget has room. */
export class StoredPrefabs implements StoredLibrary {
  /** The editor's. It gives the same map for as long as nothing has changed. */
  previewer?: () => Previews;
  /** The editor's too. */
  depicter?: Makeup['depict'];
  /** As of the last `refresh`. */
  readonly #records = new Map<string, StoredPrefab>();
  #previews = noPreviews;
  /** By a prefab's id, those that hold props of it. */
  readonly #holders = new Map<string, Set<string>>();
  readonly #claims = new Map<string, Claim>();
  readonly #assembled = new Map<string, Prefab>();
  readonly #withCollider = new WeakMap<Prefab, Prefab>();
  readonly #stale = new Set<string>();
  /** Those whose claims have been decided anew. */
  readonly #decided = new Set<string>();
  readonly #objects;
  readonly #media;
  readonly #expansions;
  readonly #faults;

  constructor(private readonly needs: StoredPrefabsNeeds) {
    const { context } = needs;
    this.#objects = new ObjectPrefabs(context.document);
    this.#faults = new FaultList(context.report);
    this.#expansions = new Expansions({
      recordOf: (id) => this.#madeRecord(id),
      // Counting a prefab that nothing has placed mustn't fetch the models in it.
      modelOf: (id) => this.modelOf(id, this.#peek(id)),
    });
    const markStale = (ids: ReadonlySet<string>) => {
      for (const id of ids) this.#stale.add(id);
    };
    this.#media = useMedia(context, markStale);
    context.watch(prefabKind, markStale);
    storedPrefabsLink.share(context, this);
  }

  get ids(): string[] {
    const made = [...this.#claims.keys()].sort().sort((a, b) => this.nameOf(a).localeCompare(this.nameOf(b)));
    return [...made, ...(this.#media.source?.ids('model') ?? [])];
  }

  get idsOfGame(): string[] {
    return this.needs.idsOfGame();
  }

  find(
    id: string,
    ofGame: Prefab | undefined = this.#objects.find(id) ?? this.#media.source?.find('model', id),
  ): Prefab | undefined {
    const record = this.#records.get(id);
    if (!record) return ofGame;
    if (!ofGame) return this.#claims.get(id)?.isGranted ? this.#assemble(id, record) : undefined;
    const { collider = ofGame.collider } = record;
    if (collider === ofGame.collider) return ofGame;
    const known = this.#withCollider.get(ofGame);
    const prefab = known?.collider === collider && known ? known : { ...ofGame, collider };
    this.#withCollider.set(ofGame, prefab);
    return prefab;
  }

  /** Of any prefab that a stored one may hold. */
  modelOf(id: string, ofGame = this.needs.findOfGame(id)): Model {
    const prefab = this.find(id, ofGame);
    return prefab ? modelOf(id, prefab) : this.needs.placeholder;
  }

  /** Whether the game or an asset has a prefab of this id, in which case a record only gives it settings. */
  isOfGame(id: string): boolean {
    return this.#peek(id) !== undefined;
  }

  /** Whether one is the other, or has it inside at any depth. */
  holds(outer: string, inner: string): boolean {
    return this.#expansions.of(outer).madeOf.has(inner);
  }

  nameOf(id: string): string {
    const name = this.needs.context.document.get(prefabKind, id)?.name || this.#media.source?.nameOf(id);
    return name || (isObjectPrefab(id) && this.#objects.find(id)?.object.name) || id;
  }

  whyMissing(id: string): string {
    const name = this.nameOf(id);
    const cause =
      this.#claims.has(id) || this.#media.source?.nameOf(id) !== undefined
        ? `The prefab "${name}" ${this.#expansions.of(id).isEndless ? 'would hold itself' : 'is set aside'}`
        : `The game has no ${isObjectPrefab(id) ? 'object' : 'prefab'} "${name.replace(/^object:/, '')}"`;
    return `${cause}, so a placeholder is shown.`;
  }

  /** Catches up with the records, and with these prefabs of the game's. Returns every id that now names another. */
  refresh(ofGame: ReadonlySet<string>): Set<string> {
    this.#followPreviews();
    const changed = [...ofGame, ...this.#objects.takeChanged(), ...this.#stale];
    if (changed.length === 0 && this.#decided.size === 0) return new Set();
    for (const id of this.#stale) this.#read(id);
    this.#stale.clear();

    const affected = this.#withHolders(changed);
    for (const id of affected) {
      this.#expansions.forget(id);
      this.#assembled.delete(id);
    }
    for (const id of affected) this.#claim(id);
    this.#faults.flush();
    if ([...affected].some((id) => this.#claims.has(id))) this.needs.budget.settle();
    const all = this.#withHolders([...affected, ...this.#decided]);
    this.#decided.clear();
    for (const id of all) this.#assembled.delete(id);
    return all;
  }

  #peek(id: string): Prefab | undefined {
    return this.needs.findOfGame(id) ?? this.#objects.find(id) ?? this.#media.source?.peek('model', id);
  }

  #followPreviews(): void {
    const [before, now] = [this.#previews, this.previewer?.() ?? noPreviews];
    if (now === before) return;
    this.#previews = now;
    for (const id of [...before.keys(), ...now.keys()]) if (!isEqual(before.get(id), now.get(id))) this.#stale.add(id);
  }

  #madeRecord(id: string): StoredPrefab | undefined {
    const record = this.#records.get(id);
    return record && hasParts(record) && !this.isOfGame(id) ? record : undefined;
  }

  #read(id: string): void {
    const before = this.#records.get(id);
    const stored = this.needs.context.document.get(prefabKind, id);
    const record = stored && (this.#previews.get(id) ?? stored);
    for (const inner of before ? nestedIn(before) : []) this.#holders.get(inner)?.delete(id);
    for (const inner of record ? nestedIn(record) : []) {
      this.#holders.set(inner, (this.#holders.get(inner) ?? new Set<string>()).add(id));
    }
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
  }

  #withHolders(ids: readonly string[]): Set<string> {
    const all = new Set(ids);
    for (const id of all) for (const holder of this.#holders.get(id) ?? []) all.add(holder);
    return all;
  }

  #restsOn(id: string) {
    return [...this.#expansions.of(id).madeOf].flatMap((inner) => {
      const record = this.#records.get(inner);
      const assets = (record ? nestedIn(record) : []).flatMap((held) => this.#peek(held)?.record ?? []);
      return [{ kind: prefabKind, id: inner }, ...assets];
    });
  }

  #claim(id: string): void {
    const { budget, context } = this.needs;
    this.#claims.get(id)?.release();
    this.#claims.delete(id);
    this.#faults.set(id);
    const record = this.#madeRecord(id);
    if (!record) return;

    const title = `Prefab "${this.nameOf(id)}"`;
    const { objects, triangles } = this.#expansions.of(id);
    const onChange = () => {
      this.#decided.add(id);
      context.requestFrame();
    };
    const cost = { prefabObjects: objects, prefabTriangles: triangles };
    this.#claims.set(id, budget.claim({ kind: prefabKind, id, title, restsOn: this.#restsOn(id), cost, onChange }));
    const missing = nestedIn(record).find((inner) => !this.isOfGame(inner) && !this.#madeRecord(inner));
    const fault = missing === undefined ? describeStrayPart(record) : this.whyMissing(missing);
    if (fault) this.#faults.set(id, { kind: prefabKind.name, id, message: `${title}: ${fault}` });
  }

  #assemble(id: string, record: StoredPrefab): Prefab | undefined {
    const known = this.#assembled.get(id);
    const { instances, entities, entityBytes, isEndless } = this.#expansions.of(id);
    if (known || isEndless) return known;
    const weight = { instances: Math.max(instances, 1), entities, entityBytes, restsOn: this.#restsOn(id) };
    const prefab = assemble(record, { weight, depict: (entity) => this.depicter?.(entity) }, (inner) =>
      this.modelOf(inner),
    );
    this.#assembled.set(id, prefab);
    return prefab;
  }
}

/** How the editor finds them. It is in use while any feature places things. */
export const storedPrefabsLink = /* @__PURE__ */ createLink<StoredPrefabs>();

import { isEqual } from 'midplay/json';
import type { Prefabs } from 'midplay/world';
import { Vector3 } from 'three';
import type { AnyValues, Behaviour, Cast, Entity } from '../api';
import type { DeclaredType } from '../declared-types';
import { fieldValues } from '../fields/values';
import type { Failures } from './failures';
import { Figure, type FigureNeeds } from './figure';
import { type PlacedEntry, pointSpaceOf } from './placed-entry';
import { Visitors } from './visitors';

export interface ActorNeeds extends Pick<FigureNeeds, 'lendLight'> {
  readonly prefabs: Prefabs;
  readonly failures: Failures;
  homeOf(owner: PlacedEntry['owner']): ReturnType<FigureNeeds['home']>;
  signal(id: string, event: string): void;
  /** The game may have moved it. */
  onTouch(actor: Actor): void;
  /** Its volume or its collider is no longer as it was. */
  onReshape(actor: Actor): void;
}

/** One entity in play, with what the game is handed of it. */
export class Actor {
  readonly entity: Entity;
  readonly figure: Figure;
  /** Whether its `spawn` threw. It is then tried again at its next edit. */
  hasFailed = false;
  isEnded = false;
  isEnabled = true;
  isSolid: boolean;
  fields: AnyValues;
  #behaviour: Behaviour | undefined;
  #visitors: Visitors | undefined;
  #listeners: readonly { readonly event: string; listener(detail: unknown): void }[] = [];

  constructor(
    public entry: PlacedEntry,
    readonly type: DeclaredType,
    private readonly needs: ActorNeeds,
  ) {
    const { prefab, volume } = type.given;
    const onTouch = prefab !== undefined || volume ? () => needs.onTouch(this) : undefined;
    this.figure = new Figure(entry.matrix, {
      home: () => needs.homeOf(entry.owner),
      lendLight: needs.lendLight,
      onTouch,
    });
    this.isSolid = type.isSolid;
    this.fields = this.#readFields();
    this.entity = handOut(this);
    this.#showModel();
    needs.onReshape(this);
  }

  get id(): string {
    return this.entry.id;
  }

  spawn(cast: Cast): void {
    const { given } = this.type;
    this.hasFailed = !this.needs.failures.attempt(this.entry, 'spawn it', () => {
      if (given.light) this.figure.addLight(given.light());
      this.#behaviour = given.spawn?.(this.entity, cast) ?? undefined;
    });
    if (this.hasFailed) this.#listeners = [];
  }

  /** Takes up a new entry. Returns whether the game should be told. */
  follow(entry: PlacedEntry): boolean {
    const isEdited = !isEqual(entry.record, this.entry.record);
    this.entry = entry;
    const isMoved = this.figure.place(entry.matrix);
    const isRemodelled = this.#showModel();
    if (isMoved || isRemodelled) this.needs.onReshape(this);
    const fields = this.#readFields();
    if (!isEqual(fields, this.fields)) this.fields = fields;
    return isEdited || isMoved || isRemodelled;
  }

  update(): void {
    this.needs.failures.attempt(this.entry, 'update it', () => this.#behaviour?.update?.());
  }

  act(name: string, source: Entity | undefined): void {
    const action = this.type.actions.get(name);
    if (!action || this.hasFailed) return;
    this.needs.failures.attempt(this.entry, `do "${name}"`, () => action(this.entity, source));
  }

  emit(event: string, detail: unknown): void {
    const hearing = this.#listeners.filter((each) => each.event === event);
    const calls = hearing.map(
      ({ listener }) =>
        () =>
          listener(detail),
    );
    if (calls.length > 0) this.needs.failures.attempt(this.entry, `handle "${event}"`, ...calls);
    if (!this.isEnded) this.needs.signal(this.entry.id, event);
  }

  /** An earlier visitor of the same frame may have disabled it, as it does a pickup. */
  touch(event: 'entered' | 'left', visitor: unknown): void {
    this.#visitors ??= new Visitors();
    if (event === 'entered') this.#visitors.enter(visitor, this.isEnabled);
    if (event === 'entered' ? this.isEnabled : this.#visitors.leave(visitor)) this.emit(event, visitor);
  }

  /** Whoever is in its volume leaves it. */
  vacate(): void {
    for (const visitor of this.#visitors?.all ?? []) this.touch('left', visitor);
  }

  listen(event: string, listener: (detail: unknown) => void): () => void {
    const added = { event, listener };
    if (!this.isEnded) this.#listeners = [...this.#listeners, added];
    return () => {
      this.#listeners = this.#listeners.filter((each) => each !== added);
    };
  }

  set(state: Partial<Pick<Actor, 'isEnabled' | 'isSolid'>>): void {
    const { isEnabled = this.isEnabled, isSolid = this.isSolid } = state;
    if (this.isEnded || (isEnabled === this.isEnabled && isSolid === this.isSolid)) return;
    if (isEnabled !== this.isEnabled) this.figure.object.visible = isEnabled;
    Object.assign(this, { isEnabled, isSolid });
    this.needs.onReshape(this);
  }

  end(): void {
    const { failures, onReshape } = this.needs;
    this.isEnded = true;
    this.#listeners = [];
    failures.forget(this.entry.id);
    failures.attempt(this.entry, 'dispose of it', () => this.#behaviour?.dispose?.());
    this.figure.dispose();
    onReshape(this);
  }

  #readFields(): AnyValues {
    const { entry } = this;
    return fieldValues(this.type.fields, entry.record, (point) =>
      new Vector3(...point).applyMatrix4(pointSpaceOf(entry)).toArray(),
    );
  }

  #showModel(): boolean {
    const { prefab } = this.type.given;
    const { prefabs } = this.needs;
    return prefab !== undefined && this.figure.show(prefabs.get(prefab) ?? prefabs.placeholder);
  }
}

/** What the game gets: the members of `Entity`, and no way to the rest. */
function handOut(actor: Actor): Entity {
  return {
    id: actor.entry.id,
    type: actor.type.name,
    get name() {
      return actor.entry.record.name;
    },
    get fields() {
      return actor.fields;
    },
    get object() {
      return actor.figure.handOut();
    },
    get isEnabled() {
      return actor.isEnabled;
    },
    set isEnabled(isEnabled) {
      actor.set({ isEnabled });
    },
    get isSolid() {
      return actor.isSolid;
    },
    set isSolid(isSolid) {
      actor.set({ isSolid });
    },
    emit: (event, detail) => actor.emit(event, detail),
    on: (event, listener) => actor.listen(event, listener),
  };
}

import { isEqual } from 'midplay/json';
import type { AnyValues, Behaviour, CommonEntity } from '../common-api';
import type { DeclaredType } from '../declared-types';
import type { Failures } from './failures';
import type { Listed } from './roster';
import { Visitors } from './visitors';

/** What a renderer shows of one entity. */
export interface Appearance<Placed> {
  /** Takes up an entry's pose and prefab. Returns whether either is new. */
  takeUp(entry: Placed): boolean;
  /** An entry's fields, with its points in the game's space. */
  fieldsOf(entry: Placed): AnyValues;
  /** Runs what the renderer needs of the game's code, just before `spawn`. */
  prepare?(entry: Placed): void;
  setVisible(isVisible: boolean): void;
  /** Its object, for the game to move. */
  handOut(): object;
  dispose(): void;
}

export interface ActorNeeds<Placed extends Listed, Figure extends Appearance<Placed>> {
  readonly failures: Failures;
  /** Whether the game is given `isSolid`. */
  readonly hasColliders: boolean;
  createFigure(actor: Actor<Placed, Figure>): Figure;
  signal(id: string, event: string): void;
  /** Its volume or its collider is no longer as it was. */
  onReshape(actor: Actor<Placed, Figure>): void;
}

/** One entity in play, with what the game is handed of it. */
export class Actor<Placed extends Listed = Listed, Figure extends Appearance<Placed> = Appearance<Placed>> {
  readonly entity: CommonEntity;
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
    public entry: Placed,
    readonly type: DeclaredType,
    private readonly needs: ActorNeeds<Placed, Figure>,
  ) {
    this.figure = needs.createFigure(this);
    this.isSolid = type.isSolid;
    this.fields = this.figure.fieldsOf(entry);
    this.entity = handOut(this);
    if (!needs.hasColliders) Reflect.deleteProperty(this.entity, 'isSolid');
    this.figure.takeUp(entry);
    needs.onReshape(this);
  }

  get id(): string {
    return this.entry.id;
  }

  spawn(cast: object): void {
    const { given } = this.type;
    this.hasFailed = !this.needs.failures.attempt(this.entry, 'spawn it', () => {
      this.figure.prepare?.(this.entry);
      this.#behaviour = given.spawn?.(this.entity, cast) ?? undefined;
    });
    if (this.hasFailed) this.#listeners = [];
  }

  /** Takes up a new entry. Returns whether the game should be told. */
  follow(entry: Placed): boolean {
    const isEdited = !isEqual(entry.record, this.entry.record);
    this.entry = entry;
    const isReshaped = this.figure.takeUp(entry);
    if (isReshaped) this.needs.onReshape(this);
    const fields = this.figure.fieldsOf(entry);
    if (!isEqual(fields, this.fields)) this.fields = fields;
    return isEdited || isReshaped;
  }

  update(): void {
    this.needs.failures.attempt(this.entry, 'update it', () => this.#behaviour?.update?.());
  }

  act(name: string, source: CommonEntity | undefined): void {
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
    if (isEnabled !== this.isEnabled) this.figure.setVisible(isEnabled);
    Object.assign(this, { isEnabled, isSolid });
    this.needs.onReshape(this);
  }

  end(): void {
    const { failures } = this.needs;
    this.isEnded = true;
    this.#listeners = [];
    failures.forget(this.entry.id);
    failures.attempt(this.entry, 'dispose of it', () => this.#behaviour?.dispose?.());
    this.figure.dispose();
    this.needs.onReshape(this);
  }
}

/** What the game gets: the members of `Entity`, and no way to the rest. */
function handOut(actor: Actor): CommonEntity & { readonly object: object; isSolid: boolean } {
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

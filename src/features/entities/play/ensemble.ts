import { createEmitter, type FeatureContext } from 'midplay';
import type { Amounts } from 'midplay/budget';
import { markReferences } from 'midplay/schema';
import { useSwitchboard } from 'midplay/wires';
import { Checks } from '../checks';
import type { CommonCast, CommonEntity } from '../common-api';
import type { DeclaredType } from '../declared-types';
import type { Report } from '../entry';
import { relinkFields } from '../fields/relink';
import { entityKind } from '../kind';
import { Circuit } from '../wires/circuit';
import { type End, sceneActions, sourceOf, targetOf } from '../wires/ends';
import type { LiveWire } from '../wires/live-wires';
import { Actor, type ActorNeeds, type Appearance } from './actor';
import { Failures } from './failures';
import { type Listed, Roster } from './roster';
import { createVisiting } from './visits';

/** A `FaultList`, which each renderer's world exports. */
interface Faults {
  readonly set: Report;
  flush(): void;
}

interface AnyCast extends CommonCast<object> {
  get(id: string): CommonEntity | undefined;
  all(type?: string): CommonEntity[];
  at(point: object): CommonEntity[];
}

/** Keeps the entities in play in step with the level's. A renderer's ensemble adds where they stand and what they show. */
export abstract class Ensemble<Placed extends Listed = Listed, Figure extends Appearance<Placed> = Appearance<Placed>> {
  readonly cast: AnyCast;
  readonly actors = new Map<string, Actor<Placed, Figure>>();
  readonly events = createEmitter<{ change: readonly string[]; roster: ReadonlySet<string> }>();
  readonly roster: Roster<Placed>;
  readonly circuit;
  readonly checks;
  readonly switchboard;
  protected readonly report: Report;
  readonly #faults;
  readonly #actorNeeds: ActorNeeds<Placed, Figure>;
  /** What `all` has given since an entity last came or went, by type. */
  readonly #lists = new Map<string | undefined, readonly CommonEntity[]>();
  #isBusy = false;
  #wantsRespawn = false;
  #isDisposed = false;

  constructor(
    private readonly context: FeatureContext,
    readonly types: ReadonlyMap<string, DeclaredType>,
    { faults, hasColliders }: { readonly faults: Faults; readonly hasColliders: boolean },
  ) {
    const report: Report = (key, problem) => faults.set(key, problem);
    markReferences(
      context,
      entityKind,
      relinkFields((type) => types.get(type)?.fields),
    );
    this.report = report;
    this.switchboard = useSwitchboard(context);
    this.roster = new Roster(context, { costOf: (entry) => this.costOf(entry) });
    this.circuit = new Circuit({
      act: (live) => this.#act(live),
      requestFrame: context.requestFrame,
      report: (key, problem) => report(`loop ${key}`, problem),
    });
    this.checks = new Checks({
      context,
      types,
      report,
      entry: (id) => this.roster.get(id),
      hasHud: () => this.switchboard.hud !== undefined,
      hasPrefab: (id) => this.hasPrefab(id),
    });
    this.#faults = faults;
    this.#actorNeeds = {
      hasColliders,
      failures: new Failures(report),
      createFigure: (actor) => this.createFigure(actor),
      signal: (id, event) => this.#signal({ sort: 'entity', id }, event),
      onReshape: (actor) => this.reshape(actor),
    };
    this.cast = {
      get: (id) => this.actors.get(id)?.entity,
      all: (type) => [...this.#list(type)],
      at: (point) => this.at(point).map(({ entity }) => entity),
      visit: createVisiting(
        (point) => this.at(point),
        () => context.paused,
      ),
      respawn: () => this.#respawn(),
      on: this.events.on,
    };
  }

  abstract hasPrefab(id: string): boolean;
  /** What is wrong with showing a prefab, if anything is. */
  protected abstract faultOfPrefab(id: string): { code: string; fault: string } | undefined;
  /** What drawing it takes from the budget. */
  protected abstract costOf(entry: Placed): Amounts | undefined;
  protected abstract createFigure(actor: Actor<Placed, Figure>): Figure;
  /** An actor has come or gone, or its volume or its collider is no longer as it was. */
  protected abstract reshape(actor: Actor<Placed, Figure>): void;
  /** Those whose volume holds a point of the game's space. */
  protected abstract at(point: object): Actor<Placed, Figure>[];
  /** Runs before the roster is read. */
  protected gather(): void {}
  /** Runs after the entities have caught up. */
  protected publish(): void {}

  /** Spawns the level's entities. A subclass calls it once it is ready. */
  protected start(): void {
    const { context, circuit, types } = this;
    this.switchboard.listen(({ event, scene }) =>
      this.#signal(scene === undefined ? { sort: 'hud' } : { sort: 'scene', id: scene }, event),
    );
    this.events.on('roster', () => this.#reportPrefabs());
    context.on('level', () => {
      this.#actorNeeds.failures.forgetAll();
      this.#respawn();
    });
    context.onUpdate((seconds) => {
      this.#catchUp();
      circuit.advance(seconds);
      this.#tell();
    });
    context.onDispose(() => {
      this.#isDisposed = true;
      circuit.reset();
      for (const actor of this.actors.values()) actor.end();
      this.actors.clear();
      this.#lists.clear();
      this.events.clear();
    });
    this.#respawn();
    for (const { given } of types.values()) if (given.tick) context.onUpdate((seconds) => given.tick?.(seconds));
  }

  /** These ids now name other prefabs. */
  protected noticePrefabs(ids: ReadonlySet<string>): void {
    for (const id of ids) this.checks.notice('prefabs', id);
    const shows = (type?: DeclaredType) => type?.given.prefab !== undefined && ids.has(type.given.prefab);
    if (![...this.types.values()].some(shows)) return;
    for (const { id, type } of this.roster.all()) if (shows(type)) this.roster.notice(id);
  }

  /** One problem for each type in use whose prefab is at fault, however many entities show it. */
  #reportPrefabs(): void {
    for (const type of this.types.values()) {
      const { prefab } = type.given;
      const { code, fault } =
        (prefab !== undefined && this.checks.countOf(type) > 0 && this.faultOfPrefab(prefab)) || {};
      const message = `Entities of the type "${type.label}": ${fault}`;
      this.context.report(`prefab ${type.name}`, code ? { code, message, kind: entityKind.name } : undefined);
    }
  }

  #list(type: string | undefined): readonly CommonEntity[] {
    const known = this.#lists.get(type);
    if (known) return known;
    const list =
      type === undefined
        ? [...this.actors.keys()].sort().flatMap((id) => this.cast.get(id) ?? [])
        : this.#list(undefined).filter((entity) => entity.type === type);
    this.#lists.set(type, list);
    return list;
  }

  #signal(source: End, event: string): void {
    this.circuit.signal(source, event);
    if (!this.#isBusy && this.circuit.isIdle) this.#faults.flush();
  }

  #act({ wire, holder }: LiveWire): void {
    const { hud } = this.switchboard;
    const source = sourceOf(wire, holder.id);
    const target = targetOf(wire, holder.id);
    const sceneAction = sceneActions.find((action) => action === wire.action);
    if (target.sort === 'entity') {
      this.actors.get(target.id)?.act(wire.action, source.sort === 'entity' ? this.cast.get(source.id) : undefined);
    } else if (target.sort === 'scene' && sceneAction) hud?.run(sceneAction, target.id);
    else if (target.sort === 'hud' && wire.action === 'emit' && wire.event) hud?.emit(wire.event);
  }

  /** From inside a `spawn`, an `update` or a `dispose`, it waits for the next frame. */
  #respawn(): void {
    this.#wantsRespawn = true;
    this.context.requestFrame();
    if (this.#isBusy || this.#isDisposed) return;
    this.#catchUp();
    this.#tell();
  }

  #tell(): void {
    this.publish();
    this.#faults.flush();
  }

  #catchUp(): void {
    const { roster, circuit } = this;
    this.gather();
    const changed = roster.takeChanged();
    const isRespawn = this.#wantsRespawn;
    this.#wantsRespawn = false;
    this.checks.update(changed);
    if (changed.size === 0 && !isRespawn) return;

    // While their wires are still there, so that what a deleted zone switched on is switched off.
    const gone = isRespawn ? [] : [...changed].filter((id) => !roster.granted(id));
    this.#whileBusy(() => {
      for (const id of gone.sort()) this.actors.get(id)?.vacate();
    });
    for (const id of changed) {
      const entry = roster.granted(id);
      circuit.set(id, entry?.type && entry);
    }
    if (isRespawn) circuit.reset();
    const ids = [...(isRespawn ? new Set([...changed, ...this.actors.keys()]) : changed)].sort();
    let told: string[] = [];
    circuit.hold(() => {
      told = this.#whileBusy(() => this.#recast(ids, isRespawn));
    });
    this.events.emit('roster', changed);
    if (told.length > 0) this.events.emit('change', told);
  }

  #whileBusy<Result>(job: () => Result): Result {
    this.#isBusy = true;
    try {
      return job();
    } finally {
      this.#isBusy = false;
    }
  }

  /** All are disposed before any is made, and all are made before any spawns. Returns the ids that the game hears of. */
  #recast(ids: readonly string[], isRespawn: boolean): string[] {
    const { actors, roster } = this;
    const leaving = ids
      .flatMap((id) => actors.get(id) ?? [])
      .filter((actor) => isRespawn || actor.hasFailed || actor.type !== roster.granted(actor.entry.id)?.type);
    for (const actor of leaving) actor.end();
    for (const { entry } of leaving) actors.delete(entry.id);

    const arriving: Actor<Placed, Figure>[] = [];
    const edited: Actor<Placed, Figure>[] = [];
    for (const id of ids) {
      const entry = roster.granted(id);
      const actor = actors.get(id);
      if (entry && actor?.follow(entry)) edited.push(actor);
      if (actor || !entry?.type) continue;
      const made = new Actor(entry, entry.type, this.#actorNeeds);
      actors.set(id, made);
      arriving.push(made);
    }
    if (leaving.length + arriving.length > 0) this.#lists.clear();
    for (const actor of arriving) actor.spawn(this.cast);
    for (const actor of edited) actor.update();
    return [...new Set([...leaving, ...arriving, ...edited].map(({ entry }) => entry.id))];
  }
}

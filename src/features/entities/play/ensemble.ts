import { createEmitter, type FeatureContext } from 'midplay';
import { useSwitchboard } from 'midplay/wires';
import { FaultList, lendLight, type Placements, useContents } from 'midplay/world';
import type { Cast, Entity } from '../api';
import { Checks } from '../checks';
import type { DeclaredType } from '../declared-types';
import type { Entry, Report } from '../entry';
import { Circuit } from '../wires/circuit';
import { type End, sceneActions, sourceOf, targetOf } from '../wires/ends';
import type { LiveWire } from '../wires/live-wires';
import { Actor, type ActorNeeds } from './actor';
import { Failures } from './failures';
import { Homes, keyOfOwner } from './homes';
import { Roster } from './roster';
import { Shapes } from './shapes';
import { createVisiting } from './visits';

/** Joins the parts, and keeps the entities in play in step with the level's. */
export class Ensemble {
  readonly cast: Cast;
  readonly actors = new Map<string, Actor>();
  readonly events = createEmitter<{ change: readonly string[]; roster: ReadonlySet<string> }>();
  readonly roster;
  readonly circuit;
  readonly checks;
  readonly homes;
  readonly switchboard;
  readonly #contents;
  readonly #shapes;
  readonly #faults;
  readonly #actorNeeds: ActorNeeds;
  /** What `all` has given since an entity last came or went, by type. */
  readonly #lists = new Map<string | undefined, readonly Entity[]>();
  /** The actors by the record that each comes from, until one comes or goes. */
  #byOwner?: Map<string, Actor[]>;
  #isBusy = false;
  #wantsRespawn = false;
  #isDisposed = false;

  constructor(
    private readonly context: FeatureContext,
    readonly placements: Placements,
    readonly types: ReadonlyMap<string, DeclaredType>,
  ) {
    const { prefabs, root } = placements;
    const contents = useContents(context);
    const switchboard = useSwitchboard(context);
    const faults = new FaultList((key, problem) => context.report(`entities ${key}`, problem));
    const report: Report = (key, problem) => faults.set(key, problem);
    const roster = new Roster({ context, placements, contents, types, report });
    const shapes = new Shapes(contents, root);
    const failures = new Failures(report);
    const circuit = new Circuit({
      act: (live) => this.#act(live),
      requestFrame: context.requestFrame,
      report: (key, problem) => report(`loop ${key}`, problem),
    });
    this.checks = new Checks({
      context,
      types,
      report,
      entry: (id) => roster.get(id),
      hasHud: () => switchboard.hud !== undefined,
      hasPrefab: (id) => prefabs.find(id) !== undefined,
    });
    this.homes = new Homes(root.parent ?? root);
    this.roster = roster;
    this.circuit = circuit;
    this.switchboard = switchboard;
    this.#contents = contents;
    this.#shapes = shapes;
    this.#faults = faults;
    this.#actorNeeds = {
      prefabs,
      failures,
      homeOf: (owner) => this.homes.of(owner),
      lendLight: (light) => lendLight(placements, light),
      signal: (id, event) => this.#signal({ sort: 'entity', id }, event),
      onTouch: (actor) => shapes.touch(actor),
      onReshape: (actor) => shapes.reshape(actor),
    };
    this.cast = {
      get: (id) => this.actors.get(id)?.entity,
      all: (type?: string) => [...this.#list(type)],
      at: (point) => shapes.at(point).map(({ entity }) => entity),
      visit: createVisiting(
        (point) => shapes.at(point),
        () => context.paused,
      ),
      respawn: () => this.#respawn(),
      on: this.events.on,
    };

    switchboard.listen(({ event, scene }) =>
      this.#signal(scene === undefined ? { sort: 'hud' } : { sort: 'scene', id: scene }, event),
    );
    placements.on('prefabs', (ids) => {
      for (const id of ids) this.checks.notice('prefabs', id);
    });
    placements.on('hide', ({ record, isHidden }) => {
      const objects = this.#ownedBy(record).flatMap(({ figure }) => figure.made ?? []);
      this.homes.hide(record, isHidden, objects);
    });
    context.on('level', () => {
      failures.forgetAll();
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
      this.homes.root.removeFromParent();
    });
    this.#respawn();
  }

  #list(type: string | undefined): readonly Entity[] {
    const known = this.#lists.get(type);
    if (known) return known;
    const list =
      type === undefined
        ? [...this.actors.keys()].sort().flatMap((id) => this.cast.get(id) ?? [])
        : this.#list(undefined).filter((entity) => entity.type === type);
    this.#lists.set(type, list);
    return list;
  }

  #ownedBy(owner: Entry['owner']): readonly Actor[] {
    if (!this.#byOwner) {
      this.#byOwner = new Map();
      for (const actor of this.actors.values()) {
        const key = keyOfOwner(actor.entry.owner);
        if (!this.#byOwner.get(key)?.push(actor)) this.#byOwner.set(key, [actor]);
      }
    }
    return this.#byOwner.get(keyOfOwner(owner)) ?? [];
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
    this.#shapes.publish();
    this.#faults.flush();
  }

  #catchUp(): void {
    const { roster, circuit } = this;
    // For the entities inside prefabs, whichever feature places them and whenever that was started.
    this.#contents.catchUp();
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

    const arriving: Actor[] = [];
    const edited: Actor[] = [];
    for (const id of ids) {
      const entry = roster.granted(id);
      const actor = actors.get(id);
      if (entry && actor?.follow(entry)) edited.push(actor);
      if (actor || !entry?.type) continue;
      const made = new Actor(entry, entry.type, this.#actorNeeds);
      actors.set(id, made);
      arriving.push(made);
    }
    if (leaving.length + arriving.length > 0) {
      this.#lists.clear();
      this.#byOwner = undefined;
    }
    for (const actor of arriving) actor.spawn(this.cast);
    for (const actor of edited) actor.update();
    return [...new Set([...leaving, ...arriving, ...edited].map(({ entry }) => entry.id))];
  }
}

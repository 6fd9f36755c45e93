import { createEmitter, type Feature, type FeatureContext, type Kind } from 'midplay';
import { type Budget, useBudget } from 'midplay/budget';
import type { Object3D, Ray } from 'three';
import type { PlacedBy } from './instances/batch';
import { worldLink } from './link';
import { PlacementSet, recordKey } from './placement-set';
import { createLibrary, findIn, type OwnPrefabs, type Prefabs } from './prefabs/library';
import { createPlaceholder } from './prefabs/placeholder';
import { type PickOptions, Scenery, type WorldHit } from './scenery';
import { StoredPrefabs } from './stored/stored-prefabs';

const defaultLights = 8;

/** One feature's place in the world. */
export interface Member {
  readonly scene: Object3D;
  readonly set: PlacementSet;
  readonly prefabs: Prefabs;
  readonly own: OwnPrefabs;
  /** For the game's `world()`, whose prefabs and scene the others fall back on. */
  readonly settings?: { readonly lights?: number };
  /** Whether props may be of its prefabs. */
  hasProps: boolean;
}

/** What every feature that places things shares: the scenes that they draw in, and the moment when they are drawn. */
export class SharedWorld {
  readonly members: Member[] = [];
  readonly events = createEmitter<{ change: readonly PlacedBy[] }>();
  readonly #sceneries = new Map<Object3D, Scenery>();
  /** By record, the reasons why it is hidden. */
  readonly #hidden = new Map<string, Set<string>>();
  readonly #placeholder = createPlaceholder();
  readonly #budget: Budget;
  readonly #stored: StoredPrefabs;
  #changedPrefabs = new Set<string>();
  /** What features that have ended had placed. The game has yet to hear of it. */
  #gone: PlacedBy[] = [];
  #prefabVersion = 0;
  #isFlushing = false;

  constructor(private readonly context: FeatureContext) {
    this.#budget = useBudget(context);
    this.#stored = new StoredPrefabs({
      context,
      budget: this.#budget,
      placeholder: this.#placeholder.model,
      idsOfGame: () => [...new Set(this.#allLibraries().flatMap((library) => [...library.keys()]))],
      findOfGame: (id) => findIn(this.#allLibraries(), id),
    });
    context.onUpdate(() => this.flush());
    context.onDispose(this.#placeholder.dispose);
    worldLink.share(context, {
      pick: (ray, options = {}) => this.pick(ray, options),
      draws: (object) => !!object.parent && this.#sceneries.get(object.parent)?.root === object,
      batchesOf: (source) => this.members.flatMap(({ set }) => set.batchesOf(source)),
    });
  }

  /** The game's own `world()`, if it uses one. */
  get main(): Member | undefined {
    return this.members.findLast(({ settings }) => settings);
  }

  join(context: FeatureContext, scene: Object3D, settings?: Member['settings']): Member {
    const scenery = this.#sceneries.get(scene) ?? new Scenery(scene, defaultLights);
    this.#sceneries.set(scene, scenery);
    const own: OwnPrefabs = new Map();
    const prefabs = createLibrary({
      own,
      placeholder: this.#placeholder.model,
      stored: this.#stored,
      fallbacks: () => this.#fallbacksOf(member),
      version: () => this.#prefabVersion,
      onRegister: (id) => this.changePrefabs([id]),
    });
    const { report } = context;
    const set = new PlacementSet({ scenery, prefabs, budget: this.#budget, report, hidden: this.#hidden });
    const member: Member = { scene, set, prefabs, own, settings, hasProps: false };
    this.members.push(member);
    this.#followSettings();
    context.onDispose(() => this.#leave(member));
    return member;
  }

  changePrefabs(ids: Iterable<string>): void {
    for (const id of ids) this.#changedPrefabs.add(id);
    this.#prefabVersion++;
    this.context.requestFrame();
  }

  hide(kind: Kind, id: string, isHidden: boolean, reason: string): void {
    const key = recordKey({ kind, id });
    const reasons = this.#hidden.get(key) ?? new Set();
    reasons[isHidden ? 'add' : 'delete'](reason);
    if (this.#hidden.has(key) === reasons.size > 0) return;
    if (reasons.size > 0) this.#hidden.set(key, reasons);
    else this.#hidden.delete(key);
    for (const { set } of this.members) set.followHiding({ kind, id });
    this.context.requestFrame();
  }

  pick(ray: Ray, options: PickOptions): WorldHit | undefined {
    if (!ray?.direction) throw new TypeError('`pick` takes a Ray, such as a raycaster’s `ray`.');
    const hits = [...this.#sceneries.values()].flatMap((scenery) => scenery.pick(ray, options) ?? []);
    return hits.sort((a, b) => a.distance - b.distance)[0];
  }

  /** Has every feature place what it has put off, and shows it. */
  catchUp(): void {
    for (const { set } of this.members) set.events.emit('due', undefined);
    this.flush();
  }

  flush(): void {
    // A listener that places something is heard in the next update.
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    try {
      this.#followPrefabs();
      this.#budget.settle();
      if (this.#isSettled()) return;
      for (const scenery of this.#sceneries.values()) this.#restack(scenery);
      this.#budget.settle();
      for (const scenery of this.#sceneries.values()) scenery.draw();
      const changed = [...this.#gone.splice(0), ...[...this.members].flatMap(({ set }) => set.announce())];
      if (changed.length > 0) this.events.emit('change', changed);
    } finally {
      this.#isFlushing = false;
    }
  }

  /** Whether the scene shows all that is placed, as it does in most frames. */
  #isSettled(): boolean {
    return this.#gone.length === 0 && this.members.every(({ set }) => set.isSettled);
  }

  #followPrefabs(): void {
    const ofGame = this.#changedPrefabs;
    if (ofGame.size > 0) this.#changedPrefabs = new Set();
    const ids = this.#stored.refresh(ofGame);
    if (ids.size === 0) return;
    this.#prefabVersion++;
    for (const { set } of this.members) set.followPrefabs(ids);
  }

  #restack(scenery: Scenery): void {
    const measureChanges = scenery.takeChangedSurfaces();
    const sets = this.members.map(({ set }) => set).filter((set) => set.scenery === scenery && set.hasStacked);
    const changed = sets.length > 0 ? measureChanges() : [];
    const isDragging = this.context.document.gestureId !== undefined;
    // Ending a gesture changes no record, so a game that draws on demand is kept going until then.
    for (const set of sets) if (set.unstack(changed, isDragging)) this.context.requestFrame();
    this.#budget.settle();
    for (const set of sets) set.stack();
  }

  /** The world draws the props of the features that would otherwise, and so needs their prefabs. */
  #fallbacksOf(member: Member): OwnPrefabs[] {
    const { main } = this;
    const others = member === main ? this.members.filter((other) => other !== main && other.hasProps) : [main];
    return others.flatMap((other) => (other ? [other.own] : []));
  }

  /** Where two features have prefabs of one id, the one that a prop would show comes first. */
  #allLibraries(): OwnPrefabs[] {
    const rank = (member: Member) => (member === this.main ? 0 : member.hasProps ? 1 : 2);
    return this.members.toSorted((a, b) => rank(a) - rank(b)).map(({ own }) => own);
  }

  #followSettings(): void {
    const lights = this.main?.settings?.lights ?? defaultLights;
    for (const { drawing } of this.#sceneries.values()) drawing.setLightCount(lights);
  }

  #leave(member: Member): void {
    const { scene, set, own } = member;
    this.members.splice(this.members.indexOf(member), 1);
    this.#gone = this.#gone.concat(set.dispose());
    this.changePrefabs(own.keys());
    if (this.members.some((other) => other.scene === scene)) set.scenery.draw();
    else {
      set.scenery.dispose();
      this.#sceneries.delete(scene);
    }
    this.#followSettings();
  }
}

export const sharedWorld: Feature<SharedWorld> = { name: 'world', start: (context) => new SharedWorld(context) };

import { createLink, type Feature, type FeatureContext, type Path } from 'midplay';
import { matrixIn } from 'midplay/scene';
import { type Box3, Matrix4 } from 'three';
import type { Batch, PlacedBy } from './instances/batch';
import { sourceKey } from './placed-source';
import type { Model } from './prefabs/model';
import { sharedWorld } from './shared-world';

/** A model that stands in the world. */
export interface Standing {
  readonly prefab: string;
  /** For a missing prefab, it is the placeholder, whose `id` is empty. */
  readonly model: Model;
  /** In the world. */
  readonly matrix: Matrix4;
}

/** A space that things can be in: a unit cube about the origin, or the sphere or the upright cylinder that fits it. */
export interface Volume {
  readonly shape: 'box' | 'sphere' | 'cylinder';
  /** In the world. */
  readonly matrix: Matrix4;
  /** What it is the volume of. When that is another object, as after a respawn, whoever is inside enters it afresh. */
  readonly owner?: object;
  /** For a physics engine to call. `other` is its own body or collider. */
  touch(event: 'entered' | 'left', other: unknown): void;
}

/** Triangles to collide with, which are worked out only if a physics engine wants them. */
export interface SolidMesh {
  /** What a message calls it, after "The collider of". */
  readonly name: string;
  /** In the world. */
  readonly matrix: Matrix4;
  /** Round its triangles, before `matrix`. */
  readonly bounds: Box3;
  /** At most how many it has. */
  readonly triangles: number;
  /** The record's fields that decide that. It counts as a mod's only while a mod sets one. */
  readonly paths: readonly Path[];
  /** It is one of so many that an engine is given it only with the `near` option. */
  readonly needsNear?: boolean;
  make(): { readonly vertices: Float32Array; readonly indices: Uint32Array };
}

/** What one source has in the world, and draws by itself if at all. */
export interface OwnContents {
  readonly instances?: readonly Standing[];
  readonly volumes?: readonly Volume[];
  readonly meshes?: readonly SolidMesh[];
}

/** All that stands in the world, for a feature that builds on it as a whole, as physics does. */
export interface Contents {
  /** Runs now with every source, and then inside `midplay.update` with those that changed, but never the feature's own. */
  watch(listener: (sources: readonly PlacedBy[]) => void): void;
  /** Of exactly this source: without a `part`, it leaves out the record's parts. */
  instancesOf(source: PlacedBy): readonly Standing[];
  volumesOf(source: PlacedBy): readonly Volume[];
  meshesOf(source: PlacedBy): readonly SolidMesh[];
  /** Tells of what the feature doesn't place through `usePlacements`. Without `contents`, that has gone. */
  set(source: PlacedBy, contents?: OwnContents): void;
  /** Hears now of what the features that place things would otherwise tell later in this update. */
  catchUp(): void;
  /** Tells the other features now, for one that has made its changes late in an update. */
  flush(): void;
}

interface Entry extends OwnContents {
  readonly source: PlacedBy;
  readonly setter: FeatureContext;
}

/** What features have told of with `set`. */
export const ownContentsLink = /* @__PURE__ */ createLink<ReadonlyMap<string, Entry>>();

export function standingIn(batch: Batch | undefined, toWorld: Matrix4): Standing[] {
  if (!batch) return [];
  return batch.models.map((model, index) => ({
    prefab: batch.prefabIds[index] ?? '',
    model,
    matrix: new Matrix4().fromArray(batch.matrices, index * 16).premultiply(toWorld),
  }));
}

function startEntries(context: FeatureContext) {
  const entries = new Map<string, Entry>();
  const changed = new Map<string, Entry>();
  const listeners = new Set<(entries: readonly Entry[]) => void>();
  function flush(): void {
    if (changed.size === 0) return;
    const all = [...changed.values()];
    changed.clear();
    for (const listener of listeners) context.guard(() => listener(all));
  }
  context.onUpdate(flush);
  ownContentsLink.share(context, entries);
  return { entries, changed, listeners, flush };
}

const sharedEntries: Feature<ReturnType<typeof startEntries>> = { name: 'world', start: startEntries };

/** Lets a feature follow all that stands in the world, whichever feature put it there and whenever that started. */
export function useContents(context: FeatureContext): Contents {
  const world = context.need(sharedWorld);
  const { entries, changed, listeners, flush } = context.need(sharedEntries);
  const ofOthers = (all: Iterable<Entry>) =>
    [...all].flatMap(({ source, setter }) => (setter === context ? [] : source));

  function set(source: PlacedBy, contents?: OwnContents): void {
    const key = sourceKey(source);
    const entry = { ...contents, source, setter: context };
    if (contents) entries.set(key, entry);
    else if (!entries.delete(key)) return;
    changed.set(key, entry);
  }
  context.onDispose(() => {
    for (const { source, setter } of entries.values()) if (setter === context) set(source);
  });

  function placedBy(source: PlacedBy): Standing[] {
    return world.members.flatMap(({ set }) => {
      const batch = set.find(source)?.batch;
      return batch ? standingIn(batch, matrixIn(set.scenery.root)) : [];
    });
  }

  return {
    set,
    flush,
    catchUp: () => world.catchUp(),
    instancesOf: (source) => [...placedBy(source), ...(entries.get(sourceKey(source))?.instances ?? [])],
    volumesOf: (source) => entries.get(sourceKey(source))?.volumes ?? [],
    meshesOf: (source) => entries.get(sourceKey(source))?.meshes ?? [],
    watch(listener) {
      function hear(all: readonly Entry[]) {
        const sources = ofOthers(all);
        if (sources.length > 0) listener(sources);
      }
      listeners.add(hear);
      context.onDispose(() => listeners.delete(hear));
      context.onDispose(world.events.on('change', listener));
      listener([...world.members.flatMap(({ set }) => set.sources), ...ofOthers(entries.values())]);
    },
  };
}

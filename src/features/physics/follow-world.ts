import type { FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { type Contents, type PlacedBy, useContents } from 'midplay/world';
import type { Matrix4 } from 'three';
import { Added, type Held } from './added';
import { Allowance } from './allowance';
import { physicsLink } from './link';
import { Nearby } from './nearby';
import { type Solids, solidsOf, volumeSolids } from './shapes/solids';
import type { Thing } from './thing';
import type { Collider, NearOptions } from './types';

export interface FollowOptions {
  add(collider: Collider): Held;
  readonly near?: NearOptions;
}

function thingsOf(contents: Contents, source: PlacedBy, key: string): Thing[] {
  const things: Thing[] = [];
  function stand(title: string, solids: Solids, matrix: Matrix4, touch?: Thing['touch']): void {
    if (solids.list.length === 0) return;
    const bounds = solids.bounds.clone().applyMatrix4(matrix);
    things.push({ key, source, title, solids, matrix: matrix.clone(), bounds, touch });
  }
  for (const { prefab, model, matrix } of contents.instancesOf(source)) {
    stand(`The collider of "${prefab}"`, solidsOf(model), matrix);
  }
  for (const volume of contents.volumesOf(source)) {
    stand('The sensor of a volume', volumeSolids[volume.shape](), volume.matrix, (event, other) =>
      volume.touch(event, other),
    );
  }
  return things;
}

/** Keeps an engine in step with all that stands in the world, or with what is near. */
export function followWorld(context: FeatureContext, { add, near }: FollowOptions): Added {
  const nearby = near && new Nearby<Thing>(near);
  const contents = useContents(context);
  const allowance = new Allowance(useBudget(context));
  const added = new Added({ add, report: context.report });
  /** Only with `near`: all of a source's things, and those of them that are near. */
  const sources = new Map<string, { readonly all: readonly Thing[]; readonly near: Set<Thing> }>();

  function followPoints(): void {
    const changed = new Set<string>();
    nearby?.update((thing, isNear) => {
      sources.get(thing.key)?.near[isNear ? 'add' : 'delete'](thing);
      changed.add(thing.key);
    });
    for (const key of changed) allowance.ask(key, [...(sources.get(key)?.near ?? [])]);
  }

  function followSource(source: PlacedBy): void {
    const key = JSON.stringify([source.kind.name, source.id, source.part]);
    const all = thingsOf(contents, source, key);
    const wanted = nearby?.replace(sources.get(key)?.all ?? [], all) ?? all;
    if (nearby && all.length > 0) sources.set(key, { all, near: new Set(wanted) });
    else sources.delete(key);
    allowance.ask(key, wanted);
  }

  context.onDispose(() => added.dispose());
  followPoints();
  contents.watch((changed) => {
    for (const source of changed) followSource(source);
    added.update(allowance.takeDecided());
  });
  context.onUpdate(followPoints);
  context.onUpdate(() => added.update(allowance.takeDecided()));
  physicsLink.share(context, { list: () => added.list(), on: added.events.on });
  return added;
}

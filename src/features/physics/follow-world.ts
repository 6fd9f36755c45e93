import type { FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { type PlacedBy, useContents } from 'midplay/world';
import { Added, type Held } from './added';
import { Allowance } from './allowance';
import { physicsLink } from './link';
import { Nearby } from './nearby';
import { keyOf, type Thing, thingsOf } from './thing';
import type { Collider, NearOptions } from './types';

export interface FollowOptions {
  add(collider: Collider): Held;
  readonly near?: NearOptions;
}

const canBeHeldWhole = ({ mesh }: Thing) => !mesh?.needsNear;

/** Keeps an engine in step with all that stands in the world, or with what is near. */
export function followWorld(context: FeatureContext, { add, near }: FollowOptions): Added {
  const nearby = near && new Nearby<Thing>(near);
  const contents = useContents(context);
  const added = new Added({ add, report: context.report });
  /** Only with `near`: all of a source's things, and those of them that are near. */
  const sources = new Map<string, { readonly all: readonly Thing[]; readonly near: Set<Thing> }>();
  /** Only without `near`: by their source's key, the things that are left out for want of it. */
  const leftOut = new Map<string, Thing>();
  const wantedBy = (source: PlacedBy) =>
    nearby ? [...(sources.get(keyOf(source))?.near ?? [])] : thingsOf(contents, source).filter(canBeHeldWhole);
  const allowance = new Allowance(useBudget(context), wantedBy);

  function followPoints(): void {
    const changed = new Set<string>();
    nearby?.update((thing, isNear) => {
      sources.get(thing.key)?.near[isNear ? 'add' : 'delete'](thing);
      changed.add(thing.key);
    });
    for (const key of changed) allowance.ask(key, [...(sources.get(key)?.near ?? [])]);
  }

  function followSource(source: PlacedBy): void {
    const key = keyOf(source);
    const all = thingsOf(contents, source);
    const wanted = nearby?.replace(sources.get(key)?.all ?? [], all) ?? all.filter(canBeHeldWhole);
    const tooLarge = nearby ? undefined : all.find(({ mesh }) => mesh?.needsNear);
    if (tooLarge) leftOut.set(key, tooLarge);
    else leftOut.delete(key);
    if (nearby && all.length > 0) sources.set(key, { all, near: new Set(wanted) });
    else sources.delete(key);
    allowance.ask(key, wanted);
  }

  function reportLeftOut(): void {
    const [thing] = leftOut.values();
    const message = `${thing?.title} is left out, as it is too large to hold whole. Give the colliders the \`near\` option.`;
    context.report('near', thing && { kind: thing.source.kind.name, id: thing.source.id, message });
  }

  context.onDispose(() => added.dispose());
  followPoints();
  contents.watch((changed) => {
    for (const source of changed) followSource(source);
    reportLeftOut();
    added.update(allowance.takeDecided());
  });
  context.onUpdate(followPoints);
  context.onUpdate(() => added.update(allowance.takeDecided()));
  physicsLink.share(context, { list: () => added.list(), on: added.events.on });
  return added;
}

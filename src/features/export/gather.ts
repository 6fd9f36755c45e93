import type { Document, Kind } from 'midplay';
import { isObject, valueAt } from 'midplay/json';
import { type Exported, exportListersLink, matrixIn } from 'midplay/scene';
import { groupKind, type PlacedBy, type Standing, type Survey } from 'midplay/world';
import type { Matrix4 } from 'three';
import type { ExportOptions } from './options';

/** A record, or a part of one, with what it shows and what is under it. */
export interface Thing {
  readonly source: PlacedBy;
  readonly name: string;
  /** In the world. Without one, it stands where the thing above it does. */
  readonly matrix: Matrix4 | undefined;
  instances: readonly Standing[];
  /** What its feature has said of it. */
  readonly own: Exported | undefined;
  readonly children: Thing[];
}

export interface GatherNeeds extends Pick<ExportOptions, 'selection'> {
  readonly document: Document;
  readonly survey: Survey | undefined;
  nameOfPrefab(id: string): string;
}

class BySource<Value> {
  readonly #byKind = new Map<Kind, Map<string, Value>>();

  get(source: PlacedBy): Value | undefined {
    return this.#byKind.get(source.kind)?.get(keyOf(source));
  }

  set(source: PlacedBy, value: Value): void {
    const ofKind = this.#byKind.get(source.kind) ?? new Map<string, Value>();
    this.#byKind.set(source.kind, ofKind.set(keyOf(source), value));
  }
}

const keyOf = ({ id, part }: PlacedBy) => (part === undefined ? id : `${id}\0${part}`);
const recordOf = ({ kind, id }: PlacedBy): PlacedBy => ({ kind, id });
const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

/** The level as a tree of things, by their parents. Returns those at the top. */
export function gather({ document, survey, selection, nameOfPrefab }: GatherNeeds): Thing[] {
  const tops: Thing[] = [];
  const things = new BySource<Thing>();
  const described = new BySource<Exported>();
  const selected = new BySource<true>();
  for (const record of selection ?? []) selected.set(recordOf(record), true);

  const above = (source: PlacedBy) =>
    source.part === undefined ? (described.get(source)?.owner ?? survey?.parentOf(source)) : recordOf(source);

  function isWanted(source: PlacedBy): boolean {
    if (!selection) return true;
    // A feature may give owners that form a loop.
    const seen = new BySource<true>();
    for (let step: PlacedBy | undefined = source; step && !seen.get(step); step = above(step)) {
      if (selected.get(step)) return true;
      seen.set(step, true);
    }
    return false;
  }

  /** A part's name is looked for in each of the record's keyed lists, as a curve has its rules. */
  function nameOf({ kind, id, part }: PlacedBy): string | undefined {
    const record = document.kinds.includes(kind) ? document.get(kind, id) : undefined;
    if (part === undefined) {
      const prefab = textOf(valueAt(record, ['prefab']));
      return textOf(valueAt(record, ['name'])) ?? (prefab && nameOfPrefab(prefab));
    }
    const lists = isObject(record) ? Object.values(record) : [];
    return lists.map((list) => textOf(valueAt(list, [part, 'name']))).find(Boolean);
  }

  function thingOf(source: PlacedBy, unnamed = source.part ?? source.id): Thing {
    const known = things.get(source);
    if (known) return known;
    const own = described.get(source);
    const pose = source.part === undefined ? survey?.matrixOf(source) : undefined;
    const matrix = own?.matrix ?? (own?.object ? matrixIn(own.object) : pose);
    const name = textOf(own?.name) ?? nameOf(source) ?? unnamed;
    const thing: Thing = { source, name, matrix, instances: [], own, children: [] };
    things.set(source, thing);
    const parent = above(source);
    const holder = parent && isWanted(parent) ? thingOf(parent) : undefined;
    (holder && !holds(thing, holder) ? holder.children : tops).push(thing);
    return thing;
  }

  const contents = [...(survey?.contents() ?? [])];
  const listed = [...(exportListersLink.find(document) ?? [])].flatMap((list) => [...list(isWanted)]);
  for (const each of listed) {
    if (!each?.source?.kind?.name)
      throw new TypeError('Each thing that `joinExport` lists needs a `source`: { kind, id }.');
    if (described.get(each.source)) {
      throw new Error(
        `\`joinExport\` lists "${each.source.id}" of ${each.source.kind.name} twice. Give each a \`part\` of its own.`,
      );
    }
    described.set(each.source, each);
  }

  for (const id of document.kinds.includes(groupKind) ? document.ids(groupKind) : []) {
    if (isWanted({ kind: groupKind, id })) thingOf({ kind: groupKind, id });
  }
  for (const { source, instances } of contents) {
    const [first] = instances;
    if (!first || described.get(source) || !isWanted(source)) continue;
    const thing = thingOf(source, source.part === undefined ? source.id : nameOfPrefab(first.prefab));
    thing.instances = thing.instances.length > 0 ? [...thing.instances, ...instances] : instances;
  }
  for (const { source } of listed) if (isWanted(source)) thingOf(source);
  return tops;
}

const holds = (thing: Thing, other: Thing): boolean =>
  thing === other || thing.children.some((child) => holds(child, other));

import { type Document, newId, type Transaction } from 'midplay';
import { isEqual, isObject, type Json, type JsonObject, readJson, valueAt, writeJson } from 'midplay/json';
import { relinked, uniqueName } from 'midplay/schema';
import { expand } from '../../graph/expansion';
import { graphsIn } from '../../graph/planning';
import { noiseKind } from '../../kind';
import { graphsOf } from '../find-graph';

/** A graph as it is stored, and by id those inside it. */
export interface GraphFile {
  readonly graph: JsonObject;
  readonly inner: ReadonlyMap<string, JsonObject>;
}

/** A graph's record, with the graphs inside it under `graphs`. `compileNoise` takes it as it is. */
export function writeGraphFile(document: Document, id: string): string {
  const find = graphsOf(document);
  const graph = find(id);
  const inner = [...(graph ? expand(graph, find).inner : [])].flatMap(([each, found]): [string, Json][] =>
    found ? [[each, document.stored(noiseKind, each) ?? {}]] : [],
  );
  return writeJson({
    ...Object(document.stored(noiseKind, id)),
    ...(inner.length > 0 && { graphs: Object.fromEntries(inner) }),
  });
}

/** Throws an error that gives the cause. */
export function readGraphFile(text: string): GraphFile {
  const json = readJson(text, 5);
  if (!isObject(json) || !isObject(json.nodes)) throw new Error('it has no "nodes"');
  const { graphs, ...graph } = json;
  const used = [...expand(noiseKind.parse(graph), graphsIn(json)).inner.keys()];
  const inner = used.flatMap((id) => {
    const stored = valueAt(graphs, [id]);
    return isObject(stored) ? [[id, stored] as const] : [];
  });
  return { graph, inner: new Map(inner) };
}

/** Adds a file's graph. Its inner graphs are added too, under new ids, unless the game has them all as they are. */
export function addGraphFile(document: Document, tx: Transaction, id: string, { graph, inner }: GraphFile): void {
  const areHere = [...inner].every(([each, stored]) => isEqual(document.stored(noiseKind, each), stored));
  const ids = new Map(areHere ? [] : [...inner.keys()].map((each) => [each, newId()]));
  const linked = (stored: Json) => relinked(noiseKind, stored, (to) => ids.get(to.id) ?? to.id);
  const names = new Set(document.ids(noiseKind).map((each) => document.get(noiseKind, each)?.name));
  tx.set(noiseKind, id, [], linked(graph));
  for (const [each, fresh] of ids) {
    const stored = inner.get(each) ?? {};
    const name = uniqueName(noiseKind.parse(stored).name, names);
    names.add(name);
    tx.set(noiseKind, fresh, [], linked({ ...stored, name }));
  }
}

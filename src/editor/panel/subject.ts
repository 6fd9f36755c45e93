import { safeParse } from 'valibot';
import { isList, type Path, valueAt } from '../../document/json';
import type { Frozen, Kind } from '../../document/kind';
import type { Document, Transaction } from '../../document/types';
import type { Binding, Place } from './types';

/** What a panel's field names refer to. */
export interface Subject<Value> {
  get(): Value | undefined;
  /** What each has at a path, when there may be several. */
  all?(path: Path): unknown[];
  set(path: Path, value: unknown, tx: Transaction, axis?: number): void;
  adjust?(path: Path, change: (own: unknown) => unknown, tx: Transaction): void;
  places?(path: Path): Place[];
}

export function recordsSubject<Value>(
  document: Document,
  kind: Kind<Value>,
  ids: () => readonly string[],
): Subject<Frozen<Value>> {
  const get = () => document.get(kind, ids()[0] ?? '');
  return {
    get,
    places: (path) => ids().map((id) => ({ kind, id, path })),
    all: (path) => ids().map((id) => valueAt(document.get(kind, id), path)),
    adjust(path, change, tx) {
      for (const id of ids()) {
        const own = valueAt(document.get(kind, id), path);
        if (own !== undefined) tx.set(kind, id, path, change(own));
      }
    },
    set(path, value, tx, axis) {
      const shown = valueAt(get(), path);
      for (const id of ids()) {
        if (String(value).trim() === '' && needsName(document, { kind, id, path })) throw new Error('It needs a name.');
        tx.set(kind, id, path, mergeAxes(value, shown, valueAt(document.get(kind, id), path), axis));
      }
    },
  };
}

/** Whether a place is a name with a default. A thing whose name is empty by default goes by something else. */
function needsName(document: Document, { kind, id, path }: Place): boolean {
  if (path.at(-1) !== 'name' || !kind.schema) return false;
  const unnamed = structuredClone(document.stored(kind, id));
  Reflect.deleteProperty(Object(valueAt(unnamed, path.slice(0, -1))), 'name');
  return Boolean(valueAt(safeParse(kind.schema, unnamed).output, path));
}

/** Takes only the axes that were changed, so that raising several things doesn't also stack them on one spot. */
export function mergeAxes(value: unknown, shown: unknown, own: unknown, typedAxis?: number): unknown {
  if (!isList(value) || !isList(shown) || !isList(own)) return value;
  return value.map((part, axis) => (part === shown[axis] && axis !== typedAxis ? own[axis] : part));
}

export const stateSubject = <State extends object>(state: State): Subject<State> => ({
  get: () => state,
  set: (path, value) => Reflect.set(Object(valueAt(state, path.slice(0, -1))), path.at(-1) ?? '', value),
});

export function subjectAt<Value, Key extends keyof Value & string>(
  { get, all, set, adjust, places }: Subject<Value>,
  key: Key,
): Subject<NonNullable<Value[Key]>> {
  return {
    get: () => get()?.[key] ?? undefined,
    all: all && ((path) => all([key, ...path])),
    set: (path, value, tx, axis) => set([key, ...path], value, tx, axis),
    adjust: adjust && ((path, change, tx) => adjust([key, ...path], change, tx)),
    places: places && ((path) => places([key, ...path])),
  };
}

export function bindField<Value>({ get, all, set, adjust, places }: Subject<Value>, key: string): Binding<unknown> {
  return {
    get: () => valueAt(get(), [key]),
    all: all && (() => all([key])),
    set: (value, tx, axis) => set([key], value, tx, axis),
    adjust: adjust && ((change, tx) => adjust([key], change, tx)),
    places: places && (() => places([key])),
  };
}

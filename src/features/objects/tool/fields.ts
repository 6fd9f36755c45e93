import type { Transaction } from 'midplay';
import {
  asWords,
  type Binding,
  mergeAxes,
  type Panel,
  type Range,
  round,
  type ToolContext,
} from 'midplay/editor/shell';
import { isList, type Json, type Path, valueAt } from 'midplay/json';
import { joinColor, lastWritten, splitColor } from 'midplay/live';
import type { Object3D } from 'three';
import { isSetByGame } from '../game-changes';
import { objectKind } from '../kind';
import { propertyAt } from '../properties';
import type { Items } from './items';

export interface FieldOptions extends Range {
  readonly sort: 'vector' | 'toggle' | 'color' | 'number';
  readonly label?: string;
  readonly hint?: string;
}

/** An object, and where its record holds some fields: `['light']`, say. */
export interface Owner {
  readonly object: Object3D;
  readonly path: Path;
}

/** One object's field that a control edits. */
interface Target extends Owner {
  readonly id: string;
}

/** Asking more objects than this in every frame whether the game overrides them would cost more than it tells. */
const maxWatched = 50;

/** Lists controls that each edit one field of all these owners that have it. */
export function createFields(tool: ToolContext, items: Items) {
  const { document } = tool;
  const { announcer } = items.view;

  /** The record's value, which is as it was typed, unless the game has since set another. */
  function read({ object, id, path }: Target): Json | undefined {
    const live = tidy(propertyAt(object, path)?.read());
    const isStale = live === undefined || isSetByGame(object, path);
    return isStale ? live : (valueAt(document.stored(objectKind, id), path) ?? live);
  }

  function warningOf({ object, path }: Target): string | false {
    const property = propertyAt(object, path);
    if (!property || !isSetByGame(object, path)) return false;
    const isEdited = lastWritten(property.owner, property.key) !== undefined;
    const isMove = property.key === 'position' || property.key === 'rotation';
    if (isMove && announcer.move && announcer.takesMoves.get(object) !== false) return false;
    return isEdited
      ? 'The game overrides this as it runs, so the edit is at most where it starts.'
      : 'The game sets this as it runs, and overrides an edit.';
  }

  function addField(panel: Panel, owners: readonly Owner[], key: string, { sort, ...given }: FieldOptions) {
    const targets = owners.flatMap(({ object, path }) => {
      const id = items.idOf(object);
      return id === undefined ? [] : [{ object, id, path: [...path, key] }];
    });
    const having = () => targets.filter(({ object, path }) => propertyAt(object, path));
    const shown = () => {
      const first = targets.find(({ object, path }) => propertyAt(object, path));
      return first && read(first);
    };
    const write = (tx: Transaction, valueFor: (own: Json | undefined) => unknown) => {
      for (const target of having()) tx.set(objectKind, target.id, target.path, valueFor(read(target)));
    };
    const bind = <Value extends Json>(narrow: (value: Json) => Value): Binding<Value> => ({
      get() {
        const value = shown();
        return value === undefined ? undefined : narrow(value);
      },
      all: () => having().map((target) => narrow(read(target) ?? null)),
      places: () => targets.map(({ id, path }) => ({ kind: objectKind, id, path })),
      adjust: (change, tx) => write(tx, (own) => change(narrow(own ?? null))),
      set: (value, tx, axis) => write(tx, (own) => mergeAxes(value, shown(), own, axis)),
    });

    const warning = () => targets.slice(0, maxWatched).map(warningOf).find(Boolean);
    const options = { label: asWords(key), warning, ...given };
    if (sort === 'vector') panel.vector(bind(asNumbers), options);
    else if (sort === 'toggle') panel.toggle(bind(Boolean), options);
    else if (sort === 'number') panel.number(bind(Number), options);
    else {
      const set = (hex: string, tx: Transaction) => write(tx, (own) => joinColor(hex, splitColor(`${own}`).brightness));
      panel.color({ ...bind((value) => splitColor(`${value}`).hex), set }, options);
    }
  }

  return (panel: Panel, owners: readonly Owner[], fields: Readonly<Record<string, FieldOptions>>) => {
    for (const [key, options] of Object.entries(fields)) addField(panel, owners, key, options);
  };
}

/** A pose that has been through a physics engine has noise in its last digits. */
const tidy = (value?: Json) => (isList(value) ? value.map((part) => round(Number(part), 5)) : value);

const asNumbers = (value: Json) => [value].flat().map(Number);

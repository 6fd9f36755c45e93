import type { Transaction } from 'midplay';
import { type Binding, mergeAxes } from 'midplay/editor/shell';
import { type Json, type Path, valueAt } from 'midplay/json';
import type { Container } from 'pixi.js';
import { isText } from '../../pixi/sorts';
import type { Items } from './items';

const hexOf = (color = 0) => `#${color.toString(16).padStart(6, '0')}`;

const neutral = {
  offset: [0, 0],
  angle: 0,
  scale: [1, 1],
  tint: '#ffffff',
  alpha: 1,
  visible: true,
  order: 0,
  texture: '',
};

/** What each field is where no record sets it: what changes nothing, or else the game's own. */
export function uneditedOf(object: Container): Json {
  if (!isText(object)) return neutral;
  const { text, style } = object;
  return {
    ...neutral,
    text,
    style: {
      font: '',
      size: 1,
      color: hexOf(style._fill?.color),
      bold: /^bold/.test(style.fontWeight) || Number(style.fontWeight) >= 600,
      italic: style.fontStyle !== 'normal',
      align: style.align,
      letterSpacing: style.letterSpacing,
      wrap: style.wordWrap ? style.wordWrapWidth : 0,
      outlineColor: hexOf(style._stroke?.color),
      outlineWidth: style._stroke?.width ?? 0,
    },
  };
}

/** Edits one field of several objects' records. A value that changes nothing isn't stored. */
export function bindField<Value extends Json>(
  items: Items,
  objects: readonly Container[],
  path: Path,
  narrow: (value: unknown) => Value,
): Binding<Value> {
  const { kind } = items;
  const targets = objects.flatMap((object) => {
    const id = items.idOf(object);
    return id === undefined ? [] : [{ object, id }];
  });
  const unedited = (object: Container) => (object.destroyed ? undefined : valueAt(uneditedOf(object), path));
  const read = ({ object, id }: (typeof targets)[number]) =>
    narrow(valueAt(items.recordOf(id), path) ?? unedited(object));
  const get = () => targets[0] && read(targets[0]);
  function write(tx: Transaction, valueFor: (own: Value) => unknown): void {
    for (const target of targets) {
      const value = valueFor(read(target));
      const isNeutral = JSON.stringify(value) === JSON.stringify(unedited(target.object));
      tx.set(kind, target.id, path, isNeutral ? undefined : value);
    }
  }
  return {
    get,
    all: () => targets.map(read),
    places: () => targets.map(({ id }) => ({ kind, id, path })),
    adjust: (change, tx) => write(tx, change),
    set: (value, tx, axis) => write(tx, (own) => mergeAxes(value, get(), own, axis)),
  };
}

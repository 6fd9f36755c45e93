import { useLayoutEffect, useMemo, useState } from 'react';
import { isList } from '../../document/json';
import { liveFields } from '../../features/values/live-field';
import type { TunedFields } from '../../live/field-options';
import { useMidplay } from './context';
import { useLatest } from './latest';
import { follow } from './state';

/**
 * `midplay.tune`, while the component is mounted. A tuned value that changes renders the component again.
 *
 * A plain object, which may be written inline, comes back as a copy with the tuned values. Any other, such as a light,
 * comes back itself, and may be null until its ref is set.
 */
export function useTune<Target extends object | null | undefined>(
  id: string,
  object: Target,
  fields: NoInfer<TunedFields<NonNullable<Target>>>,
): Target;
export function useTune(id: string, object: object | null | undefined, fields: object): unknown {
  const midplay = useMidplay();
  const latest = useLatest({ object, fields });
  const target = useTarget(id, object, fields);
  // `fields` is a new object in every render, so its text stands in for it.
  const spelledFields = JSON.stringify(fields);
  const [values, setValues] = useState('');

  useLayoutEffect(() => {
    if (!target) return undefined;
    const release = midplay.tune(id, target, latest.current.fields);
    const notice = () => setValues(spellValues(id, target, latest.current.fields));
    const stop = follow(midplay, notice);
    notice();
    return () => {
      stop();
      release();
    };
  }, [midplay, id, target, spelledFields, latest]);

  // An inline method closes over its render's state, so a button must call the latest.
  useLayoutEffect(() => {
    if (!target || !object || target === object) return;
    for (const [key, value] of Object.entries(object)) if (typeof value === 'function') Reflect.set(target, key, value);
  });

  // `target` changes in place, and `values` says when.
  const tuned = useMemo(() => (isPlain(target) ? copyTuned(target, fields) : undefined), [target, values]);
  return useMemo(() => (tuned && object ? withTuned(object, tuned, fields) : object), [object, tuned]);
}

/** The object to tune. A plain one that a render makes afresh, with the same values, stands for the one before it. */
function useTarget(id: string, object: object | null | undefined, fields: object): object | null | undefined {
  const adopt = () => ({
    given: object,
    own: isPlain(object) ? spellValues(id, object, fields) : undefined,
    target: isPlain(object) && Object.isFrozen(object) ? copyTuned(object, fields) : object,
  });
  const [kept, setKept] = useState(adopt);
  if (!isPlain(object)) return object;
  if (object === kept.given || spellValues(id, object, fields) === kept.own) return kept.target;
  const next = adopt();
  setKept(next);
  return next.target;
}

const isPlain = (value: unknown): value is object => value instanceof Object && value.constructor === Object;

function spellValues(id: string, object: object, fields: object): string {
  const tuned = liveFields(id, object, fields).filter(({ type, options }) => type !== 'button' && !options.graph);
  return JSON.stringify(tuned.map((field) => [field.path, field.read()]));
}

/** Colours and vectors are edited in place, and React takes the same object for the same value. */
function copyTuned(object: object, fields: unknown): object {
  const copies = Object.entries(fields instanceof Object ? fields : {}).flatMap(([key, inner]) => {
    const value: unknown = Reflect.get(object, key);
    if (isList(value)) return [[key, [...value]]];
    if (isPlain(value)) return [[key, copyTuned(value, inner)]];
    return isMathValue(value) ? [[key, value.clone()]] : [];
  });
  return { ...object, ...Object.fromEntries(copies) };
}

/** This render's object, with the tuned values in place of its own. */
function withTuned(object: object, tuned: object, fields: object): object {
  const replaced = Object.entries(fields).flatMap(([key, inner]) => {
    const own: unknown = Reflect.get(object, key);
    const value: unknown = Reflect.get(tuned, key);
    if (typeof own === 'function' || inner?.graph === true) return [];
    const isNested = isPlain(own) && isPlain(value) && Object.values(inner ?? {}).some(isPlain);
    return [[key, isNested ? withTuned(own, value, inner) : value]];
  });
  return { ...object, ...Object.fromEntries(replaced) };
}

const isMathValue = (value: unknown): value is { clone(): unknown } =>
  value instanceof Object && 'clone' in value && ('x' in value || 'isColor' in value);

import { useInsertionEffect, useRef } from 'react';

/** A ref to the value of the last committed render, for effects that shouldn't run again when it changes. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

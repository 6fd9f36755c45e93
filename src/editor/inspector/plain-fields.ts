import { isList, isObject } from '../../document/json';
import type { Panel } from '../panel/types';

type Sort = 'number' | 'toggle' | 'color' | 'text' | 'vector';

function sortOf(value: unknown): Sort | undefined {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'toggle';
  if (typeof value === 'string') return /^#[\da-f]{6}$/i.test(value) ? 'color' : 'text';
  const isVector = isList(value) && [2, 3].includes(value.length) && value.every(Number.isFinite);
  return isVector ? 'vector' : undefined;
}

/** For a kind that no tool describes: a control for each simple field. Its schema refuses what doesn't fit. */
export function listPlainFields(panel: Panel<Readonly<Record<string, never>>>): void {
  panel.dynamic(
    (record) => Object.entries(isObject(record) ? record : {}).map(([key, value]) => ({ key, sort: sortOf(value) })),
    (fields, found) => {
      for (const { key, sort } of found) if (sort) fields[sort](key);
    },
  );
}

import { isList, isObject, type Json } from '../document/json';
import { MidplayError } from '../document/problem';

/** What any mod may hold. */
const freeObjects = 20_000;
/** More than the editor can write in the 5 MB of a mod. */
const maxObjects = 100_000;
/** What a person makes has ids and positions of its own, and so stays well under this. */
const objectsPerDistinctValue = 4;

/**
 * Refuses a heap of small records. Each object costs time and memory once its defaults are filled in, and repetition
 * packs so well that a short link could hold a million. Distinct values stand in for the packed size, which would have
 * to be awaited and differs by browser.
 */
export function assertNoHeap(mod: Json): void {
  let objects = 0;
  const distinct = new Set<Json>();

  function count(value: Json): void {
    if (isList(value)) {
      for (const item of value) count(item);
    } else if (isObject(value)) {
      objects++;
      for (const [key, field] of Object.entries(value)) {
        count(key);
        count(field);
      }
    } else if (distinct.size < maxObjects) {
      distinct.add(value);
    }
  }

  count(mod);
  if (objects > maxObjects) throw heapError(objects, `a mod may hold ${maxObjects.toLocaleString('en')}`);
  if (objects > Math.max(freeObjects, distinct.size * objectsPerDistinctValue)) {
    throw heapError(objects, `a mod that mostly repeats itself may hold ${freeObjects.toLocaleString('en')}`);
  }
}

function heapError(objects: number, limit: string): MidplayError {
  const message = `it holds ${objects.toLocaleString('en')} records and parts of records, and ${limit}; split it up`;
  return new MidplayError({ code: 'size', message });
}

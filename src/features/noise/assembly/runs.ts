// Points come in rows, so at all but the finest octaves several in turn lie in one cell. Such a run shares its corners.
import { CHUNK, VALUES } from './step';

/** Each point's cell, as the key that its corners are hashed from, with room for one before the first. */
export const KEYS = memory.data(64 + VALUES, 64) + 64;
/** Each run's offset among the values, and then the end of the last. */
export const STARTS = memory.data(VALUES + 4, 16);
/** A bit for each point that starts a run. */
const CHANGES = memory.data(CHUNK / 8, 8);

/** Whether each of eight points has the key of the one before. */
@inline function repeats(at: usize): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.eq(v128.load(at, KEYS), v128.load(at, KEYS - 4)),
    i32x4.eq(v128.load(at, KEYS + 16), v128.load(at, KEYS + 12)),
  );
}

/** Finds where runs start, and returns how many there are. */
export function countRuns(size: usize): usize {
  store<u32>(KEYS - 4, ~load<u32>(KEYS));
  // Points are looked at in sixteens and listed in sixty-fours, and what is left of a longer chunk must start no run.
  for (let at = size, last = v128.load32_splat(KEYS - 4 + size); at & 63; at += 16) v128.store(at, last, KEYS);
  store<u64>(((size - 1) >> 8) * 8, 0, CHANGES);
  let count: usize = 0;
  let at: usize = 0;
  do {
    const changes = i8x16.bitmask(i8x16.narrow_i16x8_s(repeats(at), repeats(at + 32))) ^ 0xffff;
    store<u16>(at >> 5, changes, CHANGES);
    count += popcnt(changes);
  } while ((at += 64) < size);
  return count;
}

/** Fills `STARTS` with the runs that were just counted, and leaves in `KEYS` one key for each. */
export function listRuns(size: usize): void {
  let run: usize = 0;
  for (let first: usize = 0; first < size; first += 256) {
    for (let changes = load<u64>(first >> 5, CHANGES); changes; changes &= changes - 1, run += 4) {
      const start = first + <usize>ctz(changes) * 4;
      store<u32>(run, start, STARTS);
      store<u32>(run, load<u32>(start, KEYS), KEYS);
    }
  }
  store<u32>(run, size, STARTS);
}

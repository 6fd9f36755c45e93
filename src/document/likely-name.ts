import leven from 'leven';

const sorted = (name: string) => [...name].sort().join('');

/** How many slips of the hand lie between two names. Two letters that changed places are one slip, and case is none. */
function slipsBetween(typed: string, name: string): number {
  const [a, b] = [typed.toLowerCase(), name.toLowerCase()];
  const edits = leven(a, b, { maxDistance: 3 });
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

/** The name that `typed` was probably meant to be. Most short names are one slip from some other, so they get none. */
export function likelyName(typed: string, names: Iterable<string>): string | undefined {
  let best: { name: string; slips: number } | undefined;
  for (const name of names) {
    const length = Math.max(typed.length, name.length);
    const allowed = length < 4 ? 0 : length < 9 ? 1 : 2;
    const slips = Math.abs(typed.length - name.length) > allowed ? Infinity : slipsBetween(typed, name);
    if (slips <= allowed && slips < (best?.slips ?? Infinity)) best = { name, slips };
  }
  return best?.name;
}

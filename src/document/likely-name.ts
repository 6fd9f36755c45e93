import leven from 'leven';

const sorted = (name: string) => [...name].sort().join('');

/** How many typos lie between two names. Two letters that changed places are one typo, and case is none. */
function typosBetween(typed: string, name: string): number {
  const a = typed.toLowerCase();
  const b = name.toLowerCase();
  const edits = leven(a, b, { maxDistance: 3 });
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

/** The name that `typed` was probably meant to be. Most short names are one typo from some other, so they get none. */
export function likelyName(typed: string, names: Iterable<string>): string | undefined {
  let best: { name: string; typos: number } | undefined;
  for (const name of names) {
    const length = Math.max(typed.length, name.length);
    const allowed = length < 4 ? 0 : length < 9 ? 1 : 2;
    const typos = Math.abs(typed.length - name.length) > allowed ? Infinity : typosBetween(typed, name);
    if (typos <= allowed && typos < (best?.typos ?? Infinity)) best = { name, typos };
  }
  return best?.name;
}

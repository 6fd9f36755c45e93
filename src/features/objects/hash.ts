/** FNV-1a of the values, with numbers to a thousandth. */
export function hash(values: readonly unknown[]): string {
  const text = values
    .flat(2)
    .map((value) => (typeof value === 'number' ? Math.round(value * 1000) : value))
    .join();
  let bits = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return (bits >>> 0).toString(36);
}

export const distinct = (hashes: readonly string[]) => [...new Set(hashes)].sort();

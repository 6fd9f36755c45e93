/** A random id for a new record or part: ten letters and digits. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(10)), (bits) => (bits % 36).toString(36)).join('');
}

/** `name`, or the same with the next free number after it. */
export function uniqueName(name: string, taken: ReadonlySet<string | undefined>): string {
  const [, stem = name, last = 1] = /^(.*) (\d{1,9})$/s.exec(name) ?? [];
  let unique = name;
  for (let number = Number(last) + 1; taken.has(unique); number++) unique = `${stem} ${number}`;
  return unique;
}

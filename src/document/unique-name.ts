/** `name`, or the same with the first free number after it. */
export function uniqueName(name: string, taken: ReadonlySet<string | undefined>): string {
  const stem = name.replace(/ \d+$/, '');
  let unique = name;
  for (let number = 2; taken.has(unique); number++) unique = `${stem} ${number}`;
  return unique;
}

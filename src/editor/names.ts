/** `maxSpeed` as "Max speed". */
export function asWords(name: string): string {
  const words = name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
}

/** The name for a copy, with room for a number within the 200 letters that names may have. */
export const copyName = (name: string): string => `${name.replace(/ copy( \d+)?$/, '').slice(0, 185)} copy`;

/** The order of a list, with "Hills 2" before "Hills 10". */
export const compareNames = /* @__PURE__ */ new Intl.Collator(undefined, { numeric: true }).compare;

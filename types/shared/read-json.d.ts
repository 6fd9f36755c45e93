/** A file's text, or its parsed JSON. */
type Source = string | object;

export type { Source };

import { isList, isObject, valueAt } from './json';
import { likelyName } from './likely-name';
import { type CodedProblem, type FieldPath, problemAt, type RecordName, spellPath } from './problem';

/** A field that its schema doesn't have, though it has one of nearly that name. */
export interface Misspelling {
  readonly path: FieldPath;
  readonly likely: string;
}

/** A valibot schema, read by the names under which it keeps the schemas inside it. */
type Schema = Readonly<Record<string, unknown>>;

/** Finds misspelt fields at any depth. Any other unknown field may be a newer release's, and passes. */
export function misspeltFields(schema: unknown, record: unknown): Misspelling[] {
  const found: Misspelling[] = [];

  function search(schemas: readonly unknown[], value: object, path: FieldPath): void {
    const forms = schemas.flatMap((outer) => formsOf(outer, value));
    for (const [key, field] of isList(value) ? value.entries() : Object.entries(value)) {
      const inner = forms.map((form) => schemaOf(form, key)).filter(Boolean);
      if (inner.length > 0) {
        if (mayHoldFields(field)) search(inner, field, [...path, key]);
      } else if (typeof key === 'string' && !forms.some(({ type }) => type === 'loose_object')) {
        const names = forms.flatMap(({ entries }) => Object.keys(entries ?? {}));
        const likely = likelyName(key, names);
        if (likely) found.push({ path: [...path, key], likely });
      }
    }
  }

  if (schema && mayHoldFields(record)) search([schema], record, []);
  return found;
}

const mayHoldFields = (value: unknown): value is object =>
  isList(value) ? value.some(mayHoldFields) : isObject(value);

/** Whether an option of a variant may take a value with this tag. It is far quicker than finding that it doesn't. */
export const mayHave = (option: unknown, key: string, tag: unknown): boolean =>
  [tag, undefined].includes(valueAt(option, ['entries', key, 'literal']));

/** The schemas that describe `value` itself, out of their pipes, wrappers and unions. */
function formsOf(schema: unknown, value: unknown): Schema[] {
  if (!isObject(schema)) return [];
  const { pipe, wrapped, options, getter, key } = schema;
  if (isList(pipe)) return pipe.flatMap((step) => formsOf(step, value));
  if (wrapped) return formsOf(wrapped, value);
  if (typeof getter === 'function') return formsOf(getter(value), value);
  if (!isList(options)) return [schema];
  const forms = options.flatMap((option) => formsOf(option, value));
  if (typeof key !== 'string') return forms;
  // Of a variant's options, only the one that the value names, if it names any.
  const tag = valueAt(value, [key]);
  const named = forms.filter((form) => mayHave(form, key, tag));
  return named.length > 0 ? named : forms;
}

function schemaOf({ item, items, entries, value, rest }: Schema, key: string | number): unknown {
  if (typeof key === 'string') return valueAt(entries, [key]) ?? value ?? rest;
  return item ?? (isList(items) ? items[key] : undefined) ?? rest;
}

/** Without a record, the path is from the top of the file. */
export const explainMisspelling = ({ path, likely }: Misspelling, record: RecordName = {}): CodedProblem =>
  problemAt('misspelt', record, path, ` is unknown, so it is kept and has no effect. Did you mean "${likely}"?`);

/** What to add to the reason why a record was refused, since a misspelt field often shows as a missing one. */
export function hintAtMisspellings(schema: unknown, record: unknown): string {
  const [first] = misspeltFields(schema, record);
  return first ? ` Is "${spellPath(first.path)}" meant to be "${first.likely}"?` : '';
}

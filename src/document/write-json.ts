import { isList, isObject, type Json, type JsonObject } from './json';

const lineWidth = 100;

/**
 * Writes a file so that one edit is a small diff: one field to a line, keys sorted, and short lists on one line.
 * The top level keeps the order given, so that a file starts by saying what it is.
 */
export function writeJson(file: JsonObject): string {
  return `${writeFields(Object.entries(file), '')}\n`;
}

function write(value: Json, indent: string): string {
  if (isObject(value)) return writeFields(sortedFields(value), indent);
  if (!isList(value)) return writeLine(value);
  const line = writeLine(value);
  if (line.length <= lineWidth && (value.length === 1 || !value.some(isObject))) return line;
  const items = value.map((item) => {
    const itemLine = writeLine(item);
    return itemLine.length <= lineWidth ? itemLine : write(item, `${indent}  `);
  });
  return `[${block(items, indent)}]`;
}

function writeFields(fields: [string, Json][], indent: string): string {
  return `{${block(
    fields.map(([key, field]) => writeField(key, field, `${indent}  `)),
    indent,
  )}}`;
}

/** A field that starts on a line with this indent. */
export const writeField = (key: string, value: Json, indent: string): string =>
  `${JSON.stringify(key)}: ${write(value, indent)}`;

export function writeLine(value: Json): string {
  if (isObject(value)) {
    const fields = sortedFields(value).map(([key, field]) => ` ${JSON.stringify(key)}: ${writeLine(field)}`);
    return `{${fields.join(',')}${fields.length > 0 ? ' ' : ''}}`;
  }
  if (isList(value)) return `[${value.map(writeLine).join(', ')}]`;
  // A number too large to hold reads as infinity, which JSON.stringify would turn into null.
  return value === Infinity || value === -Infinity ? `${Math.sign(value)}e999` : JSON.stringify(value);
}

const sortedFields = (object: JsonObject) =>
  Object.keys(object)
    .sort()
    .map((key): [string, Json] => [key, object[key] ?? null]);

const block = (lines: string[], indent: string) =>
  lines.length > 0 ? `\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}` : '';

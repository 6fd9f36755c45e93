import { isEqual, isObject, type JsonObject, valueAt } from '../../document/json';
import { writeField } from '../../document/write-json';

/**
 * Writes two forms of a file as one, with git's markers round only the fields that differ. Whichever side a person
 * keeps of each, the result is sound JSON.
 */
export function writeWithMarkers(ours: JsonObject, theirs: JsonObject): string {
  return `${writeBoth(ours, theirs, Object.keys({ ...ours, ...theirs }), '')}\n`;
}

function writeBoth(ours: JsonObject, theirs: JsonObject, keys: readonly string[], outer: string): string {
  const indent = `${outer}  `;

  function lineOf(side: JsonObject, key: string, isLast: boolean): string[] {
    const value = valueAt(side, [key]);
    return value === undefined ? [] : [`${indent}${writeField(key, value, indent)}${isLast ? '' : ','}`];
  }

  function linesOf(key: string, isLast: boolean): string[] {
    const ourField = valueAt(ours, [key]);
    const theirField = valueAt(theirs, [key]);
    if (isEqual(ourField, theirField)) return lineOf(ours, key, isLast);
    if (!isObject(ourField) || !isObject(theirField)) return mark((side) => lineOf(side, key, isLast));
    const inner = writeBoth(ourField, theirField, Object.keys({ ...ourField, ...theirField }).sort(), indent);
    return [`${indent}${JSON.stringify(key)}: ${inner}${isLast ? '' : ','}`];
  }

  function mark(write: (side: JsonObject) => string[]): string[] {
    return ['<<<<<<< ours', ...write(ours), '=======', ...write(theirs), '>>>>>>> theirs'];
  }

  // The last field has no comma, so it must be one that stays. Without any, the fields are chosen all together.
  const last = keys.findLast((key) => Object.hasOwn(ours, key) && Object.hasOwn(theirs, key));
  const lines =
    last === undefined
      ? mark((side) => Object.keys(side).flatMap((key, index, all) => lineOf(side, key, index === all.length - 1)))
      : [...keys.filter((key) => key !== last), last].flatMap((key) => linesOf(key, key === last));
  return `{\n${lines.join('\n')}\n${outer}}`;
}

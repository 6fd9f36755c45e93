import { isObject, toJson } from '../../document/json';
import { freeze, type Kind } from '../../document/kind';
import { errorAt } from '../../document/problem';

/** A tune id's edited fields, nested as they are in the game's object. */
export type TunedValues = Readonly<Record<string, unknown>>;

/**
 * The edited fields of each `tune` id. Only the game knows their types, so the view checks those. Having no schema,
 * it keeps valibot's out of the root entry.
 */
export const valueKind: Kind<TunedValues, TunedValues> = {
  name: 'values',
  version: 1,
  gameWide: true,
  sparse: true,
  parse(json, id = '') {
    const fields = toJson(json, { kind: 'values', id });
    if (!isObject(fields)) throw errorAt('invalid', { kind: 'values', id }, [], ' must be an object of fields.');
    return freeze<TunedValues>(fields, fields, { kind: 'values', id });
  },
};

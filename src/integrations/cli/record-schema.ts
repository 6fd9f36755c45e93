import { type ConversionConfig, type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { isObject } from '../../document/json';
import { referenceMarks } from '../../document/references';

export const refTo = (...keys: string[]): JsonSchema => ({
  $ref: `#/${keys.map((key) => encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'))).join('/')}`,
});

const isSchema = (value: unknown): value is v.GenericSchema => isObject(value) && value.kind === 'schema';

/** Marks what a pipe took in. The steps after a transformation describe something that no file holds. */
const input = Symbol('input');

function keepInput(json: JsonSchema): JsonSchema | undefined {
  const taken: JsonSchema | undefined = Reflect.get(json, input);
  return taken && Object.assign({ [input]: taken }, taken);
}

/**
 * Turns a kind's valibot schema into JSON Schema. A check that is code can't be said there and is left out, so the
 * result never refuses a valid record. Parts that may hold themselves are added to `definitions`.
 */
export function recordSchema(schema: v.GenericSchema, definitions: Record<string, JsonSchema>): JsonSchema {
  const parts = new Map<unknown, JsonSchema>();

  function convert(part: v.GenericSchema): JsonSchema {
    const { $schema: _dialect, $defs: _unused, ...json } = toJsonSchema(part, config);
    return json;
  }

  function define(identity: unknown, part: v.GenericSchema): JsonSchema {
    const known = parts.get(identity);
    if (known) return known;
    const name = `part ${Object.keys(definitions).length}`;
    const reference = refTo('definitions', name);
    parts.set(identity, reference);
    definitions[name] = {};
    definitions[name] = convert(part);
    return reference;
  }

  function refine(part: v.GenericSchema, json: JsonSchema): JsonSchema | undefined {
    const getter: unknown = Reflect.get(part, 'getter');
    if (typeof getter === 'function') {
      const { $ref: _library, ...rest } = json;
      // `keyed` keeps the schema of its parts in `value`.
      const each: unknown = Reflect.get(part, 'value');
      if (isSchema(each)) return { ...rest, type: 'object', additionalProperties: define(getter, each) };
      return { ...rest, allOf: [define(getter, getter(undefined))] };
    }
    // The game keeps an unknown field, but to whoever is typing it is a mistake.
    if (part.type === 'object') return { ...json, additionalProperties: false };
    if (part.type === 'intersect') return { ...json, allOf: json.allOf?.map(withAnyFields) };
    // A variant's options may overlap, and editors complete `anyOf` as well as they do `oneOf`.
    if (part.type === 'variant') return { ...json, oneOf: undefined, anyOf: json.oneOf };
    const target = referenceMarks.get(part)?.map(({ kind }) => `"${kind}"`);
    if (target) return { ...json, type: 'string', description: `The id of a record in ${target.join(' or ')}.` };
    const described: unknown = Reflect.get(part, 'jsonSchema');
    return isObject(described) ? { ...json, ...described } : undefined;
  }

  const config: ConversionConfig = {
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema, jsonSchema }) => keepInput(jsonSchema) ?? refine(valibotSchema, jsonSchema),
    overrideAction: ({ valibotAction, jsonSchema }) => keepInput(jsonSchema) ?? refineStep(valibotAction, jsonSchema),
  };
  return convert(schema);
}

const withAnyFields = (part: JsonSchema | boolean) =>
  typeof part === 'object' ? { ...part, additionalProperties: true } : part;

function refineStep(step: { readonly kind: string }, json: JsonSchema): JsonSchema | undefined {
  if (step.kind === 'transformation') return Object.assign({ [input]: json }, json);
  // A pattern has no flags, and without its `i` it would refuse too much.
  const requirement: unknown = Reflect.get(step, 'requirement');
  return requirement instanceof RegExp && /[ims]/.test(requirement.flags) ? { ...json, pattern: undefined } : undefined;
}

import type { JsonSchema } from '@valibot/to-json-schema';
import type { Kinds } from './kinds';
import { recordSchema, refTo } from './record-schema';

type Schemas = Record<string, JsonSchema>;

const text = (description: string): JsonSchema => ({ type: 'string', description });
const version: JsonSchema = { type: 'integer', minimum: 1 };
const eachField = (schema: JsonSchema): JsonSchema => ({ type: 'object', additionalProperties: schema });

/** A game may have kinds that aren't known here, and those are held only to `other`. */
function byKind(kinds: Kinds, schemaOf: (name: string) => JsonSchema, other: JsonSchema): JsonSchema {
  return {
    ...eachField(other),
    properties: Object.fromEntries([...kinds.keys()].map((name) => [name, schemaOf(name)])),
  };
}

function definitionsOf(kinds: Kinds): Schemas {
  const definitions: Schemas = {};
  for (const { name, schema } of kinds.values()) {
    definitions[name] = schema ? recordSchema(schema, definitions) : { type: 'object' };
  }
  return definitions;
}

function commonFields(format: string, kinds: Kinds): Schemas {
  return {
    $schema: { type: 'string' },
    format: { const: format },
    version: { const: 1 },
    game: text('The `game` that was passed to createMidplay.'),
    kinds: {
      description: 'The version of each kind. It is 1 if it is left out.',
      ...byKind(kinds, (name) => ({ ...version, maximum: kinds.get(name)?.version }), version),
    },
  };
}

const dialect = 'http://json-schema.org/draft-07/schema#';

export function levelSchema(kinds: Kinds): JsonSchema {
  return {
    $schema: dialect,
    title: 'A Midplay level',
    type: 'object',
    required: ['format', 'game'],
    properties: {
      ...commonFields('midplay', kinds),
      id: text('What drafts and mods call this file. It is "main" if it is left out.'),
      records: {
        description: 'By kind, and then by id.',
        ...byKind(kinds, (name) => eachField(refTo('definitions', name)), { type: 'object' }),
      },
    },
    definitions: definitionsOf(kinds),
  };
}

const anyEntry: JsonSchema = {
  type: 'object',
  required: ['path'],
  properties: {
    path: {
      description: 'The keys that lead to a field. [] is the whole record.',
      type: 'array',
      items: { type: 'string' },
    },
    value: {},
    remove: { const: true },
    version,
  },
  additionalProperties: false,
  oneOf: [{ required: ['value'] }, { required: ['remove'] }],
};

/** An entry's value is checked when it is a whole record or one of its own fields. */
function entrySchema(name: string, record: JsonSchema = {}): JsonSchema {
  const fields = Object.keys(record.properties ?? {});
  const valueAt = (path: string[], value: JsonSchema): JsonSchema => ({
    if: { properties: { path: { const: path }, version: false } },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
    then: { properties: { value } },
  });
  const isClosed = record.additionalProperties === false && fields.length > 0;
  return {
    allOf: [
      refTo('definitions', 'any entry'),
      valueAt([], refTo('definitions', name)),
      ...fields.map((field) => valueAt([field], refTo('definitions', name, 'properties', field))),
    ],
    ...(isClosed && { properties: { path: { items: [{ enum: fields }] } } }),
  };
}

export function modSchema(kinds: Kinds): JsonSchema {
  const definitions = definitionsOf(kinds);
  const changesOf = (entry: JsonSchema) => eachField({ type: 'array', items: entry });
  const changesToFile = byKind(
    kinds,
    (name) => changesOf(entrySchema(name, definitions[name])),
    changesOf(refTo('definitions', 'any entry')),
  );
  return {
    $schema: dialect,
    title: 'A Midplay mod',
    type: 'object',
    required: ['format', 'game', 'id'],
    properties: {
      ...commonFields('midplay-mod', kinds),
      id: text('Permanent. Installing a mod replaces the one with its id.'),
      name: text('What players call it.'),
      author: text('Who made it.'),
      modVersion: text('The author’s own version, such as "1.2".'),
      description: text('Shown before it is installed.'),
      requires: { description: 'The ids of mods that must be on.', type: 'array', items: { type: 'string' } },
      changes: { description: 'By the id of a level, then by kind, and then by record.', ...eachField(changesToFile) },
    },
    definitions: { ...definitions, 'any entry': anyEntry },
  };
}

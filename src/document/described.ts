import type { JsonObject } from './json';

/** Says in JSON Schema what a `custom` check says in code, for the schemas that text editors read. */
export const described = <Schema extends object>(schema: Schema, jsonSchema: JsonObject): Schema =>
  Object.assign(schema, { jsonSchema });

import { isObject, type Json, type JsonObject } from 'midplay/json';

/** A record without the fields that are at their defaults, so that a file holds only what matters. */
export function withoutDefaults(record: Json | undefined, defaults: Json | undefined): JsonObject {
  const kept = Object.entries(isObject(record) ? record : {}).flatMap(([key, field]): [string, Json][] => {
    const usual = isObject(defaults) ? defaults[key] : undefined;
    if (JSON.stringify(field) === JSON.stringify(usual)) return [];
    return [[key, isObject(field) ? withoutDefaults(field, usual) : field]];
  });
  return Object.fromEntries(kept);
}

import { custom } from 'valibot';
import { isObject, type JsonObject } from '../../document/json';
import { defineKind } from '../../document/kind';

/** The edited fields of each `tune` id. Only the game knows their types, so the view checks those. */
export const valueKind = defineKind({
  name: 'values',
  schema: custom<JsonObject>(isObject, 'expected an object of fields'),
  gameWide: true,
  sparse: true,
});

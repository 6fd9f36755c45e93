import { isList, type Json, toJson } from 'midplay/json';
import { type FieldRule, ruleFor } from 'midplay/live';
import { worldSize } from 'midplay/schema';
import type { FieldDeclaration, SingleField } from './declarations';

const mostItems = 256;

/** The name of the kind that each sort of reference is to. */
const referredKinds = {
  entity: 'entities',
  curve: 'curves',
  room: 'rooms',
  gradient: 'gradients',
  prefab: 'prefabs',
  asset: 'assets',
};

/** What a reference field may name. */
export interface Referent {
  /** "curve". */
  readonly noun: string;
  readonly kind: string;
  /** For an entity: the types that it may be of, if not any. */
  readonly types?: readonly string[];
  /** For an asset. */
  readonly assetType?: string;
}

/** A declared field, in one form for every sort. For a list, all but `most` and `fallback` are about its items. */
export interface Field {
  readonly name: string;
  readonly label?: string;
  readonly hint?: string;
  readonly rule: FieldRule;
  /** How it shows in the world, if it does. */
  readonly drawn?: 'point' | 'radius';
  readonly referent?: Referent;
  /** Whether the game takes a colour as a number. */
  readonly isHexNumber: boolean;
  /** Only a list has it. */
  readonly most?: number;
  /** Its default, as a record would hold it. */
  readonly fallback: Json;
}

function referentOf(declared: SingleField): Referent | undefined {
  const [noun, kind] = Object.entries(referredKinds).find(([sort]) => Reflect.get(declared, sort)) ?? [];
  if (!noun || !kind) return undefined;
  if ('asset' in declared) return { noun, kind, assetType: declared.asset };
  return 'entity' in declared && declared.entity !== true
    ? { noun, kind, types: [declared.entity].flat() }
    : { noun, kind };
}

function singleField(name: string, declared: SingleField, place: string): Field {
  const { label, hint } = declared;
  const referent = referentOf(declared);
  const drawn = 'point' in declared ? 'point' : 'radius' in declared && declared.radius ? 'radius' : undefined;
  const value = declared.default ?? (referent ? '' : drawn === 'point' ? [0, 0, 0] : undefined);
  const reach = drawn && { min: drawn === 'point' ? -worldSize : 0, max: worldSize };
  const rule = ruleFor(value, { ...reach, ...declared });
  if (!rule || rule.type === 'button') {
    throw new TypeError(`${place} needs a \`default\`: a number, a boolean, text, or a list of two or three numbers.`);
  }
  const isHexNumber = rule.type === 'color' && typeof value === 'number';
  return { name, label, hint, rule, drawn, referent, isHexNumber, fallback: rule.first };
}

/** Throws for a declaration that makes no sense. `place` is what the error calls it. */
export function declareField(name: string, declared: FieldDeclaration, place: string): Field {
  if (typeof declared !== 'object' || !declared)
    throw new TypeError(`${place} isn’t a declaration, such as { default: 1 }.`);
  if (name in {}) throw new TypeError(`${place} has a name that every object has; choose another.`);
  if (!('list' in declared)) return singleField(name, declared, place);
  const item = singleField(name, declared.list, `Each item of ${place}`);
  const { label, hint, most = mostItems } = declared;
  const given = toJson(declared.default ?? []);
  if (!isList(given)) throw new TypeError(`${place} is a list, so its \`default\` must be one.`);
  const fallback = given.map((each) => ruleFor(each, item.rule.options)?.first ?? each);
  return { ...item, label, hint, most, fallback };
}

/** The items of a field's value: those of a list, or else the one value. */
export const itemsOf = ({ most }: Field, value: Json): readonly Json[] =>
  most !== undefined && isList(value) ? value : [value];

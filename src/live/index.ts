export {
  brightColorPattern,
  hexNumberOf,
  joinColor,
  readColor,
  splitColor,
  type ThreeColor,
  writeColor,
} from './bright-color';
export type { AnyOptions } from './field-options';
export { type FieldRule, heldToRule, ruleFor } from './field-rules';
export type { FieldType } from './field-type';
export { lastWritten, Override, type OverrideSource, ownValue, withoutOverrides } from './override';
export type { LiveValue } from './stack';

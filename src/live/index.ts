export { brightColorPattern, joinColor, readColor, splitColor, type ThreeColor, writeColor } from './bright-color';
export { lastWritten, Override, type OverrideSource, ownValue, withoutOverrides } from './override';
export type { LiveValue } from './stack';

export { type Curve, type CurveInput, curveKind } from '../kind';
export { type CurvePoint, type Curves, curves } from './curves';
export type { PlacedSprite } from './rows';

export { type CurvePoint, type Curves, type CurvesOptions, curves, type PlacedInstance } from './curves';
export type { Ground } from './ground';
export { type Curve, type CurveInput, curveKind, type Prop, propKind } from './kind';
export { meshGround } from './mesh-ground';
export { placeAlongCurve } from './place';
export type { Placement } from './placer';

export { type Prop, propKind } from 'midplay/world';
export {
  type CurvePoint,
  type Curves,
  type CurvesOptions,
  curves,
  type InstanceSource,
  type PlacedInstance,
} from './curves';
export type { Ground } from './ground';
export { type Curve, type CurveInput, curveKind } from './kind';
export { meshGround } from './mesh-ground';
export type { Bounds } from './placement/axes';
export { placeAlongCurve } from './placement/place';
export type { Placement } from './placement/placer';
export { type Scatter, type ScatterInput, scatterKind } from './scatter/kind';
export type { CurvesChange } from './view';

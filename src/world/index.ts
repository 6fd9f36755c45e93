export type { PlacedBy } from './instances/batch';
export { usePlacements } from './placements';
export type { Prefabs } from './prefabs/library';
export { type Model, measureModel, type Prefab } from './prefabs/model';
export { matrixInPrefab } from './prefabs/prefab-nodes';
export { type Prop, propKind } from './props/kind';
export { type PropPose, propPose } from './props/pose';
export { type Props, useProps } from './props/props';
export type { PickOptions, WorldHit } from './scenery';
export type {
  HeightBelow,
  InstanceFilter,
  Packed,
  Placed,
  Placements,
  PlacementsEvents,
  PlacementsOptions,
  PlaceOptions,
  Planned,
  WorldInstance,
} from './types';
export { type World, type WorldOptions, world } from './world';

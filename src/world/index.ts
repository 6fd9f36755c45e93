export { type Contents, type OwnContents, type SolidMesh, type Standing, useContents, type Volume } from './contents';
export { FaultList } from './fault-list';
export type { PlacedBy } from './instances/batch';
export { costOfCopy, lendLight } from './own-drawing';
export { groupKind } from './parents/kind';
export { allowChildren, type Children, type Posed, type Poses, type PosesOptions, usePoses } from './parents/poses';
export { usePlacements } from './placements';
export type { Prefabs } from './prefabs/library';
export { type Model, type ModelMember, measureModel, type Prefab } from './prefabs/model';
export { matrixInPrefab } from './prefabs/prefab-nodes';
export { type Prop, propKind } from './props/kind';
export { type PropPose, propMatrix, propPose } from './props/pose';
export { type Props, useProps } from './props/props';
export type { PickOptions, WorldHit } from './scenery';
export { entitiesIn, type HeldEntity } from './stored/assemble';
export { prefabKind } from './stored/kind';
export { type Survey, surveyWorld } from './survey';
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

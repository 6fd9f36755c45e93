export { FaultList } from '../fault-list';
export { groupKind } from '../parents/kind';
export type { SpriteModel, SpritePrefab } from './model';
export { type FlatPosed, type FlatPoses, type Stand, useFlatPoses } from './poses';
export type { SpritePrefabs } from './prefabs';
export { type Sprites, type SpritesOptions, useSprites } from './sprites';

export type { Cast, EntitiesOptions, Entity, EntityOf, EntityType } from './api';
export * from './common-exports';
export { entities, entityType } from './entities';
export { type LightFields, pointLight, type SpotLightFields, spotLight } from './ready-made/lights';
export { positionalSound, type SoundFields, type SoundOptions } from './ready-made/sound';

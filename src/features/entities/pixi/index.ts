export * from '../common-exports';
export type { Cast, EntitiesOptions, Entity, EntityOf, EntityType } from './api';
export { entities, entityType } from './entities';

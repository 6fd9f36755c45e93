export { between, label, vec3Between, worldSize } from './document/bounded';
export { described } from './document/described';
export type { Entry } from './document/entries';
export { describeIssue } from './document/kind';
export { type Parent, type PoseFields, poseFields, prefabId } from './document/pose-fields';
export { type Reference, type Relink, relinked } from './document/references';
export { color, keyed, markReferences, reference, usedBy, vec3 } from './document/schema';
export { uniqueName } from './document/unique-name';
export { convert, rename, type UpgradeStep } from './document/upgrades';

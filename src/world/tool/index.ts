export { type Ghost, useGhost } from './ghost';
export { prefabChoices, prefabTiles } from './palette';
export { groupsTool } from './parents/groups-tool';
export { editPoses, type PoseEditing } from './parents/pose-editing';
export { type PickedRecord, pickRecord } from './pick-record';
export { listColliderChoice } from './prefabs/collider-choice';
export { editProps, type PropEditing } from './prop-editing';
export { propsTool } from './props-tool';
export { restingPoint } from './resting';

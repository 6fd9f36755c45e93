export { type Ghost, useGhost } from './ghost';
export { prefabTiles } from './palette';
export { type PickedRecord, pickRecord } from './pick-record';
export { editProps, type PropEditing } from './prop-editing';
export { propsTool } from './props-tool';

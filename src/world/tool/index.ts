export { type Ghost, useGhost } from './ghost';
export { prefabTiles } from './palette';
export { pickRecord } from './pick-record';
export { editProps, type PropEditing } from './prop-editing';
export { propsTool } from './props-tool';

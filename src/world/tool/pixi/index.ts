export { spritePicture, spriteTiles } from './palette';
export { editFlatPoses, type FlatPoseEditing } from './pose-editing';

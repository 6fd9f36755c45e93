export { degreesOf } from './angles';
export { asMade } from './as-made';
export { borrowRenderer } from './borrow-renderer';
export { createCameraHook, isInShadowPass } from './camera-hook';
export { type CopiedObject, type CopyOptions, copyObject } from './copy';
export { type Exported, type ExportedModel, type ExportLister, exportListersLink, joinExport } from './exported';
export { type SceneObjects, sceneObjectsLink } from './link';
export { isSolidMarker, type Marker, markerBox, readMarker, writtenName } from './markers';
export { drawnBounds, exactBounds } from './measure';
export {
  type Drawable,
  hasPaint,
  isDrawable,
  isDrawn,
  isInstanced,
  isLight,
  isLod,
  isMesh,
  isSkinned,
  localMatrix,
  matrixIn,
  shownNodes,
} from './nodes';
export { castAt } from './raycast';
export { readPixels, readPixelsNow } from './read-pixels';
export { cornerCount, forEachCorner, perGeometry, type Shape, shapesOf } from './shapes';

import { type Camera, LOD, type Object3D } from 'three';

/** An object that hears of each camera that draws it. Both renderers call an LOD's `update` just before they read its children. */
export function createCameraHook(update: (camera: Camera) => void): LOD {
  const hook = Object.assign(new LOD(), { update });
  hook.layers.enableAll();
  return hook;
}

/** Older node renderers call a hook for shadow cameras too. */
export function isInShadowPass(object: Object3D): boolean {
  if (object.parent) return isInShadowPass(object.parent);
  const material = Object(Reflect.get(object, 'overrideMaterial'));
  return material.isShadowPassMaterial === true || material.isShadowNodeMaterial === true;
}

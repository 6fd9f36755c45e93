import { isObject } from 'midplay/json';
import type { Object3D } from 'three';
import { materialsOf } from './properties';

/** Whether React Three Fiber made it. */
export const isFromFiber = (object: Object3D): boolean => '__r3f' in object;

/**
 * What differs, item by item, once Fiber may have written to an object again. A render sets each prop that is a new
 * object, such as `position={new Vector3()}`, though it holds what the last did; and Suspense sets `visible`.
 */
export function fiberInputsOf(object: Object3D): unknown[] {
  const owners = [object, ...materialsOf(object), Reflect.get(object, 'fog')];
  return [object.visible, Reflect.get(object, 'background'), ...owners, ...owners.flatMap(propsOf)];
}

function propsOf(owner: unknown): unknown[] {
  const instance = isObject(owner) ? owner.__r3f : undefined;
  // Fiber 9 and Fiber 8, in that order.
  const props = isObject(instance) ? (instance.props ?? instance.memoizedProps) : undefined;
  return isObject(props) ? Object.values(props).filter((prop) => prop instanceof Object) : [];
}

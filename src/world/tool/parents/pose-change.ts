import type { Fields, Transaction, Vec3 } from 'midplay';
import { type Item, roundPoint } from 'midplay/editor/shell';
import { isObject, type JsonObject, toJson } from 'midplay/json';
import { degreesOf } from 'midplay/scene';
import { type Matrix4, Quaternion } from 'three';
import type { Posed } from '../../parents/poses';
import { type PropPose, propMatrix, propPose } from '../../props/pose';

/** A pose as it is stored, with the angles that a person would write, given that they were `near` before. */
export function poseAt(matrix: Matrix4, near?: Vec3, decimals = 6): PropPose {
  const { rotation, ...pose } = propPose(matrix);
  const turn = new Quaternion().setFromRotationMatrix(propMatrix({ position: pose.position, rotation }));
  const [x = 0, y = 0, z = 0] = degreesOf(turn, 'XYZ', near);
  const angles = roundPoint([x, y, z], decimals);
  return { ...pose, ...(angles.some(Boolean) && { rotation: angles }) };
}

/** The change that gives a record a pose, and takes out the fields that then have their defaults. */
export const changeTo = (pose: PropPose): Fields<Posed> => ({ rotation: null, scale: null, shear: null, ...pose });

const placeFields = ['position', 'rotation', 'scale', 'shear', 'parent'];

/** A stored record, standing somewhere else. */
export function standing(record: unknown, pose: PropPose, parent?: Item): JsonObject {
  const others = Object.entries(isObject(record) ? record : {}).filter(([key]) => !placeFields.includes(key));
  const moved = toJson({ ...Object.fromEntries(others), ...pose, parent: parent && referenceTo(parent) });
  return isObject(moved) ? moved : {};
}

export const referenceTo = ({ kind, id }: Item): JsonObject => ({ kind: kind.name, id });

export function writePose(tx: Transaction, { kind, id }: Item, pose: PropPose, parent: Item | undefined): void {
  tx.change(kind, id, changeTo(pose));
  tx.set(kind, id, ['parent'], parent && referenceTo(parent));
}

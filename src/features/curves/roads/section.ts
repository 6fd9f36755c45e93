import { MathUtils, Matrix3, Vector3 } from 'three';
import type { Bearing } from './legs';

/** A plane across a curve. A point of a model that is `y` up and `z` to the right goes to `centre + y·up + z·right`. */
export interface Section {
  readonly centre: Vector3;
  readonly up: Vector3;
  readonly right: Vector3;
}

export const sectionParts = ['centre', 'up', 'right'] as const;

/** How something lies across a curve. */
export interface Stance {
  /** To the right of the curve, where its width is 1. */
  readonly offset: number;
  /** Whether it stays plumb on slopes and banks. */
  readonly isUpright: boolean;
}

/** How many times its own width a mitre may be. A sharper corner is pinched instead. */
const mitreLimit = 4;

/** A section with the curve's point as the origin. */
export function sectionAcross({ ahead, side, bank, width }: Bearing, { offset, isUpright }: Stance): Section {
  const right = side.clone().applyAxisAngle(ahead, bank * MathUtils.DEG2RAD);
  const up = isUpright ? new Vector3(0, 1, 0) : right.clone().cross(ahead);
  const centre = right.clone().multiplyScalar(offset * width);
  return { centre, up, right: (isUpright ? right.copy(side) : right).multiplyScalar(width) };
}

/** The one section that two legs share where they meet: each one's own, slid along it to the plane between them. */
export function mitre(arriving: Bearing, leaving: Bearing, stance: Stance): Section {
  const wayOf = ({ ahead }: Bearing) => (stance.isUpright ? ahead.clone().setY(0).normalize() : ahead);
  const normal = wayOf(arriving).clone().add(wayOf(leaving)).normalize();
  const shared = { centre: new Vector3(), up: new Vector3(), right: new Vector3() };
  for (const bearing of [arriving, leaving]) {
    const way = wayOf(bearing);
    const lean = Math.max(way.dot(normal), 1 / mitreLimit);
    const own = sectionAcross(bearing, stance);
    for (const part of sectionParts) {
      shared[part].addScaledVector(own[part].addScaledVector(way, -own[part].dot(normal) / lean), 0.5);
    }
  }
  return shared;
}

/** A leg's own section, slid along it to the plane that has some normal. */
export function skewed(bearing: Bearing, normal: Vector3, stance: Stance): Section {
  const section = sectionAcross(bearing, stance);
  section.right.addScaledVector(bearing.ahead, -section.right.dot(normal) / bearing.ahead.dot(normal));
  return section;
}

/** Takes what is measured ahead, up and to the side into the scene's axes. */
export function axesOf({ ahead, side }: Bearing): Matrix3 {
  return new Matrix3().fromArray([...ahead, ...side.clone().cross(ahead), ...side]);
}

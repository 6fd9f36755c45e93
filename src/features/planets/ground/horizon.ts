import type { Vector3 } from 'three';
import { widthOf } from '../chunks/place';

/** Tells whether a chunk, by its middle's direction, its level and its highest point, is wholly behind the globe. */
export type Horizon = (middle: Vector3, level: number, top: number) => boolean;

/** The angle from a chunk's middle that takes in its corners. */
export const reachOf = (level: number): number => widthOf(level) * 0.75;

/** `floor` is the radius of a ball that is wholly under what is drawn. */
export function horizonFrom(eye: Vector3, floor: number): Horizon {
  const height = eye.length();
  if (!(height > floor)) return () => false;
  const toHorizon = Math.acos(floor / height);
  return (middle, level, top) => middle.angleTo(eye) - reachOf(level) > toHorizon + Math.acos(floor / top);
}

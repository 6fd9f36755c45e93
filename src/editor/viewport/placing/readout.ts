import { MathUtils, Vector3 } from 'three';
import { round } from '../../tidy';
import { spell } from '../../viewports/readout';
import type { Placed } from './carry';

export function describeMove(start: Placed, now: Placed): string {
  const by = now.position.clone().sub(start.position);
  const parts = (['x', 'y', 'z'] as const).flatMap((axis) => (round(by[axis], 2) ? `Δ${axis} ${spell(by[axis])}` : []));
  return parts.length > 1 ? `${spell(by.length())} (${parts.join(', ')})` : (parts[0] ?? '0');
}

export function describeTurn(start: Placed, now: Placed, axis: Vector3): string {
  const { x, y, z, w } = now.quaternion.clone().multiply(start.quaternion.clone().invert());
  return `${spell(MathUtils.radToDeg(2 * Math.atan2(new Vector3(x, y, z).dot(axis), w)), 1)}°`;
}

export function describeScale({ scale }: Placed): string {
  const factors = new Set(scale.toArray().flatMap((factor) => (factor === 1 ? [] : `×${spell(factor)}`)));
  return [...factors].join(' ') || '×1';
}

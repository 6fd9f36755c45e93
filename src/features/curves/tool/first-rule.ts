import { type Box3, Vector3 } from 'three';
import type { Curve, CurveInput } from '../kind';

export type RuleInput = NonNullable<CurveInput['rules']>[string];

const roughly = (value: number) => Number(Math.max(value, 0.1).toPrecision(2));

/**
 * The settings that a prefab most likely wants, by its proportions: something long or flat is fitted end to end, and
 * anything else lines the curve, beside a fence if there is one.
 */
export function firstRule(bounds: Box3, { rules }: Pick<Curve, 'rules'>, hasGround: boolean): RuleInput {
  const { x, y, z } = bounds.getSize(new Vector3());
  const isLong = (length: number, width: number) => length >= 2.5 * width && length >= 0.6 * y;
  if (x && (isLong(x, z) || isLong(z, x))) {
    return { mode: 'fit', upright: true, ...(z > x && { align: '+z' }), ...(hasGround && { ground: 'upright' }) };
  }
  if (x && y < Math.min(x, z) / 3) return { mode: 'fit', ...(hasGround && { ground: 'normal' }) };

  const width = Math.max(x, z, y / 3) || 1;
  const isBeside = Object.values(rules).some(({ mode, prefabs }) => mode === 'fit' && prefabs.length);
  const isRound = Math.min(x, z) > 0.6 * width && y > 1.05 * width;
  return {
    mode: 'spacing',
    spacing: roughly(width * 1.6),
    density: Number((0.6 / width ** 2).toPrecision(2)),
    minDistance: roughly(width * 0.7),
    upright: true,
    ...(hasGround && { ground: 'upright' }),
    ...(isBeside && { offset: roughly(width), sides: 'both' }),
    ...(isRound && { random: { rotation: [0, 180, 0], scale: 0.2 } }),
  };
}

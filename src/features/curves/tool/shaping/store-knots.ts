import type { Transaction } from 'midplay';
import { roundPoint } from 'midplay/editor/shell';
import type { Ground } from '../../ground';
import { curveKind, type Knot } from '../../kind';
import { endAt } from '../../roads/junctions';
import { offGround } from '../../roads/riding';
import { type Affine, transformed } from '../../shape/transform';
import type { SnappedCurves } from '../../snapped';

/** What a curve's stored knots are relative to. */
export interface Footing {
  readonly closed: boolean;
  /** If it follows the terrain. */
  readonly base: Ground | undefined;
  /** From the level's space to theirs, unless that is the same. */
  readonly toStored: Affine | undefined;
}

export function footingOf(framed: SnappedCurves, id: string): Footing {
  const curve = framed.get(id);
  return { closed: !!curve?.closed, base: curve && framed.baseOf(curve.terrain), toStored: framed.toStored(id) };
}

const rounded = (value: number) => Number(value.toFixed(4));

/** A knot without its defaults or rounding dust, which keeps the level file readable. */
function lean(knot: Knot, isEnd: boolean) {
  const { handles, junction } = knot;
  const back = roundPoint(knot.in, 6);
  const out = roundPoint(knot.out, 6);
  const bank = rounded(knot.bank ?? 0);
  const width = rounded(knot.width ?? 1);
  return {
    position: roundPoint(knot.position, 6),
    ...(back.some(Boolean) && { in: back }),
    ...(out.some(Boolean) && { out }),
    ...(handles !== 'free' && { handles }),
    ...(bank !== 0 && { bank }),
    ...(width !== 1 && { width }),
    ...(isEnd && junction && { junction }),
  };
}

/** Writes knots of the scene's space as the file has them. A knot that is no longer an end loses its junction. */
export function storeKnots(tx: Transaction, id: string, knots: readonly Knot[], footing: Footing): void {
  const { closed, base, toStored } = footing;
  const shape = { knots, closed };
  const lowered = base ? offGround(shape, base) : knots;
  const stored = toStored ? transformed({ knots: lowered }, toStored) : lowered;
  tx.change(curveKind, id, { knots: stored.map((knot, index) => lean(knot, !!endAt(shape, index))) });
}

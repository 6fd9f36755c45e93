import { MathUtils, Vector3 } from 'three';
import { middleOf } from '../chunks/lattice';
import { deepestLevel, type Place, widthOf } from '../chunks/place';
import { detailOf, type Planet } from '../kind';
import { horizonFrom, reachOf } from './horizon';
import type { Relief } from './relief';
import { focusOf, isTelephoto, type Viewpoint } from './viewpoint';

/** A planet has the vertices of its `detail` in chunks of up to this level, and of at least so many cells if it can. */
const mostOrbitLevel = 2;
const fewestCells = 12;
/** Nearer than that, a place is drawn by its children while it looks wider than one of those does from so many radii. */
const orbitDistance = 1.18;
/** Ground that is seen from the side takes little of the picture, and needs as little as this share of the detail. */
const leastFacing = 0.35;
/** In radians. Cells that look smaller than this are about a pixel, so halving them would show nothing. */
const leastAngle = 0.0012;

/** How finely a planet is divided. */
export interface Division {
  /** Along each side of a chunk. It is even, so that every other vertex meets one of a coarser neighbour. */
  readonly cells: number;
  /** The level that it has all round, unless it is very far off. */
  readonly orbitLevel: number;
  readonly finestLevel: number;
}

export const evenCells = (cells: number): number => 2 * Math.ceil(cells / 2);

export function divisionOf(planet: Planet): Division {
  const acrossOrbit = detailOf(planet) - 1;
  const orbitLevel = MathUtils.clamp(Math.floor(Math.log2(acrossOrbit / fewestCells)), 0, mostOrbitLevel);
  const cells = evenCells(acrossOrbit / 2 ** orbitLevel);
  // Cells of a quarter of a unit, as far as the noise's binary32 values can tell such points apart.
  const acrossFace = MathUtils.clamp(planet.radius * 6.5, 2 ** 16, 2 ** deepestLevel);
  return { cells, orbitLevel, finestLevel: Math.floor(Math.log2(acrossFace / cells)) };
}

/** What one camera asks of one planet. */
export interface Demand {
  /** How far the camera is above the ground, in radii. */
  readonly clearance: number;
  /** Above 1, a place should split. */
  urgencyOf(place: Place): number;
}

/** Until a camera has drawn a planet, it is built as it would be seen from orbit. */
export const fromOrbit = ({ orbitLevel }: Division): Demand => ({
  clearance: Infinity,
  urgencyOf: ({ level }) => (level < orbitLevel ? 2 * (orbitLevel - level) : 0),
});

export function demandOf(viewpoint: Viewpoint, relief: Relief, { cells, orbitLevel, finestLevel }: Division): Demand {
  const { eye, ahead, zoom, cone } = viewpoint;
  const radius = relief.radiusAt(focusOf(viewpoint));
  const clearance = Math.max(Math.abs(eye.length() - radius), widthOf(finestLevel) / 4);
  const isHidden = horizonFrom(eye, 1);
  const middle = new Vector3();

  function urgencyNear(place: Place): number {
    const { level } = place;
    if (level >= finestLevel || isHidden(middle.set(...middleOf(place)), level, Math.max(relief.usualTop, radius)))
      return 0;
    const way = middle.multiplyScalar(radius).sub(eye);
    const distance = Math.max(way.length() - reachOf(level), clearance);
    const facing = Math.max(Math.sqrt(clearance / distance), leastFacing);
    const isAside = isTelephoto(viewpoint) && way.angleTo(ahead) > cone * 1.3 + (2 * reachOf(level)) / distance;
    return (orbitDistance * 2 ** (orbitLevel - level) * facing * (isAside ? 1 : zoom)) / distance;
  }

  const showsFromAfar = (level: number) =>
    level < orbitLevel && (zoom * widthOf(level)) / cells / clearance > 2 * leastAngle;
  // The far side comes last, where the budget is short.
  return { clearance, urgencyOf: (place) => urgencyNear(place) + Number(showsFromAfar(place.level)) * 1.001 };
}

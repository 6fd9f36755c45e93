import { Vector3 } from 'three';
import type { Shape } from '../kind';
import { bezier, blendAt } from '../shape/trace';
import { placeOn } from './junctions';
import { sectionAcross } from './section';

interface Rung {
  readonly centre: Vector3;
  /** From the centre to the right edge. */
  readonly right: Vector3;
}

/** What a road has at some point, seen from above. */
export interface Sighting {
  /** That of its surface, carried on past its edges. */
  readonly height: number;
  /** How far the point is from its middle, in half widths. */
  readonly aside: number;
  /** Level, and square to its edge. */
  readonly across: Vector3;
  /** False beyond its end, and beyond the stretch that is known. */
  readonly isBeside: boolean;
}

/** How many rungs are taken each way from a junction, at two for each half width. */
const rungsEachWay = 20;

/** Gives a rung of a road, and about how long the road is there for each unit of `at`. */
function rungAt(road: Shape, at: number, halfWidth: number): { rung: Rung; pace: number } | undefined {
  const place = placeOn(road, at);
  const from = road.knots[place.from];
  const to = road.knots[place.to];
  if (!from || !to) return undefined;
  const { x, y, z, dx, dy, dz } = bezier(from, to)(place.t);
  const bearing = {
    ahead: new Vector3(dx, dy, dz),
    side: new Vector3(-dz, 0, dx).normalize(),
    ...blendAt(from, to, place.t),
  };
  const { right } = sectionAcross(bearing, { offset: 0, isUpright: false });
  const pace = new Vector3(...from.position).distanceTo(new Vector3(...to.position));
  return { rung: { centre: new Vector3(x, y, z), right: right.multiplyScalar(halfWidth) }, pace };
}

/** How far a point is ahead of a rung, in no unit. */
const pastRung = ({ centre, right }: Rung, { x, z }: Vector3) => (x - centre.x) * right.z - (z - centre.z) * right.x;

/** What is bent along the middle of a curve. */
interface Roadway {
  readonly halfWidth: number;
  /** Whether it lies on the ground, and not at its curve's heights. */
  readonly isDropped: boolean;
  readonly lift: number;
}

/** The stretch of a road that a branch meets. Two with one `key` are alike. */
export class MainRoad {
  readonly key: string;
  readonly #rungs: Rung[] = [];
  readonly isDropped: boolean;
  readonly lift: number;

  constructor(road: Shape, junctionAt: number, { halfWidth, isDropped, lift }: Roadway) {
    this.isDropped = isDropped;
    this.lift = lift;
    const last = road.knots.length - (road.closed ? 0 : 1);
    for (const way of [-1, 1]) {
      let at = Math.min(junctionAt, last);
      for (let step = 0; step <= rungsEachWay; step++) {
        const found = rungAt(road, at, halfWidth);
        if (!found) break;
        if (way < 0) this.#rungs.unshift(found.rung);
        else if (step > 0) this.#rungs.push(found.rung);
        const next = at + way * Math.min(halfWidth / 2 / found.pace, 1);
        at = road.closed ? (next + last) % last : Math.min(Math.max(next, 0), last);
      }
    }
    this.key = `${isDropped} ${lift} ${this.#rungs.flatMap(({ centre, right }) => [...centre, ...right])}`;
  }

  sight(point: Vector3): Sighting | undefined {
    let nearest: Sighting | undefined;
    this.#rungs.forEach((from, index, rungs) => {
      const to = rungs[index + 1];
      const behind = pastRung(from, point);
      const beyond = to && pastRung(to, point);
      const isBeside = beyond !== undefined && behind >= 0 && beyond < 0;
      if (!isBeside && index > 0 && to) return;
      const share = isBeside ? behind / (behind - beyond) : 0;
      const centre = from.centre.clone().lerp((to ?? from).centre, share);
      const right = from.right.clone().lerp((to ?? from).right, share);
      const across = right.clone().setY(0);
      const away = point.clone().sub(centre).setY(0);
      const aside = away.length() / across.length();
      if (!(aside < (nearest?.aside ?? Infinity))) return;
      const height = centre.y + (right.y * away.dot(across)) / across.lengthSq();
      nearest = { height, aside, across: across.normalize(), isBeside };
    });
    return nearest;
  }
}

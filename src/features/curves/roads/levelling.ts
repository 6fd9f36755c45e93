import type { Budget, Claim } from 'midplay/budget';
import type { Land, Ribbon } from 'midplay/land';
import type { Object3D } from 'three';
import type { FramedCurves } from '../framed';
import { type Curve, curveKind, shapePaths } from '../kind';
import type { Roadbeds } from '../surroundings/roadbeds';
import { mostRoll, mostTurn } from './cuts';
import { pieceLength, roughly } from './estimate';
import type { Legs } from './legs';
import { type MainRoads, mouthsOf } from './mouth';
import { runsOf } from './runs';
import { stretchesOf } from './stretches';
import { Sweep } from './sweep';

export interface LevellingNeeds {
  readonly framed: FramedCurves;
  readonly budget: Budget;
  readonly land: Land;
  readonly roadbeds: Roadbeds;
  readonly space: Object3D;
  mainRoadsOf(curve: Curve): MainRoads;
}

interface LaidRun {
  /** For all that it was made from. */
  readonly key: string;
  readonly sweep: Sweep;
  /** The keys of its ribbons. */
  readonly ribbons: readonly string[];
}

const costlyPaths = [...shapePaths, ['terrain']];

/** Each ribbon takes a few cells of the terrain, however thin or short it is. */
const leastSpread = 8;
const stepsPerRibbon = 5000;
const stepsPerPoint = 4;
/** Under a prefab the ground lies this much lower, in half widths, or it would flicker through a flat one. */
const bedDepth = 0.02;

/** What the terrain takes to follow: each grid point looks at every stretch between two cuts that may reach it. */
function stepsToFollow(curve: Curve, halfWidth: number, cell: number): number {
  const { legs, length, area, turn, roll } = roughly(curve);
  const cuts = legs + length / pieceLength + turn / mostTurn + roll / mostRoll;
  const across = 2 * (curve.terrain.shoulder + (halfWidth * area) / length) + length / cuts;
  return stepsPerPoint * cuts * (across / cell + 4) ** 2 || 0;
}

const bendsPrefabs = ({ rules }: Curve) =>
  Object.values(rules).some(({ mode, prefabs, ground }) => mode === 'bend' && prefabs.length > 0 && ground === 'none');

/** The ribbons by which one curve levels and paints the terrain. Only those that an edit has touched are laid again. */
export class Levelling {
  #laid = new Map<number, LaidRun>();
  #claim: Claim | undefined;

  constructor(
    private readonly id: string,
    private readonly legs: Legs,
    private readonly needs: LevellingNeeds,
  ) {}

  get refusal(): string | undefined {
    return this.#claim?.refusal;
  }

  /** The ribbons are laid once the budget has settled. */
  show(curve: Curve, halfWidth: number): void {
    const { id, needs } = this;
    const { legs, length, area, steps } = roughly(curve);
    const spread = Math.max(2 * curve.terrain.shoulder, leastSpread);
    const placingSteps = steps + (legs + length / pieceLength) * stepsPerRibbon;
    this.#claim?.release();
    const claim = needs.budget.claim({
      kind: curveKind,
      id,
      title: `What curve "${curve.name || id}" does to the terrain`,
      // A strip that has no width of its own takes that of the rules.
      paths: curve.terrain.width ? costlyPaths : [...costlyPaths, ['rules']],
      restsOn: needs.framed.dependenciesOf(id),
      // The shoulder goes round each end of a ribbon too.
      cost: {
        levelledArea: 2 * halfWidth * area + spread * (length + legs * spread),
        placingSteps,
        modPlacingSteps: placingSteps + stepsToFollow(curve, halfWidth, needs.framed.terrain?.cell ?? Infinity),
      },
      onChange: () => this.#lay(claim.isGranted ? curve : undefined, halfWidth),
    });
    this.#claim = claim;
  }

  dispose(): void {
    this.#claim?.release();
    this.#lay(undefined, 0);
  }

  #lay(curve: Curve | undefined, halfWidth: number): void {
    const { land, roadbeds, space } = this.needs;
    const before = this.#laid;
    this.#laid = new Map();
    if (curve) {
      const { level, shoulder, paint } = curve.terrain;
      const look: Omit<Ribbon, 'sections'> = { space, levels: level, shoulder, ...(paint > 0 && { layer: paint }) };
      const mainRoads = this.needs.mainRoadsOf(curve);
      const lift = bendsPrefabs(curve) ? -bedDepth * halfWidth : 0;
      for (const run of runsOf(this.legs.of(curve), curve)) {
        const { mouths, key: mouthsKey } = mouthsOf(run, mainRoads, { stopsAt: 0, isOver: false });
        const key = `${level} ${shoulder} ${paint} ${halfWidth} ${lift} ${mouthsKey} ${run.key}`;
        const known = before.get(run.index);
        const lane = { halfWidth, height: 0, offset: 0, lift, isUpright: false, mouths };
        this.#laid.set(run.index, known?.key === key ? known : this.#layRun(key, new Sweep(run, lane), look));
      }
    }
    for (const [place, { ribbons }] of before) {
      const kept = this.#laid.get(place)?.ribbons.length ?? 0;
      for (const key of ribbons.slice(kept)) land.setRibbon(key);
    }
    roadbeds.set(
      this,
      Array.from(this.#laid.values(), ({ sweep }) => sweep),
    );
  }

  #layRun(key: string, sweep: Sweep, look: Omit<Ribbon, 'sections'>): LaidRun {
    const ribbons = stretchesOf(sweep).map((edges, index) => {
      const ribbonKey = `curve ${this.id} ${sweep.run.index}.${index}`;
      const sections = Float64Array.from(edges.flatMap(({ left, right }) => [...left, ...right]));
      this.needs.land.setRibbon(ribbonKey, { ...look, sections });
      return ribbonKey;
    });
    return { key, sweep, ribbons };
  }
}

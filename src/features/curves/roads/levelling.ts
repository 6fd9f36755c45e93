import type { Budget, Claim } from 'midplay/budget';
import type { Land, Ribbon } from 'midplay/land';
import type { Object3D } from 'three';
import type { FramedCurves } from '../framed';
import { type Curve, curveKind } from '../kind';
import { cutsBetween } from './cuts';
import { pieceLength, roughly } from './estimate';
import type { Legs } from './legs';
import { type MainRoads, mouthsOf } from './mouth';
import { runsOf } from './runs';
import { Sweep } from './sweep';

export interface LevellingNeeds {
  readonly framed: FramedCurves;
  readonly budget: Budget;
  readonly land: Land;
  readonly space: Object3D;
  mainRoadsOf(curve: Curve): MainRoads;
}

const costlyPaths = [['knots'], ['closed'], ['scale'], ['shear'], ['parent'], ['terrain']];

/** Each ribbon takes a few cells of the terrain, however thin or short it is. */
const leastSpread = 8;
const stepsPerRibbon = 5000;

/** A run's cross-sections, in stretches that are short enough for the terrain to work only near each. */
function stretchesOf(sweep: Sweep): Float64Array[] {
  const { run } = sweep;
  const { halfWidth } = sweep.lane;
  const count = Math.ceil(run.to / pieceLength);
  return Array.from({ length: count }, (_, index) => {
    const cuts = cutsBetween(sweep, sweep.at((run.to * index) / count), sweep.at((run.to * (index + 1)) / count));
    const edges = cuts.flatMap(({ centre, right }) =>
      [-halfWidth, halfWidth].flatMap((across) => centre.clone().addScaledVector(right, across).toArray()),
    );
    return Float64Array.from(edges);
  });
}

/** The ribbons by which one curve levels and paints the terrain. Only those that an edit has touched are laid again. */
export class Levelling {
  /** By a run's place: all that it was made from, and the keys of its ribbons. */
  #laid = new Map<number, { readonly key: string; readonly ribbons: readonly string[] }>();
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
        modPlacingSteps: placingSteps,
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
    const { land, space } = this.needs;
    const before = this.#laid;
    this.#laid = new Map();
    if (curve) {
      const { level, shoulder, paint } = curve.terrain;
      const look: Omit<Ribbon, 'sections'> = { space, levels: level, shoulder, ...(paint > 0 && { layer: paint }) };
      const mainRoads = this.needs.mainRoadsOf(curve);
      for (const run of runsOf(this.legs.of(curve), curve)) {
        const { mouths, key: mouthsKey } = mouthsOf(run, mainRoads, { stopsAt: 0, isOver: false });
        const key = `${level} ${shoulder} ${paint} ${halfWidth} ${mouthsKey} ${run.key}`;
        const known = before.get(run.index);
        const lay = () =>
          this.#layRun(new Sweep(run, { halfWidth, height: 0, offset: 0, lift: 0, isUpright: false, mouths }), look);
        this.#laid.set(run.index, known?.key === key ? known : { key, ribbons: lay() });
      }
    }
    for (const [place, { ribbons }] of before) {
      const kept = this.#laid.get(place)?.ribbons.length ?? 0;
      for (const key of ribbons.slice(kept)) land.setRibbon(key);
    }
  }

  #layRun(sweep: Sweep, look: Omit<Ribbon, 'sections'>): string[] {
    return stretchesOf(sweep).map((sections, index) => {
      const key = `curve ${this.id} ${sweep.run.index}.${index}`;
      this.needs.land.setRibbon(key, { ...look, sections });
      return key;
    });
  }
}

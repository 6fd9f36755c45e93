import { splitsOf } from 'midplay/chunks';
import type { Camera } from 'three';
import { cubeTree, type Place } from '../chunks/place';
import { type Demand, type Division, demandOf, fromOrbit } from './detail';
import type { Relief } from './relief';
import { isAbout, type Viewpoint } from './viewpoint';

/** The chunks that a planet should have. */
export interface Plan {
  readonly splits: ReadonlyMap<number, Place>;
  /** The roots, and the children of each split, nearest first but never before those that they need. */
  readonly places: readonly Place[];
}

interface View {
  readonly viewpoint: Viewpoint;
  demand: Demand;
  lastDraw: number;
}

/** A camera is forgotten once others have drawn this many times without it. */
const forgottenAfter = 60;
const mostViews = 12;

/** What all the cameras that draw a planet ask of it. They get one mesh, as fine at each place as any of them needs. */
export class Demands {
  readonly #views = new Map<Camera, View>();
  #draws = 0;

  constructor(
    private relief: Relief,
    private division: Division,
  ) {}

  /** How far above the ground the nearest camera is, in radii. */
  get clearance(): number {
    return Math.min(...this.#all().map(({ clearance }) => clearance));
  }

  reshape(relief: Relief, division: Division): void {
    this.relief = relief;
    this.division = division;
    for (const view of this.#views.values()) view.demand = demandOf(view.viewpoint, relief, division);
  }

  /** Hears that a camera draws. Returns whether they now ask for something else. */
  see(camera: Camera, viewpoint: Viewpoint): boolean {
    const known = this.#views.get(camera);
    const view =
      known && isAbout(known.viewpoint, viewpoint, known.demand.clearance)
        ? known
        : { viewpoint, demand: demandOf(viewpoint, this.relief, this.division), lastDraw: 0 };
    view.lastDraw = ++this.#draws;
    this.#views.delete(camera);
    this.#views.set(camera, view);
    const count = this.#views.size;
    for (const [other, { lastDraw }] of this.#views) {
      if (this.#views.size > mostViews || this.#draws - lastDraw > forgottenAfter) this.#views.delete(other);
    }
    return view !== known || this.#views.size < count;
  }

  /** As much of what they ask for as has no more than so many chunks, and a whole globe at least. */
  plan(mostChunks: number): Plan {
    const demands = this.#all();
    const urgencyOf = (place: Place) => demands.reduce((most, demand) => Math.max(most, demand.urgencyOf(place)), 0);
    const splits = splitsOf(cubeTree, urgencyOf, (mostChunks - cubeTree.roots.length) / 4);
    const places = [...cubeTree.roots, ...[...splits.values()].flatMap(cubeTree.childrenOf)];
    return { splits, places };
  }

  #all(): Demand[] {
    return this.#views.size > 0 ? [...this.#views.values()].map(({ demand }) => demand) : [fromOrbit(this.division)];
  }
}

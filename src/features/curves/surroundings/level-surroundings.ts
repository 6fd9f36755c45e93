import type { FeatureContext } from 'midplay';
import type { Graph, Patch } from 'midplay/land';
import type { Object3D } from 'three';
import type { Rule } from '../kind';
import type { Surroundings } from '../placement/surroundings';
import { BoundGraphs } from './bound-graphs';
import { Grounds } from './grounds';
import { Obstacles } from './obstacles';
import type { Disturbance } from './patch';
import { Roadbeds } from './roadbeds';

interface Listeners {
  /** Hears each change. */
  disturb(reaches: Disturbance): void;
  /** Hears that the game has given another ground, or that the terrain has come or gone. */
  onNewGround(): void;
}

/** What rules stand on, keep clear of and are thinned by, besides curves. */
export class LevelSurroundings {
  readonly grounds: Grounds;
  readonly graphs: BoundGraphs;
  readonly roadbeds: Roadbeds;
  readonly #obstacles: Obstacles;

  constructor(context: FeatureContext, root: Object3D, { disturb, onNewGround }: Listeners) {
    this.grounds = new Grounds(context, root, disturb, onNewGround);
    this.graphs = new BoundGraphs(context, disturb);
    this.roadbeds = new Roadbeds(disturb);
    this.#obstacles = new Obstacles(context, root, disturb);
  }

  /** For a rule whose spots all lie in an area. */
  of(rule: Rule, area: Patch): Omit<Surroundings, 'trackOf'> {
    return {
      ground: this.grounds.ground,
      terrain: this.grounds.terrain,
      graph: this.graphs.of(rule),
      roads: this.roadbeds.near(rule, area),
      rooms: this.#obstacles.roomsNear(rule, area),
      props: this.#obstacles.propsNear(rule, area),
    };
  }

  /** The octaves that each spot of a rule takes, and the record that decides that. */
  noiseOf(rule: Rule): Pick<Graph, 'work' | 'restsOn'> {
    return this.graphs.costOf(rule);
  }
}

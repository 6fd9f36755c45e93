import type { FeatureContext } from 'midplay';
import { needGradients } from 'midplay/gradients';
import { needNoise } from 'midplay/noise';
import { Group } from 'three';
import { detailOf, type Planet, planetKind } from './kind';
import { PlanetView } from './planet-view';

const maxPlanets = 64;
const maxVertices = 4_000_000;

/** The level's planets, as many as fit the budget. */
export class Sky {
  readonly root = new Group();
  readonly views = new Map<string, PlanetView>();
  readonly #gradients;
  readonly #noise;

  constructor(
    private readonly context: FeatureContext,
    private readonly onReshape: (id: string) => void,
  ) {
    this.#gradients = needGradients(context);
    this.#noise = needNoise(context);
    this.root.name = 'Planets';
    this.root.userData.midplay = true;
    context.watch(planetKind, () => this.#show(this.#admit()));
    context.onUpdate((seconds) => {
      for (const view of this.views.values()) view.turn(seconds);
    });
    context.onDispose(() => {
      this.#show(new Map());
      this.root.removeFromParent();
    });
  }

  /** The game's own planets come first, so that a mod can't crowd them out. */
  #admit(): Map<string, Planet> {
    const { document } = this.context;
    const ids = document.ids(planetKind);
    const isModded = (id: string) => document.origin(planetKind, id)?.layer === 'mod';
    const admitted = new Map<string, Planet>();
    let vertices = 0;
    for (const id of [...ids.filter((each) => !isModded(each)), ...ids.filter(isModded)]) {
      const planet = document.get(planetKind, id);
      const cost = planet ? 6 * detailOf(planet) ** 2 : 0;
      if (!planet || admitted.size >= maxPlanets || vertices + cost > maxVertices) continue;
      vertices += cost;
      admitted.set(id, planet);
    }

    const [id, ...others] = ids.filter((each) => !admitted.has(each));
    const named = `The planet "${document.get(planetKind, id ?? '')?.name}"${others.length > 0 ? ` and ${others.length} more are` : ' is'}`;
    const message = `${named} set aside: a level may have ${maxPlanets} planets and ${maxVertices / 1e6} million of their vertices. Use less detail.`;
    this.context.report('budget', id === undefined ? undefined : { message, kind: planetKind.name, id });
    return admitted;
  }

  #show(planets: ReadonlyMap<string, Planet>): void {
    for (const [id, view] of this.views) if (!planets.has(id) && this.views.delete(id)) view.dispose();
    for (const [id, planet] of planets) {
      const view = this.views.get(id);
      if (view) view.set(planet);
      else this.#add(id, planet);
    }
  }

  #add(id: string, planet: Planet): void {
    const view = new PlanetView(planet, this.#gradients, this.#noise, () => this.views.has(id) && this.onReshape(id));
    // Only a draw tells which renderer the game has.
    view.globe.onBeforeRender = (renderer) => 'isWebGPURenderer' in renderer && this.#refuseRenderer();
    this.views.set(id, view);
    this.root.add(view.object);
    this.onReshape(id);
  }

  #refuseRenderer(): void {
    const message = 'Planets are hidden: their shaders are GLSL, which WebGPURenderer can’t draw. Use WebGLRenderer.';
    this.root.visible = false;
    this.context.report('renderer', { message, kind: planetKind.name });
    this.context.requestFrame();
  }
}

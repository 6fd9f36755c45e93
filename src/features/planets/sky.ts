import type { FeatureContext } from 'midplay';
import { type RecordClaims, useBudget } from 'midplay/budget';
import { needGradients } from 'midplay/gradients';
import { needNoise } from 'midplay/noise';
import { joinExport } from 'midplay/scene';
import { Group } from 'three';
import { exportPlanet } from './exported';
import { detailOf, type Planet, planetKind } from './kind';
import { PlanetView } from './planet-view';

/** The level's planets, as many as fit the budget. */
export class Sky {
  readonly root = new Group();
  readonly views = new Map<string, PlanetView>();
  readonly #gradients;
  readonly #noise;
  readonly #claims: RecordClaims;
  #isStale = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly onReshape: (id: string) => void,
  ) {
    this.#gradients = needGradients(context);
    this.#noise = needNoise(context);
    this.root.name = 'Planets';
    this.root.userData.midplay = true;
    const budget = useBudget(context);
    this.#claims = budget.claimRecords(planetKind, {
      describe: (planet) => ({
        title: `The planet "${planet.name}"`,
        cost: { planets: 1, vertices: 6 * detailOf(planet) ** 2 },
      }),
      onChange: () => {
        this.#isStale = true;
      },
    });
    context.watch(planetKind, (ids) => {
      this.#claims.update(ids);
      budget.settle();
      this.#showGranted();
    });
    context.onUpdate((seconds) => {
      if (this.#isStale) this.#showGranted();
      for (const view of this.views.values()) view.turn(seconds);
    });
    joinExport(context, (isWanted) =>
      [...this.views].flatMap(([id, view]) =>
        isWanted({ kind: planetKind, id }) ? exportPlanet(id, view, this.#gradients) : [],
      ),
    );
    context.onDispose(() => {
      this.#show(new Map());
      this.root.removeFromParent();
    });
  }

  #showGranted(): void {
    const { document } = this.context;
    this.#isStale = false;
    const granted = document.ids(planetKind).flatMap((id) => {
      const planet = document.get(planetKind, id);
      return planet && this.#claims.get(id)?.isGranted ? [[id, planet] as const] : [];
    });
    this.#show(new Map(granted));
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
    const view = new PlanetView(
      id,
      planet,
      this.#gradients,
      this.#noise,
      () => this.views.has(id) && this.onReshape(id),
    );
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

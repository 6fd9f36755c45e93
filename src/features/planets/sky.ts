import { type FeatureContext, messageOf } from 'midplay';
import { type Budget, type RecordClaims, useBudget } from 'midplay/budget';
import { ChunkBuilder } from 'midplay/chunks';
import { type Gradients, needGradients } from 'midplay/gradients';
import { type Noise, needNoise } from 'midplay/noise';
import { joinExport } from 'midplay/scene';
import { Group } from 'three';
import { buildChunk } from './chunks/build';
import { exportPlanet } from './export/model';
import { shareOut } from './ground/allowances';
import { detailOf, type Planet, planetKind } from './kind';
import { RendererChoice } from './look/renderer-choice';
import { PlanetView } from './planet-view';
import { Riders } from './riders';
import { workerSource } from './worker.generated';

/** What a planet claims. Detail for a camera that comes near is shared out of the rest. */
const ownVerticesOf = (planet: Planet) => 6 * detailOf(planet) ** 2;

/** The level's planets, as many as fit the budget. */
export class Sky {
  readonly root = new Group();
  readonly views = new Map<string, PlanetView>();
  readonly gradients: Gradients;
  readonly noise: Noise;
  readonly riders: Riders;
  readonly #budget: Budget;
  readonly #claims: RecordClaims;
  readonly #builder;
  readonly #renderers;
  #isStale = false;

  constructor(
    private readonly context: FeatureContext,
    private readonly onReshape: (id: string) => void,
  ) {
    const budget = useBudget(context);
    const message =
      'Planets are built on the main thread, as workers can’t start. Allow `worker-src blob:` on this page.';
    const onWorkerFailed = () => context.report('worker', { message });
    this.gradients = needGradients(context);
    this.noise = needNoise(context);
    this.root.name = 'Planets';
    this.root.userData.midplay = true;
    this.#budget = budget;
    this.#builder = new ChunkBuilder({ name: 'Midplay planets', workerSource, build: buildChunk, onWorkerFailed });
    this.#renderers = new RendererChoice(context, () => this.#dress());
    this.#claims = budget.claimRecords(planetKind, {
      describe: (planet) => ({
        title: `The planet "${planet.name}"`,
        cost: { planets: 1, vertices: ownVerticesOf(planet) },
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
    this.riders = new Riders(context, {
      root: this.root,
      budget,
      spinOf: (id) => this.views.get(id)?.globe.object.rotation.y,
    });
    // Another level's planet of the same id starts as a new one would.
    context.on('level', () => {
      for (const view of this.views.values()) view.rewind();
      this.riders.standAfresh();
    });
    context.onUpdate((seconds) => this.#update(seconds));
    joinExport(context, (isWanted) =>
      [...this.views].flatMap(([id, view]) =>
        isWanted({ kind: planetKind, id }) ? exportPlanet(id, view, this.gradients, this.riders.on(id).length > 0) : [],
      ),
    );
    context.onDispose(() => {
      this.#show(new Map());
      this.#builder.dispose();
      this.root.removeFromParent();
    });
  }

  get isReady(): boolean {
    return !this.#renderers.isLoading && [...this.views.values()].every(({ ground }) => ground.isSettled);
  }

  #update(seconds: number): void {
    if (this.#isStale) this.#showGranted();
    this.#shareOut();
    for (const view of this.views.values()) view.advance(seconds);
    this.riders.follow();
  }

  #shareOut(): void {
    const claimants = [...this.views].map(([id, { ground, planet }]) => ({
      id,
      ground,
      isModded: this.#claims.get(id)?.isModded ?? false,
      claimed: ownVerticesOf(planet),
    }));
    shareOut(claimants, this.#budget.limitOf('vertices'));
  }

  #dress(): void {
    for (const view of this.views.values()) view.dress();
    if (this.#renderers.make) for (const id of this.views.keys()) this.onReshape(id);
    this.context.requestFrame();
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
    for (const [id, view] of this.views) {
      if (planets.has(id)) continue;
      this.views.delete(id);
      view.dispose();
      this.#reportFault(id);
    }
    for (const [id, planet] of planets) {
      const view = this.views.get(id);
      if (view) view.set(planet);
      else this.#add(id, planet);
    }
    this.#shareOut();
  }

  #add(id: string, planet: Planet): void {
    const view = new PlanetView(
      {
        id,
        gradients: this.gradients,
        noise: this.noise,
        budget: this.#budget,
        builder: this.#builder,
        renderers: this.#renderers,
        onChange: () => this.onReshape(id),
        onFault: (error) => this.#reportFault(id, error),
      },
      planet,
    );
    this.views.set(id, view);
    this.root.add(view.object);
    this.onReshape(id);
  }

  #reportFault(id: string, error?: unknown): void {
    const message = `The planet "${this.views.get(id)?.planet.name}" can’t be built: ${messageOf(error)}`;
    this.context.report(`building ${id}`, error === undefined ? undefined : { message, kind: planetKind.name, id });
  }
}

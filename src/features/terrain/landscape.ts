import { createEmitter, type FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { ChunkBuilder } from 'midplay/chunks';
import { needGradients } from 'midplay/gradients';
import { isEqual } from 'midplay/json';
import { type Surface, useLand } from 'midplay/land';
import { useMedia } from 'midplay/media';
import { needNoise } from 'midplay/noise';
import { joinExport } from 'midplay/scene';
import { useContents } from 'midplay/world';
import { Group, type Material, type Object3D } from 'three';
import { buildChunk } from './chunks/build';
import { exportedTerrain } from './exported';
import { type Terrain, terrainKind } from './kind';
import { createLandSource, surfaceOf } from './land-source';
import { gridOf } from './shape/grid';
import { TerrainView, type TerrainViewNeeds } from './terrain-view';
import { workerSource } from './worker.generated';

const everywhere = { minX: -Infinity, minZ: -Infinity, maxX: Infinity, maxZ: Infinity };

/** Shows the level's terrains, within the budget, and joins them to the other features. */
export class Landscape {
  readonly root = new Group();
  readonly views = new Map<string, TerrainView>();
  readonly surface: Surface = surfaceOf(this.views);
  readonly events = createEmitter<{ change: undefined; ready: undefined }>();
  readonly needs: TerrainViewNeeds;
  readonly #hidden = new Set<string>();
  #hasChanged = false;

  constructor(
    private readonly context: FeatureContext,
    scene: Object3D,
    material: Material | undefined,
  ) {
    const { root, views } = this;
    root.name = 'Midplay terrain';
    root.userData.midplay = true;
    scene.add(root);
    const land = useLand(context, () => {
      this.#hasChanged = true;
    });
    const message =
      'Terrain is built on the main thread, as its worker can’t start. Allow `worker-src blob:` on this page.';
    this.needs = {
      context,
      root,
      land,
      material,
      budget: useBudget(context),
      noise: needNoise(context),
      gradients: needGradients(context),
      media: useMedia(context),
      contents: useContents(context),
      builder: new ChunkBuilder({
        name: 'Midplay terrain',
        workerSource,
        build: buildChunk,
        onWorkerFailed: () => context.report('worker', { message }),
      }),
      onSettled: () => context.guard(() => this.events.emit('ready', undefined)),
    };
    land.source = createLandSource(root, views, this.surface);
    context.onDispose(() => this.#dispose());
    context.onDispose(
      land.onRibbon((key) => {
        for (const view of views.values()) view.followRibbon(key);
      }),
    );
    this.#followRecords();
    joinExport(context, (isWanted) =>
      [...views.values()].filter(({ id }) => isWanted({ kind: terrainKind, id })).map(exportedTerrain),
    );
    context.onUpdate(() => this.#update());
    this.#update();
  }

  /** Resolves once every chunk that a camera has asked for is up to date. */
  async ready(): Promise<void> {
    await Promise.all([...this.views.values()].map(({ drawing }) => drawing.work()));
  }

  hide(id: string, isHidden: boolean): void {
    this.#hidden[isHidden ? 'add' : 'delete'](id);
    const view = this.views.get(id);
    if (view) view.object.visible = !isHidden;
  }

  #followRecords(): void {
    const { context, budget } = this.needs;
    const follow = (id: string) =>
      this.#show(id, claims.get(id)?.isGranted ? context.document.get(terrainKind, id) : undefined);
    const claims = budget.claimRecords(terrainKind, {
      paths: [['size'], ['cell']],
      describe: ({ name }) => ({ title: `The terrain "${name}"`, cost: { terrains: 1 } }),
      onChange: follow,
    });
    context.watch(terrainKind, (ids) => {
      claims.update(ids);
      for (const id of ids) if (!claims.get(id)) follow(id);
      budget.settle();
    });
  }

  #show(id: string, terrain: Terrain | undefined): void {
    const view = this.views.get(id);
    if (!view && !terrain) return;
    if (view && terrain && isEqual(gridOf(view.terrain), gridOf(terrain))) {
      view.follow(terrain);
      return;
    }
    const erase = view?.retire();
    this.views.delete(id);
    if (terrain) this.views.set(id, new TerrainView(id, terrain, this.needs, erase));
    else erase?.();
    this.hide(id, this.#hidden.has(id));
    this.needs.land.announce({ what: 'natural', patches: [everywhere] });
  }

  #update(): void {
    // Roads lay their ribbons now, even if they were started later.
    this.needs.contents.catchUp();
    for (const view of this.views.values()) view.update();
    this.needs.contents.flush();
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    this.context.guard(() => this.events.emit('change', undefined));
  }

  #dispose(): void {
    const { land, builder } = this.needs;
    for (const id of [...this.views.keys()]) this.#show(id, undefined);
    land.source = undefined;
    builder.dispose();
    this.root.removeFromParent();
  }
}

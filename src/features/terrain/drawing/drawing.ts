import { type FeatureContext, messageOf } from 'midplay';
import { type Leaf, leavesOf } from 'midplay/chunks';
import type { GridBox } from 'midplay/land';
import type { Camera, Mesh } from 'three';
import { distanceTo, splitsFor, type Viewpoint } from '../chunks/detail';
import { childrenOf, keyOf, type Place, rootsOf, treeOf, widthOf } from '../chunks/place';
import type { Grid } from '../shape/grid';
import { ChunkParent } from './chunk-parent';
import { ChunkStore, type ChunkStoreNeeds } from './chunk-store';
import { isAbout, middle, viewpointOf } from './viewpoint';

export interface DrawingNeeds extends ChunkStoreNeeds {
  readonly context: FeatureContext;
  /** Some chunks have new meshes. */
  onBuilt(): void;
  /** Every chunk that is wanted is up to date. */
  onSettled(): void;
}

/** What one camera wants, and what it gets of the chunks that are built. */
interface View {
  readonly viewpoint: Viewpoint;
  readonly splits: ReadonlyMap<number, Place>;
  meshes?: readonly Mesh[];
  lastDraw: number;
}

/** A camera is forgotten once others have drawn this many times without it. */
const forgottenAfter = 240;
const mostViews = 12;
/** Chunks that are kept for a camera that turns back. */
const spareChunks = 96;

/** Draws a terrain for any number of cameras, each at the detail that it needs, and has the chunks built that they want. */
export class Drawing {
  readonly parent: ChunkParent;
  readonly #store: ChunkStore;
  readonly #grid: Grid;
  readonly #views = new Map<Camera | undefined, View>();
  /** The view whose meshes stay in the scene between draws. */
  #resting: View;
  #draws = 0;
  #mayHaveWork = true;
  #working: Promise<void> | undefined;
  #isStopped = false;

  constructor(private readonly needs: DrawingNeeds) {
    this.#grid = needs.field.relief.grid;
    this.#store = new ChunkStore(needs);
    this.#resting = this.#viewFrom(middle);
    this.#views.set(undefined, this.#resting);
    this.parent = new ChunkParent(needs.field, (camera) => this.#draw(camera));
  }

  outdate(box: GridBox): void {
    this.#store.outdate(box);
    this.#mayHaveWork = true;
  }

  /** Starts on what is out of date. Resolves once all that the cameras want is built. */
  async work(): Promise<void> {
    if (!this.#mayHaveWork && !this.#working) return;
    this.#working ??= this.#buildAll();
    await this.#working;
  }

  /** Builds nothing more. */
  stop(): void {
    this.#isStopped = true;
    this.#store.stop();
  }

  dispose(): void {
    this.#store.dispose();
  }

  #viewFrom(viewpoint: Viewpoint): View {
    return { viewpoint, splits: splitsFor(this.#grid, viewpoint), lastDraw: this.#draws };
  }

  #draw(camera: Camera): readonly Mesh[] {
    const viewpoint = viewpointOf(camera, this.parent.object, this.needs.field);
    const known = this.#views.get(camera);
    const view = known && isAbout(known.viewpoint, viewpoint) ? known : this.#viewFrom(viewpoint);
    view.lastDraw = ++this.#draws;
    this.#views.delete(camera);
    this.#views.set(camera, view);
    // A map is seen from too far off to be what the game finds in its scene.
    if (camera.userData.midplayMap !== true) {
      this.#views.delete(undefined);
      this.#resting = view;
      this.parent.rest(this.#meshesOf(view));
    }
    for (const [other, each] of this.#views) {
      const isOld = this.#views.size > mostViews || this.#draws - each.lastDraw > forgottenAfter;
      if (isOld && each !== this.#resting) this.#views.delete(other);
    }
    if (view !== known) {
      this.#mayHaveWork = true;
      void this.work();
    }
    return this.#meshesOf(view);
  }

  #leavesOf({ splits }: View): Leaf<Place>[] {
    return leavesOf(treeOf(this.#grid), splits, (place) => this.#store.meshesOf(place) !== undefined);
  }

  #meshesOf(view: View): readonly Mesh[] {
    view.meshes ??= this.#leavesOf(view).flatMap(
      ({ place, finerSides }) => this.#store.meshesOf(place)?.with(finerSides) ?? [],
    );
    return view.meshes;
  }

  /** By key, every place that a camera wants, with its distance from the nearest that does. */
  #wanted(): Map<number, { readonly place: Place; readonly distance: number }> {
    const wanted = new Map<number, { place: Place; distance: number }>();
    for (const { viewpoint, splits } of this.#views.values()) {
      for (const place of [
        ...rootsOf(this.#grid),
        ...[...splits.values()].flatMap((each) => childrenOf(each, this.#grid)),
      ]) {
        const distance = distanceTo(place, this.#grid, viewpoint);
        if (!(distance >= (wanted.get(keyOf(place))?.distance ?? Infinity)))
          wanted.set(keyOf(place), { place, distance });
      }
    }
    return wanted;
  }

  /**
   * What is out of date, nearest first. A chunk that finer ones hide waits until a camera would draw it. One that
   * has never been built can't, since it stands in for those, and it counts as nearer the larger it is.
   */
  #queue(): Place[] {
    const wanted = this.#wanted();
    this.#store.trim(wanted, spareChunks);
    const drawn = new Set(
      [...this.#views.values()].flatMap((view) => this.#leavesOf(view).map(({ place }) => keyOf(place))),
    );
    return [...wanted]
      .flatMap(([key, { place, distance }]) => {
        if (!this.#store.meshesOf(place))
          return { place, order: distance / 2 ** place.level - place.level / widthOf(0) };
        return drawn.has(key) && !this.#store.isFresh(place) ? { place, order: distance } : [];
      })
      .sort((a, b) => a.order - b.order)
      .map(({ place }) => place);
  }

  async #buildAll(): Promise<void> {
    const { context, onBuilt, onSettled } = this.needs;
    let hasBuilt = false;
    try {
      // After the rest of this update, which may change more.
      await Promise.resolve();
      for (let queue = this.#queue(); queue.length > 0 && !this.#isStopped; queue = this.#queue()) {
        await this.#store.build(queue);
        if (this.#isStopped) break;
        hasBuilt = true;
        context.report('building');
        for (const view of this.#views.values()) view.meshes = undefined;
        this.parent.rest(this.#meshesOf(this.#resting));
        onBuilt();
        context.requestFrame();
      }
    } catch (error) {
      if (!this.#isStopped) context.report('building', { message: `The terrain can’t be built: ${messageOf(error)}` });
    }
    this.#mayHaveWork = false;
    this.#working = undefined;
    if (hasBuilt && !this.#isStopped) onSettled();
  }
}

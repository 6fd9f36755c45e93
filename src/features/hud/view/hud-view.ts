import { Container } from 'pixi.js';
import { type HudScreen, spanOf } from '../layout/placement';
import type { Branch } from '../layout/tree';
import type { Catalogue } from '../state/catalogue';
import { compared, type HudState } from '../state/hud-state';
import { countOf, type ItemSource, isRowValue, type Row } from '../state/lists';
import type { ScreenPoint } from '../state/points';
import type { SharedResources } from '../widgets/widget';
import { Painter, type PainterNeeds } from './painter';
import { type Framing, type Preview, unframed } from './preview';
import type { Shown, ShownElement, ShownScene } from './shown';
import { ShownTree } from './shown-tree';

export interface HudViewNeeds extends Pick<PainterNeeds, 'onType'> {
  readonly state: HudState;
  readonly catalogue: Catalogue;
  readonly resources: Omit<SharedResources, 'popups'>;
  /** Where the point of a name, or an object of the game's, is on the game's own screen. */
  locate(target: string | object): ScreenPoint | undefined;
  /** Whether time stands still. */
  isPaused(): boolean;
}

/** So that a list which the game hasn't filled yet can be designed. */
const sampleRows = 3;
/** A game that stops its clock while a menu is up would never see that menu come. */
const mostTimelessFrames = 10;

/** Keeps the stage in step with the records, the values and the screen, doing only what a change calls for. */
export class HudView {
  readonly root = new Container({ label: 'midplay:hud', sortableChildren: true });
  /** Back to front. It is replaced by each layout. */
  shown: readonly ShownScene[] = [];
  readonly painter: Painter;
  readonly #tree: ShownTree;
  readonly #source: ItemSource;
  #preview?: Preview;
  #screen?: HudScreen;
  #timelessFrames = 0;
  #inputs: readonly unknown[] = [];

  constructor(private readonly needs: HudViewNeeds) {
    const { state, catalogue, resources, onType } = needs;
    const popups = this.root.addChild(new Container({ zIndex: Number.MAX_SAFE_INTEGER, eventMode: 'none' }));
    const source = {
      read: (name: string) => this.#preview?.values.get(name) ?? state.read(name),
      lists: state.lists,
      translate: catalogue.translate,
    };
    this.#source = source;
    this.painter = new Painter({
      shared: { ...resources, popups },
      source,
      onType,
      hasLongText: () => this.#preview?.hasLongText ?? false,
      locate: (shown) => this.#locate(shown),
    });
    this.#tree = new ShownTree({
      root: this.root,
      catalogue,
      source,
      isShown: (branch, row) => this.#isShown(branch, row),
      countOf: ({ element }) => countOf(element, source.read) || (this.#preview ? sampleRows : 0),
      locate: (element, row) => this.#locate({ element, row }),
      plays: () => !this.#preview && !needs.isPaused() && !resources.isStill(),
      onPlaced: (shown) => this.painter.add(shown),
      onGone: (shown) => this.painter.forget(shown),
    });
  }

  /** Whether a list has other items than it was drawn with. */
  get hasStaleRows(): boolean {
    return [...this.painter.lists].some(({ rows }) => rows?.isStale);
  }

  /** Wherever an element is on the screen, from the first. */
  find(id: string): ShownElement[] {
    const isGranted = (shown?: ShownElement): boolean => !shown || (!shown.cover.isRefused && isGranted(shown.parent));
    return [...this.#tree.all(id)].filter(isGranted).sort((a, b) => (a.row?.index ?? 0) - (b.row?.index ?? 0));
  }

  /** `screen` and `preview` must be new objects when they change. */
  sync(screen: HudScreen, resolution: number, preview?: Preview, { x, y, zoom }: Framing = unframed): void {
    const { state, catalogue } = this.needs;
    const { news } = state;
    const { painter } = this;
    this.root.position.set(x, y);
    this.root.scale.set(zoom);
    // In steps, so that zooming doesn't draw every text again at each one.
    painter.resolution = resolution * 2 ** (Math.ceil(Math.log2(zoom) * 2) / 2);
    const inputs = [screen, painter.resolution, preview, catalogue.revision];
    let placesAll = news.isSwitched || inputs.some((input, index) => input !== this.#inputs[index]);
    if (screen !== this.#screen && painter.touched.open?.optionList) painter.touch({ open: undefined });
    // What the editor showed in the game's place leaves at once, and the game's own is simply there again.
    const isHandedOver = (preview === undefined) !== (this.#preview === undefined);
    this.#inputs = inputs;
    this.#screen = screen;
    this.#preview = preview;

    const stale = new Set([...news.values].flatMap((name) => [...(catalogue.boundTo.get(name) ?? [])]));
    const branchesOf = (ids: Set<string>) => [...ids].flatMap((id) => catalogue.trees.branches.get(id) ?? []);
    if (!preview && [...news.values].some((name) => catalogue.sceneValues.has(name)))
      placesAll ||= state.shownScenes().join() !== this.shown.map(({ id }) => id).join();
    const isMisplaced = (branch: Branch) =>
      Object.keys(branch.element.triggers).length > 0 && this.#tree.isMisplaced(branch);
    const moved = placesAll ? [] : [...branchesOf(catalogue.changed), ...branchesOf(stale).filter(isMisplaced)];
    news.values.clear();
    news.isSwitched = false;
    catalogue.changed.clear();

    if (placesAll) this.shown = this.#tree.placeAll(this.#wantedScenes(), preview?.screen ?? screen);
    else if (moved.length > 0) {
      this.#tree.placeSome(moved);
      this.shown = [...this.shown];
    }
    for (const id of stale) for (const shown of this.#tree.all(id)) painter.add(shown);
    this.#paint();
    if (isHandedOver) this.#tree.comings.tick(Infinity);
    if (isHandedOver) this.#timelessFrames = 0;
  }

  /** Returns whether anything is still moving. */
  tick(seconds: number): boolean {
    const { isPaused, resources } = this.needs;
    const isMoving = this.painter.tick(seconds);
    this.#paint({ looks: true });
    this.painter.follow();
    this.#timelessFrames = seconds > 0 ? 0 : this.#timelessFrames + 1;
    const isCut = !this.#preview && (isPaused() || resources.isStill() || this.#timelessFrames > mostTimelessFrames);
    return this.#tree.comings.tick(isCut ? Infinity : this.#preview ? 0 : seconds) || isMoving;
  }

  /** Plays a scene or an element in, with all that is in it, in a preview. `rehearse` moves it on. */
  replay(id: string, isScene: boolean): void {
    const replay = (shown: Shown) => {
      this.#tree.comings.come(shown, true, true);
      for (const child of shown.children.values()) replay(child);
    };
    for (const shown of isScene ? this.shown.filter((scene) => scene.id === id) : this.find(id)) replay(shown);
  }

  /** Returns whether there is more to come. */
  rehearse(seconds: number): boolean {
    return this.#tree.comings.tick(seconds);
  }

  /** Scrolls whatever holds an element until it is in view. */
  reveal(shown: ShownElement): void {
    const holder = shown.scrolledBy;
    if (!holder?.scroller) return;
    const { scroller, place, element } = holder;
    const { start, length } = spanOf(shown.place, scroller.axis);
    const margin = Math.max(element.padding, 12) * place.scale;
    scroller.reveal({ start: start - spanOf(place, scroller.axis).start, length }, margin);
    this.reveal(holder);
  }

  /** Has everything drawn again, as after a font or a texture has arrived. */
  erase(): void {
    this.#tree.comings.tick(Infinity);
    for (const { elements } of this.shown) for (const { node } of elements) node.erase();
    this.#inputs = [];
  }

  destroy(): void {
    this.#tree.destroy();
    this.root.destroy({ children: true });
    this.shown = [];
  }

  #paint({ looks = false } = {}): void {
    for (const list of this.painter.lists) this.#tree.followRows(list, looks);
    this.needs.catalogue.budget.settle();
    this.painter.paintDue();
  }

  #wantedScenes() {
    const { state } = this.needs;
    return new Map(
      (this.#preview?.scenes ?? state.shownScenes()).flatMap((id) => {
        const scene = state.scenes.records.get(id);
        return scene ? [[id, scene] as const] : [];
      }),
    );
  }

  #isShown({ id, element }: Branch, row?: Row): boolean {
    const { read } = row ?? this.#source;
    if (!this.#preview) return this.needs.state.elements.isShown(id, read);
    return this.#preview.forced.get(id) ?? compared(element, read) ?? element.visible;
  }

  #locate({ element: { follow }, row }: Pick<ShownElement, 'element' | 'row'>): ScreenPoint | undefined | false {
    const target = row && isRowValue(follow.point) ? row.at(follow.point) : follow.point;
    const isTarget = typeof target === 'string' || (typeof target === 'object' && target !== null);
    const point = isTarget ? this.needs.locate(target) : undefined;
    const previewed = this.#preview?.screen;
    if (!previewed || !this.#screen) return point;
    // In the editor it shows in the middle while its point is out of sight, so that it can still be designed.
    const x = (point?.x ?? NaN) / this.#screen.width;
    const y = (point?.y ?? NaN) / this.#screen.height;
    const isInView = x >= 0 && x <= 1 && y >= 0 && y <= 1 && !point?.isBehind;
    return !!point && (isInView || follow.stick) && { ...point, x: x * previewed.width, y: y * previewed.height };
  }
}

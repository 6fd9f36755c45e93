import { Container } from 'pixi.js';
import type { HudScene } from '../kind';
import { type HudScreen, type Place, placeScene } from '../layout/placement';
import { type Branch, flatten } from '../layout/tree';
import { textPixels } from '../state/budget';
import type { Catalogue } from '../state/catalogue';
import { compared, type HudState } from '../state/hud-state';
import type { Resources } from '../widgets/widget';
import { ElementNode } from './element-node';
import type { Preview } from './preview';

export interface ShownElement extends Branch {
  readonly place: Place;
}

export interface ShownScene {
  readonly id: string;
  readonly scene: HudScene;
  /** Back to front. */
  readonly elements: readonly ShownElement[];
}

type Touched = { hovered?: string; pressed?: string; focused?: string };

/** Keeps the stage in step with the records, the values and the screen, doing only what a change calls for. */
export class HudView {
  readonly root = new Container({ label: 'midplay:hud', sortableChildren: true });
  /** Back to front. It is replaced by each layout. */
  shown: readonly ShownScene[] = [];
  readonly #resources: Resources;
  readonly #nodes = new Map<string, ElementNode>();
  /** What the last layout took each element's own visibility to be. */
  readonly #wasShown = new Map<string, boolean>();
  #animated: ElementNode[] = [];
  #textCount = 0;
  #touched: Touched = {};
  #preview?: Preview;
  #inputs: readonly unknown[] = [];

  constructor(
    private readonly state: HudState,
    private readonly catalogue: Catalogue,
    resources: Omit<Resources, 'read' | 'textShare'>,
  ) {
    this.#resources = {
      ...resources,
      read: (name) => this.#preview?.values.get(name) ?? state.read(name),
      textShare: () => textPixels / Math.max(this.#textCount, 16),
    };
  }

  /** `screen` and `preview` must be new objects when they change. */
  sync(screen: HudScreen, resolution: number, preview?: Preview): void {
    const { news } = this.state;
    const { boundTo, sceneValues, revision } = this.catalogue;
    const inputs = [screen, resolution, preview, revision];
    let needsLayout = news.isSwitched || inputs.some((input, index) => input !== this.#inputs[index]);
    const stale = new Set(preview === this.#preview ? [] : this.#nodes.keys());
    this.#inputs = inputs;
    this.#preview = preview;

    for (const name of news.values) for (const id of boundTo.get(name) ?? []) stale.add(id);
    for (const id of stale) needsLayout ||= this.#wasShown.get(id) === !this.#isShown(id);
    if (!preview && [...news.values].some((name) => sceneValues.has(name))) {
      needsLayout ||= this.state.shownScenes().join() !== this.shown.map(({ id }) => id).join();
    }
    news.values.clear();
    news.isSwitched = false;

    if (needsLayout) this.#layOut(preview?.screen ?? screen, resolution);
    for (const id of stale) this.#refresh(id);
  }

  /** Returns whether anything is still moving. */
  tick(seconds: number): boolean {
    return this.#animated.reduce((isMoving, node) => node.tick(seconds) || isMoving, false);
  }

  /** Returns whether that changed anything. */
  touch(change: Touched): boolean {
    const before = this.#touched;
    this.#touched = { ...before, ...change };
    const parts = (['hovered', 'pressed', 'focused'] as const).filter((part) => before[part] !== this.#touched[part]);
    for (const id of parts.flatMap((part) => [before[part], this.#touched[part]]))
      if (id !== undefined) this.#refresh(id);
    return parts.length > 0;
  }

  /** Has everything drawn again, as after a font or a texture has arrived. */
  erase(): void {
    for (const node of this.#nodes.values()) node.erase();
    this.#inputs = [];
  }

  destroy(): void {
    for (const node of this.#nodes.values()) node.destroy();
    this.root.destroy();
    this.shown = [];
  }

  #isShown(id: string): boolean {
    const { elements } = this.state;
    const element = elements.records.get(id);
    if (!this.#preview || !element) return elements.isShown(id);
    return this.#preview.forced.get(id) ?? compared(element, this.#resources.read) ?? element.visible;
  }

  #refresh(id: string): void {
    const { hovered, pressed, focused } = this.#touched;
    this.#nodes.get(id)?.refresh({ isHovered: id === hovered, isPressed: id === pressed, isFocused: id === focused });
  }

  #place(screen: HudScreen): ShownScene[] {
    this.#wasShown.clear();
    const isShown = (branch: Branch) => this.#wasShown.get(branch.id) === true;
    const placed = (this.#preview?.scenes ?? this.state.shownScenes()).flatMap((id) => {
      const scene = this.state.scenes.records.get(id);
      if (!scene) return [];
      const tops = this.catalogue.trees.get(id) ?? [];
      for (const branch of flatten(tops)) this.#wasShown.set(branch.id, this.#isShown(branch.id));
      const places = placeScene(scene, tops, screen, isShown);
      const elements = flatten(tops, isShown).flatMap((branch) => {
        const place = places.get(branch.id);
        return place ? [{ ...branch, place }] : [];
      });
      return [{ id, scene, elements }];
    });

    // Sizes are known only now: a scene's scale and a parent's stretch have a say in them.
    const all = placed.flatMap(({ elements }) => elements);
    const over = this.catalogue.budget.overdrawn(all, screen);
    for (const { id, parent } of all) if (parent && over.has(parent.id)) over.add(id);
    return placed.map((shown) => ({ ...shown, elements: shown.elements.filter(({ id }) => !over.has(id)) }));
  }

  #layOut(screen: HudScreen, resolution: number): void {
    const { x = 0, y = 0, zoom = 1 } = this.#preview ?? {};
    this.root.position.set(x, y);
    this.root.scale.set(zoom);
    this.shown = this.#place(screen);

    // What doesn't show isn't kept, so a closed menu holds no textures and a slot is free for the next scene.
    const all = new Map(this.shown.flatMap(({ elements }) => elements.map((shown) => [shown.id, shown])));
    this.#textCount = [...all.values()].filter(({ element }) => element.text).length;
    for (const [id, node] of this.#nodes) if (!all.has(id) && this.#nodes.delete(id)) node.destroy();
    for (const [index, { id, element, parent, place }] of [...all.values()].entries()) {
      const node = this.#nodes.get(id) ?? new ElementNode();
      this.#nodes.set(id, node);
      const holder = (parent && this.#nodes.get(parent.id)?.container) ?? this.root;
      const origin = parent && all.get(parent.id)?.place;
      if (node.container.parent !== holder) holder.addChild(node.container);
      node.container.zIndex = index;
      node.container.position.set(place.x - (origin?.x ?? 0), place.y - (origin?.y ?? 0));
      if (node.draw(element, { ...place, resolution: resolution * zoom }, this.#resources)) this.#refresh(id);
    }
    this.#animated = [...this.#nodes.values()].filter((node) => node.isAnimated);
  }
}

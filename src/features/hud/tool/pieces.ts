import { type HudScene, hudSceneKind } from '../kind';
import type { HudScreen, Place } from '../layout/placement';
import { type IsShown, Placer, Places } from '../layout/placer';
import { type Branch, Trees } from '../layout/tree';

/** An element as it was when it was asked for, and where it stands on a screen before it is turned or scrolled. */
export interface Piece extends Readonly<Branch> {
  readonly place: Place;
}

/** The elements on one screen, each laid out only once it is asked for. */
export class Pieces {
  readonly #known = new Map<string, Piece>();
  readonly #places = new Map<string, Places>();

  constructor(
    private readonly screen: HudScreen,
    private readonly trees = new Trees(),
    private readonly scenes: ReadonlyMap<string, HudScene> = new Map(),
    private readonly isShown: IsShown = () => true,
  ) {}

  has(id: string): boolean {
    return this.trees.branches.has(id);
  }

  get(id: string | undefined): Piece | undefined {
    const branch = this.trees.branches.get(id ?? '');
    if (!branch) return undefined;
    const piece = this.#known.get(branch.id) ?? { ...branch, place: this.#placesOn(branch.element.scene).of(branch) };
    this.#known.set(branch.id, piece);
    return piece;
  }

  /** The same elements on another screen. */
  on(screen: HudScreen): Pieces {
    return new Pieces(screen, this.trees, this.scenes, this.isShown);
  }

  #placesOn(id: string): Places {
    const scene = () => this.scenes.get(id) ?? hudSceneKind.parse({});
    const places = this.#places.get(id) ?? new Places(new Placer(scene(), this.screen), this.isShown);
    this.#places.set(id, places);
    return places;
  }
}

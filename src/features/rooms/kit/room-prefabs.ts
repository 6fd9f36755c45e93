import type { Document } from 'midplay';
import { isEqual, valueAt } from 'midplay/json';
import { mediaLink } from 'midplay/media';
import { asMade } from 'midplay/scene';
import { type Prefab, type Prefabs, prefabKind } from 'midplay/world';
import type { Object3D } from 'three';
import type { Markup } from './markup';
import { type MeasuredRoom, measurePlaceholder, measureRoom } from './measure';
import type { RoomPrefab } from './prefab';
import { type Tile, Tiling } from './tiling';

/** What the editor calls the kit of the prefabs that the game's code gives. */
export const gamesKit = 'The game’s';

const unmarked: Markup = {};

/** The prefabs that can be rooms, each measured when it is first needed. */
export class RoomPrefabs {
  readonly placeholder: MeasuredRoom;
  /** The game's `tile`. */
  readonly tiling: Tiling | undefined;
  readonly #ownIds = new Set<string>();
  readonly #measured = new WeakMap<Prefab, { markup: Markup; terms: unknown; measured: MeasuredRoom }>();

  constructor(
    private readonly document: Document,
    private readonly prefabs: Prefabs,
    tile: number | Tile | undefined,
  ) {
    this.tiling = tile === undefined ? undefined : new Tiling(tile);
    this.placeholder = measurePlaceholder(prefabs.placeholder);
  }

  /** Its own, or the world's if it was given none, and those that were made or imported in the editor. */
  get ids(): readonly string[] {
    const { prefabs } = this;
    return this.#ownIds.size > 0 ? [...new Set([...this.#ownIds, ...prefabs.storedIds])] : prefabs.ids;
  }

  register(id: string, prefab: Object3D | RoomPrefab): void {
    // A bad grid is refused now, rather than when a level first uses the prefab.
    if (prefab && 'tile' in prefab && 'object' in prefab && prefab.tile !== undefined) new Tiling(prefab.tile);
    this.prefabs.register(id, prefab);
    this.#ownIds.add(id);
  }

  markupOf(id: string): Markup | undefined {
    return this.document.get(prefabKind, id)?.room;
  }

  /** Whether the game gave it to `rooms`, and not only to the world. */
  isOwn(id: string): boolean {
    return this.#ownIds.has(id);
  }

  /** Whether it was made in the editor, of props. */
  isMade(id: string): boolean {
    return Object.keys(this.document.get(prefabKind, id)?.props ?? {}).length > 0;
  }

  /** Whether a stand-in shows for it, or for a part of it, while a model loads. */
  isLoading(id: string): boolean {
    const source = mediaLink.find(this.document)?.source;
    return source !== undefined && [...this.#madeOf(id)].some((inner) => source.isLoading(inner));
  }

  /** A prefab, or the placeholder for one that is missing. */
  measured(id: string): MeasuredRoom {
    const prefab = this.prefabs.find(id);
    if (!prefab) return this.placeholder;
    const markup = this.markupOf(id) ?? unmarked;
    const known = this.#measured.get(prefab);
    if (known?.markup === markup) return known.measured;
    const { weight, least, most, role, ...terms } = markup;
    const options = () => ({
      markup,
      tiling: this.tiling,
      members: this.isMade(id) ? this.prefabs.get(id)?.members : [],
    });
    const measured =
      known && isEqual(known.terms, terms)
        ? known.measured
        : asMade(prefab.object, () => measureRoom(prefab, id, options()));
    this.#measured.set(prefab, { markup, terms, measured });
    return measured;
  }

  /** The folder that a prefab was imported in. One that was made in the editor goes with its first prop. */
  kitOf(id: string): string {
    const assets = this.document.kinds.find(({ name }) => name === 'assets');
    for (const inner of this.#madeOf(id, 1)) {
      const folder = assets && valueAt(this.document.get(assets, inner), ['folder']);
      if (typeof folder === 'string') return folder.split('/')[0] || 'Imported';
    }
    return gamesKit;
  }

  idsOfKit(kit: string): string[] {
    return this.ids.filter((id) => this.kitOf(id) === kit);
  }

  /** A prefab and those inside it, at any depth, by the first so many props of each. */
  #madeOf(id: string, props = Infinity): Set<string> {
    const all = new Set([id]);
    for (const outer of all) {
      for (const { prefab } of Object.values(this.document.get(prefabKind, outer)?.props ?? {}).slice(0, props))
        all.add(prefab);
    }
    return all;
  }
}

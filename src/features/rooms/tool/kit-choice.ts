import type { RoomsRuntime } from '../link';
import { remember } from '../remember';

/** How a prefab that has a grid is laid. */
export type Brush = 'doors' | 'paint' | 'fill';

/** The kit that the designer works with, and how its pieces are laid. */
export class KitChoice {
  /** Whether a tile goes on top of the one under the pointer, and not in its place. */
  stacks = false;
  brush?: Brush;
  #kit?: string;
  #knownKits?: readonly string[];

  constructor(private readonly runtime: RoomsRuntime) {
    this.kits();
  }

  /** The names of the kits. The palette turns to one as soon as it is imported. */
  readonly kits: () => readonly string[] = remember(
    () => [this.runtime.placements.prefabs.version],
    () => {
      const { prefabs } = this.runtime;
      const kits = [...new Set(prefabs.ids.map((id) => prefabs.kitOf(id)))];
      const fresh = this.#knownKits && kits.find((kit) => !this.#knownKits?.includes(kit));
      this.#kit = fresh ?? this.#kit;
      this.#knownKits = kits;
      return kits;
    },
  );

  /** The prefabs of the kit that the palette shows. */
  readonly kitIds = remember(
    () => [this.kit, this.runtime.placements.prefabs.version],
    () => this.runtime.prefabs.idsOfKit(this.kit),
  );

  /** Until one is chosen, it is the kit of one of the level's rooms. */
  get kit(): string {
    const kits = this.kits();
    const [placed] = this.#kit === undefined ? this.runtime.layout.rooms.values() : [];
    const wanted = this.#kit ?? (placed && this.runtime.prefabs.kitOf(placed.room.prefab));
    return kits.find((kit) => kit === wanted) ?? kits[0] ?? '';
  }

  set kit(kit: string) {
    this.#kit = kit;
  }

  /** Until a brush is chosen, whole rooms are snapped and loose pieces are painted. */
  brushFor(prefab: string): Brush {
    const { footprint, hasOwnDoors, marked } = this.runtime.measured(prefab);
    const isWhole = hasOwnDoors && (marked.sockets.size > 0 || footprint?.cells.length !== 1);
    return footprint ? (this.brush ?? (isWhole ? 'doors' : 'paint')) : 'doors';
  }
}

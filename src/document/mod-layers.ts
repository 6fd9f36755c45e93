import type { Kind } from './kind';
import type { Layer } from './layer';
import { type LevelFile, recordOf } from './level-file';
import { type Below, ResolvedLayer } from './resolved-layer';

/** One mod, and its place among the others. Nothing is resolved for it if it doesn't touch the kind. */
interface PlacedMod {
  rank: number;
  resolved?: ResolvedLayer;
  /** Its records that have changed in another mod since it resolved them. */
  readonly stale: Set<string>;
}

/** One kind's records after each mod. They are kept between changes, so that switching a mod costs only its own records. */
export class ModLayers {
  /** In order. */
  #placed = new Map<Layer, PlacedMod>();
  /** By record, the mods that touch it, so that reading it passes through no others. */
  readonly #holders = new Map<string, PlacedMod[]>();
  #base?: ResolvedLayer;

  constructor(private readonly kind: Kind) {}

  /** Stacks these mods on `base`. `changed` are the ids of the records that may now be different in `top`. */
  restack(base: ResolvedLayer, mods: readonly Layer[]): { layers: ResolvedLayer[]; top: Below; changed: Set<string> } {
    const changed = new Set<string>();
    const staying = new Set(base === this.#base ? mods : []);
    // Those not yet stacked again. Only the first of them still has below it all that it had.
    const waiting = new Map([...this.#placed].filter(([mod]) => staying.has(mod)));
    for (const [mod, placed] of this.#placed) {
      placed.rank = Infinity;
      if (!waiting.has(mod)) this.#remove(placed, changed);
    }

    this.#base = base;
    this.#placed = new Map();
    for (const [rank, mod] of mods.entries()) {
      const known = waiting.get(mod);
      // With a check across records, a change to one may set aside any other.
      const isKept = known && waiting.keys().next().value === mod && !(this.kind.check && changed.size > 0);
      if (known && !isKept) this.#remove(known, changed);
      const placed = isKept ? known : this.#add(mod, rank, base, changed);
      placed.rank = rank;
      if (placed.stale.size > 0) placed.resolved?.update(placed.stale);
      placed.stale.clear();
      waiting.delete(mod);
      this.#placed.set(mod, placed);
    }
    const layers = [...this.#placed.values()].flatMap(({ resolved }) => resolved ?? []);
    return { layers, top: layers.length > 0 ? this.#below({ rank: Infinity }, base) : base, changed };
  }

  #add(mod: Layer, rank: number, base: ResolvedLayer, changed: Set<string>): PlacedMod {
    const { kind } = this;
    const placed: PlacedMod = { rank, stale: new Set() };
    if (mod.ids(kind.name).length === 0) return placed;
    const layer = kind.sparse && kind.gameWide ? ontoShared(mod, base.files) : mod;
    placed.resolved = new ResolvedLayer(kind, base.files, layer, this.#below(placed, base));
    for (const id of placed.resolved.touchedIds()) {
      const others = this.#holders.get(id) ?? [];
      for (const other of others) if (other.rank > rank) other.stale.add(id);
      this.#holders.set(id, [...others, placed]);
      changed.add(id);
    }
    return placed;
  }

  #remove(placed: PlacedMod, changed: Set<string>): void {
    for (const id of placed.resolved?.touchedIds() ?? []) {
      const others = this.#holders.get(id)?.filter((other) => other !== placed) ?? [];
      for (const other of others) other.stale.add(id);
      if (others.length > 0) this.#holders.set(id, others);
      else this.#holders.delete(id);
      changed.add(id);
    }
  }

  /** The records as the mods before this place leave them. */
  #below(place: Pick<PlacedMod, 'rank'>, base: ResolvedLayer): Below {
    return {
      at: (file, id) => {
        let nearest: PlacedMod | undefined;
        for (const placed of this.#holders.get(id) ?? []) {
          if (placed.rank < place.rank && placed.rank > (nearest?.rank ?? -1)) nearest = placed;
        }
        return (nearest?.resolved ?? base).at(file, id);
      },
    };
  }
}

/**
 * Moves a mod's fields from a record that the level doesn't hold to the shared file's. A record of the level's would
 * hide the shared one whole, with the fields on which the mod is silent.
 */
function ontoShared(mod: Layer, [level, shared]: readonly LevelFile[]): Layer {
  if (!level || !shared) return mod;
  return {
    ...mod,
    entries(file, kind, id) {
      if (recordOf(level, kind, id) !== undefined) return mod.entries(file, kind, id);
      return file === shared ? [shared, level].flatMap((source) => mod.entries(source, kind, id)) : [];
    },
  };
}

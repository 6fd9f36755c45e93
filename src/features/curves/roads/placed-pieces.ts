import { isEqual } from 'midplay/json';
import type { PlacedBy, Placements, PlaceOptions } from 'midplay/world';
import type { Placement } from '../placement/placer';
import type { Piece } from './mesh/piece';

/** A rule's pieces in the world, which hears only of those that differ. A piece is disposed as it leaves. */
export class PlacedPieces {
  #placed = new Map<string, { readonly piece: Piece; remove(): void }>();
  /** What they were placed with, which includes whose they count as. */
  #terms: unknown;

  constructor(
    private readonly placements: Placements,
    private readonly source: PlacedBy,
  ) {}

  /** Takes each by the name of its place. `owner` differs whenever they count as another mod's. */
  show(pieces: ReadonlyMap<string, Piece>, options: PlaceOptions = {}, owner = 0): void {
    const before = this.#placed;
    const terms = [options.title, options.paths, options.restsOn?.map(({ kind, id }) => [kind.name, id]), owner];
    const hasSameTerms = isEqual(terms, this.#terms);
    this.#terms = terms;
    this.#placed = new Map();
    const staying = new Set(pieces.values());
    for (const [name, placed] of before) {
      if (hasSameTerms && pieces.get(name) === placed.piece) this.#placed.set(name, placed);
      else placed.remove();
      if (!staying.has(placed.piece)) placed.piece.dispose();
    }
    for (const [name, piece] of pieces) {
      if (this.#placed.has(name)) continue;
      const remove = this.placements.set(
        { ...this.source, piece: name },
        [{ prefab: piece.model, matrix: piece.matrix }],
        options,
      );
      this.#placed.set(name, { piece, remove });
    }
  }

  /** The limit of the budget that keeps any of them out of the world, if one does. */
  get refusal(): string | undefined {
    return [...this.#placed.keys()].map((piece) => this.placements.refusalOf({ ...this.source, piece })).find(Boolean);
  }

  describe(reason: string | undefined): Placement {
    const pieces = [...this.#placed.values()].map(({ piece }) => piece);
    return {
      count: pieces.length,
      prefabIds: pieces.map(({ model }) => model.id),
      matrices: Float32Array.from(pieces.flatMap(({ matrix }) => matrix.elements)),
      spots: new Int32Array(),
      reason,
    };
  }
}

import { isEqual, type Json, overlaps, type Path, valueAt } from './json';
import type { Kind } from './kind';
import { fileLayer, type Stack } from './layer';
import { type KindInFile, type LevelFile, recordsOf, versionOf } from './level-file';
import { formerItem, type ItemPath, itemPathOf, valueAtItem } from './list-items';
import { explainMisspelling, type Misspelling, misspeltFields } from './misspelt-fields';
import { ModLayers } from './mod-layers';
import { type Problem, problemAt, withWords } from './problem';
import type { Resolved } from './resolve';
import { inLayer, ResolvedLayer } from './resolved-layer';
import type { Origin } from './types';
import { upgrade } from './upgrades';

/** The mods that have changed a record, from the top down. */
function modsIn(resolved: Resolved | undefined): string[] {
  const mods: string[] = [];
  for (let layer = resolved; layer; layer = layer.below) {
    if (layer.origin.mod !== undefined && layer.applied.length > 0) mods.push(layer.origin.mod);
  }
  return mods;
}

/** All records of one kind: each layer resolved, and what the game was last told. */
export class Table {
  readonly #published = new Map<string, Resolved>();
  /** Spelling is checked only when problems are asked for, and then once for each change of a record. */
  readonly #unchecked = new Set<string>();
  readonly #misspelt = new Map<string, Misspelling[]>();
  readonly #mods: ModLayers;
  #sortedIds?: readonly string[];
  #layers: ResolvedLayer[] = [];
  #base: ResolvedLayer;
  top: ResolvedLayer;

  constructor(
    readonly kind: Kind,
    private stack: Stack,
  ) {
    this.#base = new ResolvedLayer(kind, stack.files, fileLayer(stack.files));
    this.top = this.#base;
    this.#mods = new ModLayers(kind);
    this.restack(stack);
  }

  get(id: string): Resolved | undefined {
    return this.#published.get(id);
  }

  ids(): readonly string[] {
    this.#sortedIds ??= Object.freeze([...this.#published.keys()].sort());
    return this.#sortedIds;
  }

  /** Takes new files or mods. Returns the ids of the records that changed. */
  restack(stack: Stack): string[] {
    const { kind } = this;
    const before = this.#layers;
    if (stack.files !== this.#base.files) this.#base = new ResolvedLayer(kind, stack.files, fileLayer(stack.files));
    this.stack = stack;
    const mods = this.#mods.restack(this.#base, stack.mods);
    this.top = new ResolvedLayer(kind, stack.files, stack.live, mods.top);
    this.#layers = [this.#base, ...mods.layers, this.top];
    const replaced = [...(before[0] === this.#base ? [] : [before[0], this.#base]), before.at(-1), this.top];
    return this.publish(new Set([...replaced.flatMap((layer) => [...(layer?.touchedIds() ?? [])]), ...mods.changed]));
  }

  /** Shows the game the top layer's version of these records. Returns the ids of those that changed. */
  publish(ids: Iterable<string>): string[] {
    return [...ids].filter((id) => {
      const before = this.#published.get(id);
      const after = this.top.get(id);
      const isSame = isEqual(before?.value, after?.value);
      if (Boolean(before) !== Boolean(after)) this.#sortedIds = undefined;
      if (before?.stored !== after?.stored) this.#unchecked.add(id);
      if (after) this.#published.set(id, isSame ? { ...after, value: before?.value } : after);
      else this.#published.delete(id);
      // The budget goes by whose a record is, so a mod that leaves its value as it was still counts.
      return !isSame || !isEqual(modsIn(before), modsIn(after));
    });
  }

  origin(id: string, path: Path): Origin | undefined {
    const item = itemPathOf(this.get(id)?.stored, path);
    if (item) return originOfItem(this.get(id), item);
    for (let resolved = this.get(id); resolved; resolved = resolved.below) {
      if (!resolved.applied.some((entry) => overlaps(entry.path, path))) continue;
      const isHeld =
        valueAt(resolved.stored, path) !== undefined || valueAt(resolved.below?.stored, path) !== undefined;
      return isHeld ? resolved.origin : undefined;
    }
    return undefined;
  }

  /** The records as saving leaves them: the draft straight on the files. Cost follows `ids`, else the draft. */
  saved(ids?: readonly string[]): ResolvedLayer {
    const { draft, files } = this.stack;
    return new ResolvedLayer(this.kind, files, ids ? { ...draft, ids: () => ids } : draft, this.#base);
  }

  /** What a file should hold of this kind. Whatever is set aside in it stays. */
  inFile(file: LevelFile): KindInFile {
    const { name, version } = this.kind;
    const from = versionOf(file, name);
    const saved = this.saved();
    const records = new Map<string, Json>();
    for (const [id, value] of recordsOf(file, name)) {
      try {
        records.set(id, upgrade({ path: [], value, version: from }, this.kind).value ?? value);
      } catch {
        records.set(id, value);
      }
    }
    for (const id of saved.touchedIds()) {
      const { origin, applied, stored } = saved.at(file, id) ?? {};
      if (origin?.layer !== 'draft' || !applied?.length) continue;
      if (stored === undefined) records.delete(id);
      else records.set(id, stored);
    }
    return { name, version: Math.max(from, version), records };
  }

  problems(): Problem[] {
    return [...this.#setAside(), ...this.#misspellings()];
  }

  #misspellings(): Problem[] {
    const { name, schema } = this.kind;
    for (const id of this.#unchecked) {
      const found = misspeltFields(schema, this.get(id)?.stored);
      if (found.length > 0) this.#misspelt.set(id, found);
      else this.#misspelt.delete(id);
    }
    this.#unchecked.clear();
    return [...this.#misspelt].flatMap(([id, found]) =>
      found.flatMap(({ path, likely }) => {
        // A list is stored whole, so its origin is that of everything in it.
        const inList = path.findIndex((key) => typeof key === 'number');
        const origin = this.origin(id, path.slice(0, inList < 0 ? undefined : inList).map(String));
        const file = this.top.fileOf(id);
        if (!origin || !file) return [];
        return [inLayer(explainMisspelling({ path, likely }, { kind: name, id }), origin, file)];
      }),
    );
  }

  #setAside(): Problem[] {
    const problems = this.#layers.flatMap((layer) => layer.problems());
    if (this.top.below === this.#base) return problems;
    const known = new Set(problems.map(({ id }) => id));
    const leftOut = this.saved()
      .problems()
      .filter(({ id }) => !known.has(id))
      .map(({ kind, id }) =>
        problemAt('rests-on-mod', { kind, id }, [], ' rest on a mod, so saving the level leaves them out.'),
      )
      .map((problem) => withWords('Draft: changes to ', problem));
    return problems.concat(leftOut);
  }
}

/** The highest layer in which an item's field differs from the layer below. What the draft added has nothing to go back to. */
function originOfItem(resolved: Resolved | undefined, item: ItemPath): Origin | undefined {
  if (!resolved) return undefined;
  const { stored, below, origin } = resolved;
  const former = formerItem(stored, below?.stored, item);
  const value = valueAtItem(stored, item);
  if (!former) return origin.layer === 'draft' || value === undefined ? undefined : origin;
  return isEqual(value, valueAtItem(below?.stored, former)) ? originOfItem(below, former) : origin;
}

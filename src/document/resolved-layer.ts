import type { AnyRecord, Kind } from './kind';
import type { Layer } from './layer';
import type { LevelFile } from './level-file';
import { errorAt, type Problem, withWords } from './problem';
import { type Resolved, resolve } from './resolve';
import type { Origin } from './types';

/** Says, in a problem's message and in its fields, which layer it lies in. */
export function inLayer(problem: Problem, { layer, mod, name }: Origin, file: LevelFile): Problem {
  if (layer === 'file') return withWords(`Level "${file.id}": `, { ...problem, file: file.id });
  return layer === 'mod' ? withWords(`Mod "${name}": `, { ...problem, mod }) : withWords('Draft: ', problem);
}

/** What a layer needs of those under it. */
export type Below = Pick<ResolvedLayer, 'at'>;

/** The records of one kind as they stand after one layer. It holds only those that its layer touches. */
export class ResolvedLayer {
  /** By id, the record in each file. */
  readonly #touched = new Map<string, (Resolved | undefined)[]>();
  readonly #withSetAside = new Set<string>();

  constructor(
    readonly kind: Kind,
    /** The level first, since its records win. */
    readonly files: readonly LevelFile[],
    readonly layer: Layer,
    readonly below?: Below,
  ) {
    this.update(layer.ids(kind.name));
  }

  touchedIds(): Iterable<string> {
    return this.#touched.keys();
  }

  at(file: LevelFile, id: string): Resolved | undefined {
    return this.#touched.get(id)?.[this.files.indexOf(file)] ?? this.below?.at(file, id);
  }

  /** The file whose record the game sees. */
  fileOf(id: string): LevelFile | undefined {
    return this.files.find((file) => this.at(file, id)?.value !== undefined);
  }

  get(id: string): Resolved | undefined {
    const file = this.fileOf(id);
    return file && this.at(file, id);
  }

  /** Resolves these records again. Returns the ids of all that may have changed. */
  update(ids: Iterable<string>): Set<string> {
    // What was set aside for clashing with another record may fit now.
    const updated = new Set([...ids, ...(this.kind.check ? this.#withSetAside : [])]);
    for (const id of updated) this.#resolve(id);
    if (this.kind.check) this.#checkTogether([...updated].sort());
    return updated;
  }

  /** Checks across records only once the whole layer is in, since two changes may be valid only together. */
  #checkTogether(ids: string[]): void {
    const passed = ids.filter((id) => {
      const value = this.get(id)?.value;
      if (value === undefined || !this.#clash(id, value)) return true;
      this.#resolve(id, (candidate) => {
        const reason = this.#clash(id, candidate);
        if (reason) throw errorAt('invalid', { kind: this.kind.name, id }, [], `: ${reason}`);
      });
      return false;
    });
    if (passed.length < ids.length) this.#checkTogether(passed);
  }

  #clash(id: string, value: AnyRecord): string | undefined {
    return this.kind.check?.(value, id, (other) => (other === id ? value : this.get(other)?.value));
  }

  #resolve(id: string, check?: (value: AnyRecord) => void): void {
    const { kind, layer, below } = this;
    const inFiles = this.files.map((file, index) =>
      layer.entries(file, kind.name, id).length > 0
        ? resolve({ kind, file, id }, layer, below?.at(file, id), { check, last: this.#touched.get(id)?.[index] })
        : undefined,
    );
    if (inFiles.some(Boolean)) this.#touched.set(id, inFiles);
    else this.#touched.delete(id);
    if (inFiles.some((resolved) => resolved?.setAside.size)) this.#withSetAside.add(id);
    else this.#withSetAside.delete(id);
  }

  /** What this layer alone has set aside. */
  problems(): Problem[] {
    const { origin } = this.layer;
    return [...this.#withSetAside].flatMap((id) =>
      this.files.flatMap((file, index) => {
        const all = this.#touched.get(id)?.[index]?.setAside.values() ?? [];
        // Entries that fail for one reason are one problem.
        const distinct = new Map(Array.from(all, (problem) => [problem.message, problem]));
        return [...distinct.values()].map((problem) =>
          inLayer(withWords('', { ...problem, kind: this.kind.name, id }, ' It is set aside and kept.'), origin, file),
        );
      }),
    );
  }
}

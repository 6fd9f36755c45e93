import type { Changes } from '../document/changes';
import type { LayeredDocument } from '../document/document';
import { newId } from '../document/id';
import { isObject } from '../document/json';
import type { Layer } from '../document/layer';
import { misspeltNames } from '../document/misspelt-names';
import type { Moddable } from '../document/moddable';
import { MidplayError, type Problem, withWords } from '../document/problem';
import type { Source } from '../document/read-json';
import { messageOf } from '../plumbing/errors';
import type { Storage } from '../storage/storage';
import type { StoredRow } from '../storage/store';
import { assertAlone, type ModDetails, type ModFile, readMod, readStoredMod, writeMod } from './mod-file';
import { afterRequired, cycleFrom } from './order';

export interface InstalledMod extends ModDetails {
  readonly enabled: boolean;
  /** Why none of it applies although it is enabled. */
  readonly problem?: string;
}

/** The player's mods. They apply in order, live, and are kept across reloads. */
export interface Mods {
  list(): InstalledMod[];
  /** The draft as the text of a mod file, under a random id unless one is given. It changes nothing. */
  export(details: Partial<ModDetails> & { name: string }): string;
  /**
   * Adds a mod and enables it, or replaces the one with its id in place. A game that uses `assets` can also pass the
   * bytes of a zip. A refusal rejects and changes nothing.
   */
  install(mod: Source | Uint8Array | ArrayBuffer): Promise<{ id: string }>;
  setEnabled(id: string, enabled: boolean): Promise<void>;
  /** Puts a mod at an index of the list, though never before one that it requires. Later mods win. */
  move(id: string, index: number): Promise<void>;
  remove(id: string): Promise<void>;
}

/** A mod's row in the store. */
export interface Row {
  readonly text: string;
  readonly enabled: boolean;
  readonly order: number;
}

/** A mod that has been read and checked, and isn't installed yet. */
export interface OpenedMod {
  readonly text: string;
  /** What it brings besides its changes, in a sentence. */
  readonly brings?: string;
  install(): Promise<{ id: string }>;
}

export interface PathedFile {
  readonly path: string;
  readonly file: Blob;
}

/** Mods with assets. */
export interface ModZips {
  open(zip: Uint8Array | Blob): Promise<OpenedMod>;
  /** Undefined unless these are what a mod's zip unpacks to. */
  openUnzipped(files: readonly PathedFile[]): Promise<OpenedMod> | undefined;
  bringsFiles(changes: Changes): boolean;
  /** Installs a mod that was made of the draft, with its files. */
  installOwn(text: string): Promise<{ id: string }>;
  /** Undefined for a mod that brings no files. */
  pack(text: string): Promise<Uint8Array<ArrayBuffer>> | undefined;
}

interface StoredMod extends Row {
  readonly id: string;
  /** The mod, or why its stored text can't be read. */
  readonly file: ModFile | string;
}

const detailsOf = ({ id, file }: StoredMod): ModDetails =>
  typeof file === 'string' ? { id, name: id, requires: [] } : file.details;

export class ModList implements Mods {
  /** In the order in which they apply. */
  stored: StoredMod[] = [];
  /** There while the game uses `assets`. */
  zips?: ModZips;
  /** For a mod that adds a level, and offers to play it. */
  loadLevel?: (level: Source) => Promise<void>;
  /** The document keeps what it has worked out for a layer that stays the same object. */
  readonly #layers = new WeakMap<ModFile, Layer>();

  constructor(
    readonly game: string,
    readonly document: LayeredDocument,
    readonly moddable: Moddable,
    private readonly storage: Pick<Storage, 'keepMod'>,
    private readonly onChange: () => void,
    rows: readonly StoredRow[],
  ) {
    this.#apply(rows.map(({ key, value }) => this.#restore(key[1] ?? '', value)));
  }

  get problems(): Problem[] {
    const { kinds } = this.document;
    return this.list().flatMap(({ id, name, enabled, problem }, index) => {
      const file = this.stored[index]?.file;
      const misspelt = enabled && typeof file === 'object' ? misspeltNames(file.json, kinds) : [];
      const code = typeof file === 'string' ? 'content' : 'requirement';
      const all: Problem[] = problem ? [{ code, message: problem }, ...misspelt] : misspelt;
      return all.map((found) => withWords(`Mod "${name}": `, { ...found, mod: id }));
    });
  }

  list(): InstalledMod[] {
    const active = new Set<string>();
    return this.stored.map((mod) => {
      const { id, file, enabled } = mod;
      const details = detailsOf(mod);
      const missing = details.requires.find((required) => !active.has(required));
      const problem = typeof file === 'string' ? file : missing !== undefined && this.#explainMissing(missing, id);
      if (enabled && !problem) active.add(id);
      return { ...details, enabled, ...(enabled && problem && { problem }) };
    });
  }

  export({
    id = newId(),
    name,
    author,
    modVersion,
    description,
    requires = [],
  }: Parameters<Mods['export']>[0]): string {
    const text = writeMod(
      this.game,
      { id, name, author, modVersion, description, requires },
      this.document.draft.all(),
    );
    // Never hand out a file that installing would refuse.
    readMod(text, this.game);
    return text;
  }

  async openZip(zip: Uint8Array | Blob): Promise<OpenedMod> {
    if (this.zips) return this.zips.open(zip);
    throw new MidplayError({ code: 'not-moddable', message: 'This game takes no mods with assets, so no zips.' });
  }

  /** `keepFirst` stores the mod's row along with its files, and may refuse. */
  async install(mod: Source, keepFirst?: (id: string, row: Row) => Promise<void>): Promise<{ id: string }> {
    if (mod instanceof ArrayBuffer) return this.install(new Uint8Array(mod));
    if (mod instanceof Uint8Array) return (await this.openZip(mod)).install();
    const file = readMod(mod, this.game);
    if (!keepFirst) assertAlone(file);
    const { id } = file.details;
    const text = typeof mod === 'string' ? mod : JSON.stringify(mod);
    const { enabled = true, order = this.#nextOrder() } = this.#find(id) ?? {};
    if (keepFirst) await keepFirst(id, { text, enabled, order });
    await this.#put({ id, file, text, enabled, order });
    return { id };
  }

  async setEnabled(id: string, enabled: boolean): Promise<void> {
    await this.#put({ ...this.#installed(id), enabled });
  }

  async move(id: string, index: number): Promise<void> {
    const moved = this.#installed(id);
    const mods = this.stored.filter((mod) => mod !== moved).toSpliced(Math.max(index, 0), 0, moved);
    await this.#put(...mods.map((mod, order) => ({ ...mod, order })));
  }

  /** A player's own edits can hide the menu as well as any mod, so they become a mod that is off. */
  async turnAllOff(): Promise<void> {
    const { document } = this;
    if (document.limit && document.draft.size > 0) {
      const id = newId();
      // Not through `install`, since a draft may be larger than a mod from elsewhere.
      const text = writeMod(this.game, { id, name: 'My edits', requires: [] }, document.draft.all());
      await this.#put(this.#restore(id, { text, enabled: false, order: this.#nextOrder() }));
      document.clearDraft();
    }
    await this.#put(...this.stored.filter(({ enabled }) => enabled).map((mod) => ({ ...mod, enabled: false })));
  }

  async remove(id: string): Promise<void> {
    const removed = this.#installed(id);
    this.#apply(this.stored.filter((mod) => mod !== removed));
    await this.storage.keepMod(id, undefined);
  }

  /** Takes a mod as another tab has stored it. */
  receive(id: string, row: unknown): void {
    const others = this.stored.filter((mod) => mod.id !== id);
    this.#apply(row === undefined ? others : [...others, this.#restore(id, row)]);
  }

  #nextOrder(): number {
    return Math.max(0, ...this.stored.map(({ order }) => order)) + 1;
  }

  #find(id: string): StoredMod | undefined {
    return this.stored.find((mod) => mod.id === id);
  }

  #installed(id: string): StoredMod {
    const mod = this.#find(id);
    if (!mod) throw new MidplayError({ code: 'missing', message: `No mod with the id "${id}" is installed.`, mod: id });
    return mod;
  }

  async #put(...mods: StoredMod[]): Promise<void> {
    this.#apply([...new Map([...this.stored, ...mods].map((mod) => [mod.id, mod])).values()]);
    await Promise.all(
      mods.map(({ id, text, enabled, order }) => this.storage.keepMod(id, { text, enabled, order } satisfies Row)),
    );
  }

  #restore(id: string, row: unknown): StoredMod {
    const { text = '', enabled = true, order = 0 } = isObject(row) ? row : {};
    const mod = { id, text: String(text), enabled: Boolean(enabled), order: Number(order) };
    try {
      return { ...mod, file: readStoredMod(mod.text, this.game) };
    } catch (error) {
      return { ...mod, file: messageOf(error) };
    }
  }

  #apply(mods: StoredMod[]): void {
    this.stored = afterRequired(
      mods.sort((a, b) => a.order - b.order),
      (mod) => ({ id: mod.id, requires: detailsOf(mod).requires }),
    );
    const layers = this.list().flatMap(({ enabled, problem }, index) => {
      const file = this.stored[index]?.file;
      return enabled && !problem && typeof file === 'object' ? [this.#layerOf(file)] : [];
    });
    this.document.restack({ mods: layers });
    this.onChange();
  }

  #layerOf(file: ModFile): Layer {
    const { details, changes } = file;
    const layer = this.#layers.get(file) ?? {
      origin: { layer: 'mod', mod: details.id, name: details.name },
      limit: this.moddable,
      ids: (kind) => changes.ids(kind),
      entries: (level, kind, id) => changes.entries({ file: level.id, kind, id }),
    };
    this.#layers.set(file, layer);
    return layer;
  }

  #detailsOf(id: string): ModDetails {
    const mod = this.#find(id);
    return mod ? detailsOf(mod) : { id, name: id, requires: [] };
  }

  #explainMissing(requiredId: string, id: string): string {
    const quoted = (mod: string) => `"${this.#detailsOf(mod).name}"`;
    const required = this.#find(requiredId);
    if (!required) return `it needs the mod "${requiredId}", which is missing.`;
    const cycle = cycleFrom(id, (mod) => this.#detailsOf(mod).requires);
    if (cycle) return `it needs ${cycle.map(quoted).join(', which needs ')}. Mods that need each other can’t apply.`;
    return `it needs the mod ${quoted(requiredId)}, which ${required.enabled ? 'doesn’t apply' : 'is off'}.`;
  }
}

import type { LayeredDocument } from '../document/document';
import { newId } from '../document/id';
import { isObject } from '../document/json';
import { misspeltNames } from '../document/misspelt-names';
import type { Moddable } from '../document/moddable';
import type { Source } from '../document/read-json';
import type { Layer } from '../document/resolve';
import type { Problem } from '../document/types';
import { messageOf } from '../errors';
import type { Store } from '../storage/store';
import { type ModDetails, type ModFile, readMod, writeMod } from './mod-file';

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
  /** Adds a mod and enables it, or replaces the one with its id in place. A refusal rejects and changes nothing. */
  install(mod: Source): Promise<{ id: string }>;
  setEnabled(id: string, enabled: boolean): Promise<void>;
  /** Puts a mod at an index of the list. Later mods win. */
  move(id: string, index: number): Promise<void>;
  remove(id: string): Promise<void>;
}

/** A mod's row in the store. */
interface Row {
  readonly text: string;
  readonly enabled: boolean;
  readonly order: number;
}

interface Slot extends Row {
  readonly id: string;
  /** The mod, or why its stored text can't be read. */
  readonly file: ModFile | string;
}

export class ModList implements Mods {
  slots: Slot[] = [];

  constructor(
    readonly game: string,
    readonly document: LayeredDocument,
    readonly moddable: Moddable,
    private readonly store: Store,
    private readonly onChange: () => void,
    rows: readonly [string[], unknown][],
  ) {
    this.#apply(rows.flatMap(([[type, id = ''], row]) => (type === 'mod' ? [this.#restore(id, row)] : [])));
  }

  get problems(): Problem[] {
    const { kinds } = this.document;
    return this.list().flatMap(({ id, name, enabled, problem }, index) => {
      const file = this.slots[index]?.file;
      const misspelt = enabled && typeof file === 'object' ? misspeltNames(file.json, kinds) : [];
      const messages = [...(problem ? [problem] : []), ...misspelt.map(({ message }) => message)];
      return messages.map((message) => ({ message: `Mod "${name}": ${message}`, mod: id }));
    });
  }

  list(): InstalledMod[] {
    const active = new Set<string>();
    return this.slots.map(({ id, file, enabled }) => {
      const isDamaged = typeof file === 'string';
      const details = isDamaged ? { id, name: id, requires: [] } : file.details;
      const missing = details.requires.find((required) => !active.has(required));
      const problem = isDamaged ? file : missing !== undefined && this.#explainMissing(missing, id);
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
    return writeMod(this.game, { id, name, author, modVersion, description, requires }, this.document.draft.all());
  }

  async install(mod: Source): Promise<{ id: string }> {
    const file = readMod(mod, this.game);
    const { id } = file.details;
    const text = typeof mod === 'string' ? mod : JSON.stringify(mod);
    const { enabled = true, order = (this.slots.at(-1)?.order ?? 0) + 1 } = this.#find(id) ?? {};
    await this.#put({ id, file, text, enabled, order });
    return { id };
  }

  async setEnabled(id: string, enabled: boolean): Promise<void> {
    await this.#put({ ...this.#installed(id), enabled });
  }

  async move(id: string, index: number): Promise<void> {
    const moved = this.#installed(id);
    const slots = this.slots.filter((slot) => slot !== moved).toSpliced(Math.max(index, 0), 0, moved);
    await this.#put(...slots.map((slot, order) => ({ ...slot, order })));
  }

  /** A player's own edits can hide the menu as well as any mod, so they become a mod that is off. */
  async turnAllOff(): Promise<void> {
    const { document } = this;
    if (document.limit && document.draft.size > 0) {
      await this.install(this.export({ name: 'My edits' }));
      document.clearDraft();
    }
    await this.#put(...this.slots.map((slot) => ({ ...slot, enabled: false })));
  }

  async remove(id: string): Promise<void> {
    const removed = this.#installed(id);
    this.#apply(this.slots.filter((slot) => slot !== removed));
    await this.store.write(`mod ${id}`, (rows) => rows.delete(['mod', id]));
  }

  #find(id: string): Slot | undefined {
    return this.slots.find((slot) => slot.id === id);
  }

  #installed(id: string): Slot {
    const slot = this.#find(id);
    if (!slot) throw new Error(`No mod with the id "${id}" is installed.`);
    return slot;
  }

  async #put(...slots: Slot[]): Promise<void> {
    this.#apply([...new Map([...this.slots, ...slots].map((slot) => [slot.id, slot])).values()]);
    await Promise.all(
      slots.map(({ id, text, enabled, order }) =>
        this.store.write(`mod ${id}`, (rows) => rows.put({ text, enabled, order } satisfies Row, ['mod', id])),
      ),
    );
  }

  #restore(id: string, row: unknown): Slot {
    const { text = '', enabled = true, order = 0 } = isObject(row) ? row : {};
    const slot = { id, text: String(text), enabled: Boolean(enabled), order: Number(order) };
    try {
      return { ...slot, file: readMod(slot.text, this.game) };
    } catch (error) {
      return { ...slot, file: messageOf(error) };
    }
  }

  #apply(slots: Slot[]): void {
    this.slots = slots.sort((a, b) => a.order - b.order);
    const mods = this.list().flatMap(({ id, name, enabled, problem }, index): Layer[] => {
      const file = slots[index]?.file;
      if (!enabled || problem || typeof file !== 'object') return [];
      return [
        {
          origin: { layer: 'mod', mod: id, name },
          limit: this.moddable,
          ids: (kind) => file.changes.ids(kind),
          entries: (level, kind, record) => file.changes.entries({ file: level.id, kind, id: record }),
        },
      ];
    });
    this.document.restack({ mods });
    this.onChange();
  }

  #explainMissing(requiredId: string, id: string): string {
    const required = this.#find(requiredId);
    if (!required) return `it needs the mod "${requiredId}", which is missing.`;
    const name = typeof required.file === 'string' ? requiredId : required.file.details.name;
    const whenOn = required.order >= this.#installed(id).order ? 'must come before it' : 'doesn’t apply';
    return `it needs the mod "${name}", which ${required.enabled ? whenOn : 'is off'}.`;
  }
}

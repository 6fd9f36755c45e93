import { isEqual } from '../document/json';
import { type LevelFile, readLevel } from '../document/level-file';
import { MidplayError } from '../document/problem';
import { createTurns } from '../plumbing/turns';
import { restoreAbsorbed } from './absorbed';
import { hasUnsaved, textToSave } from './file-text';
import type { SourceTree } from './level-folder';
import { movesIn } from './moves';
import type { Storage } from './storage';

export interface SaveResult {
  /** The files that were written. */
  readonly paths: readonly string[];
  /** The ids of those that weren't there before, and that the game may therefore not load. */
  readonly made: readonly string[];
  /** Whether it stopped for conflicts that someone must settle first. */
  readonly isBlocked: boolean;
}

/** Reads the game's level files into the storage, and saves the draft into them. */
export class Disk {
  /** The game's files that couldn't be read when it last looked. */
  faults: readonly { path: string; message: string }[] = [];
  readonly #inTurnHere = createTurns();

  constructor(
    private readonly storage: Storage,
    readonly tree: SourceTree,
  ) {}

  /** Takes the loaded files as they are now, and any others at these paths. */
  refresh(paths: readonly string[] = []): Promise<void> {
    return this.#inTurn(async () => {
      await this.#read(({ id, path }) => paths.includes(path) || this.#loaded(id) !== undefined);
      this.faults = await this.tree.faults();
    });
  }

  /** Writes each loaded file that has changes. If it fails, what wasn't written is still in the draft. */
  save(): Promise<SaveResult> {
    const { drafts, document, files } = this.storage;
    // A level that only stands in isn't the file of its name.
    const isReal = (id: string) => files.get(id)?.at !== 0;
    return this.#inTurn(async () => {
      const listed = await this.#read(({ id }) => this.#loaded(id) !== undefined && isReal(id));
      const ids = document.files.map(({ id }) => id);
      const written = new Map<string, string>();
      const result = (isBlocked: boolean) => ({
        paths: [...written.values()],
        made: [...written.keys()].filter((id) => !listed.includes(id)),
        isBlocked,
      });
      // A record leaves one file only once it is in the other, which may take a second round.
      for (const id of [...ids, ...ids.slice(0, -1)]) {
        if (isReal(id)) drafts.rebaseAll({ certain: id });
        if (drafts.conflicted().some(({ file }) => ids.includes(file))) return result(true);
        const path = await this.#write(this.#loaded(id), [...written.values()]);
        if (path) written.set(id, path);
      }
      await drafts.exchange();
      return result(false);
    });
  }

  /** Resolves to the ids of all the levels on disk. */
  async #read(isWanted: (listed: { id: string; path: string }) => boolean): Promise<string[]> {
    const listed = await this.tree.list();
    for (const { id } of listed.filter(isWanted)) {
      this.storage.takeFile(readLevel(await this.tree.read(id), this.storage.game));
    }
    await restoreAbsorbed(this.storage);
    return listed.map(({ id }) => id);
  }

  /** Resolves to the path, if there was anything to write. */
  async #write(file: LevelFile | undefined, written: readonly string[]): Promise<string | undefined> {
    const { storage } = this;
    if (!file || !hasUnsaved(storage, file)) return undefined;
    const leaving = movesIn(storage.document.draft).flatMap(({ from }) => (from.file === file.id ? [from] : []));
    const text = textToSave(storage, file, leaving);
    const next = readLevel(text, storage.game);
    if (isEqual(next.json, file.json)) return undefined;

    const saved = storage.drafts.all().filter((drafted) => drafted.file === file.id);
    const path = await this.tree.write(file.id, text, file.json).catch((error: Error) => {
      const done = written.length > 0 ? ` ${written.join(' and ')} was saved, and the rest is still in the draft.` : '';
      throw new MidplayError({ code: 'disk', message: error.message + done, file: file.id });
    });
    storage.takeFile(next, saved);
    return path;
  }

  #loaded(id: string): LevelFile | undefined {
    return this.storage.document.files.find((file) => file.id === id);
  }

  /** One job at a time, across tabs too where the browser has locks, so that a later snapshot is of a later file. */
  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const locked = async () => (isSecureContext ? navigator.locks.request(`midplay:${this.storage.game}`, job) : job());
    return this.#inTurnHere(locked);
  }
}

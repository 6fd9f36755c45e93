import type { Address } from '../document/address';
import type { LayeredDocument } from '../document/document';
import type { Files } from '../document/layer';
import type { LevelFile } from '../document/level-file';
import { type Problem, usageError } from '../document/problem';
import { Scope } from '../plumbing/scope';
import { forgetAbsorbed, keepAbsorbed } from './absorbed';
import { readRow } from './draft-row';
import { type Drafted, Drafts } from './drafts';
import { Journal } from './journal';
import { type FileSnapshot, KnownFiles } from './known-files';
import { Store, type StoredRow } from './store';
import { joinTabs, type TabMessage, type Tabs } from './tabs';

export interface StorageNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  /** Without it, nothing outlives the page, and no other tab hears of anything. */
  readonly isPersistent: boolean;
  /** Lists a problem under a key, or clears that key. */
  report(key: string, problem?: Problem): void;
  /** Called when what a person would be told may have changed. */
  onChange(): void;
  /** Called when another tab has stored a change to a mod, with the mod's row, or none if it is gone. */
  onMod(id: string, row: unknown): void;
}

/** The one owner of a game's files, its draft and its other tabs. Whatever changes in one is merged into the rest. */
export class Storage {
  readonly game;
  readonly document;
  readonly store;
  readonly drafts;
  readonly files = new KnownFiles();
  /** The id of what another tab has discarded, until someone here has been told. */
  discardedElsewhere?: string;
  readonly #scope = new Scope();
  readonly #tabs?: Tabs;
  readonly #journal?: Journal;

  constructor(private readonly needs: StorageNeeds) {
    const { game, document, report, isPersistent } = needs;
    const [level, shared] = document.files;
    assertDistinct(level, shared);
    for (const file of document.files) this.files.fromGame(file);
    this.game = game;
    this.document = document;
    this.store = new Store(game, isPersistent, (problem) => report('storage', problem));
    this.drafts = new Drafts({
      document,
      files: this.files,
      store: this.store,
      onChange: () => this.#reportConflicts(),
      onStored: (addresses) => {
        this.#broadcastRows(addresses);
        // The page has stayed after all, and what it kept for the next is out of date.
        if (this.#journal?.isKeeping) this.#journal.keep(this.drafts.unstored());
      },
    });
    // The kind comes into use in the middle of something else.
    document.events.on('kind', () => queueMicrotask(() => keepAbsorbed(this.store, this.drafts.rebaseAll())));
    if (!isPersistent) return;
    this.#tabs = joinTabs(game, (message) => this.#receive(message));
    this.#journal = new Journal(game);
    this.#guardLeaving();
  }

  /** Takes the draft from the store's rows, and what closing pages had left. The mods must be in place. */
  open(rows: readonly StoredRow[]): void {
    const drafted = rows.flatMap(({ key, value }): Drafted[] => {
      const [, file = '', kind = '', id = ''] = key;
      const row = readRow(value);
      const damage = { code: 'storage', message: `The stored draft of ${kind}.${id} is damaged.`, kind, id };
      if (!row) this.needs.report(`draft ${file} ${kind} ${id}`, damage);
      return row ? [{ file, kind, id, row }] : [];
    });
    this.drafts.restore(drafted);
    this.#replayJournal();
    keepAbsorbed(this.store, this.drafts.rebaseAll());
  }

  /** Switches to a level that the game hands over. */
  load(level: LevelFile): void {
    const [, ...shared] = this.document.files;
    assertDistinct(level, shared[0]);
    this.document.restack({ files: [this.files.fromGame(level).file, ...shared] });
    keepAbsorbed(this.store, this.drafts.rebaseAll());
  }

  /** Takes a file as this tab has just read or written it on disk. `saved` are the rows that it wrote into it. */
  takeFile(file: LevelFile, saved?: readonly Drafted[]): void {
    const snapshot = { file, at: this.files.now(file.id) };
    const known = this.files.get(file.id)?.file;
    const absorbed = this.#take(snapshot, saved);
    if (this.files.get(file.id)?.file !== known) this.broadcast({ type: 'file', snapshot });
    if (saved) forgetAbsorbed(this.store, file.id);
    else keepAbsorbed(this.store, absorbed);
  }

  /** Stores a mod's row, or deletes it, for every tab: a draft that becomes a mod would else vanish from the others. */
  async keepMod(id: string, row: object | undefined): Promise<void> {
    await this.store.write(`mod ${id}`, (rows, onceStored) => {
      if (row) rows.put(row, ['mod', id]);
      else rows.delete(['mod', id]);
      onceStored(() => this.broadcast({ type: 'mod', id }));
    });
  }

  broadcast(message: TabMessage): void {
    this.#tabs?.broadcast(message);
  }

  /** Keeps what isn't in the store yet for the next page. Returns whether everything is safe. */
  leave(): boolean {
    const unstored = this.drafts.unstored();
    // The store may take them just as this page goes, and it would then be too late to say so.
    this.#broadcastRows(unstored);
    // These have no journal, and a draft that one of them has taken over mustn't go before it is stored.
    return (
      !this.store.due.some((name) => /^(mod|level|discard|asset) /.test(name)) &&
      (this.#journal?.keep(unstored) ?? true)
    );
  }

  dispose(): void {
    this.#scope.dispose();
    // The last writes still tell the other tabs.
    this.store.close().then(() => this.#tabs?.close());
  }

  /** Returns what of the draft the file has come to hold. */
  #take(snapshot: FileSnapshot, saved?: readonly Drafted[]): Drafted[] {
    const { file } = this.files.set(snapshot);
    const [level, ...shared] = this.document.files;
    const newest = (loaded: LevelFile) => (loaded.id === file.id ? file : loaded);
    const isShown = this.document.files.some((loaded) => newest(loaded) !== loaded);
    const files: Files | undefined = isShown ? [newest(level), ...shared.map(newest)] : undefined;
    const absorbed = this.drafts.rebaseAll({ files, saved, certain: saved && file.id });
    if (isShown) this.needs.onChange();
    return absorbed;
  }

  #broadcastRows(rows: readonly Address[]): void {
    if (rows.length > 0)
      this.broadcast({ type: 'rows', addresses: rows.map(({ file, kind, id }) => ({ file, kind, id })) });
  }

  #receive(message: TabMessage): void {
    if (message.type === 'rows') this.drafts.reread(message.addresses);
    else if (message.type === 'file') this.#take(message.snapshot);
    else if (message.type === 'mod') this.#rereadMod(message.id);
    else if (message.type === 'discard') {
      this.discardedElsewhere = message.id;
      this.needs.onChange();
    }
  }

  async #rereadMod(id: string): Promise<void> {
    const [row] = await this.store.read('mod', id);
    this.needs.onMod(id, row?.value);
  }

  async #replayJournal(): Promise<void> {
    const left = this.#journal?.inherit() ?? [];
    if (left.length === 0) return;
    this.drafts.mergeIn(left);
    await this.drafts.exchange();
    // Keeping what is unstored now takes the place of what was inherited.
    this.#journal?.keep(this.drafts.unstored());
    // The page that left them may have stored them after all, too late to say so.
    this.#broadcastRows(left);
  }

  #guardLeaving(): void {
    // In a worker there is no page to leave.
    if (!globalThis.window) return;
    this.#scope.listen(window, 'beforeunload', (event) => this.leave() || event.preventDefault());
    // Phones send only this one.
    this.#scope.listen(window, 'pagehide', () => this.leave());
  }

  #reportConflicts(): void {
    const count = this.drafts.conflicted().reduce((sum, { row }) => sum + row.conflicts.length, 0);
    const what = count === 1 ? 'An unsaved change conflicts' : `${count} unsaved changes conflict`;
    const message = `${what} with what was changed in a file or another tab. Choose in the editor.`;
    this.needs.report('conflicts', count > 0 ? { code: 'conflict', message } : undefined);
    this.needs.onChange();
  }
}

function assertDistinct(level: LevelFile, shared?: LevelFile): void {
  if (level.id === shared?.id) {
    throw usageError(`The level and the shared file both have the id "${level.id}". Change one.`);
  }
}

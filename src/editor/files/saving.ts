import { isEqual } from '../../document/json';
import { emptyLevel, type LevelFile, readLevel } from '../../document/level-file';
import type { FileChange } from '../../editor-host';
import { messageOf } from '../../errors';
import { Disk } from '../../storage/disk';
import type { Command } from '../command';
import { icons } from '../icons';
import { createExportAction } from '../mods/export';
import type { Session } from '../session';
import { Checkpoint } from './checkpoint';
import { download } from './download';
import { findSourceTree } from './source-tree';

/** Writes the loaded files into the source tree, or downloads them, and knows whether they need it. */
export class Saving {
  readonly tree;
  readonly command: Command;
  readonly #disk;
  readonly #checkpoints = new WeakMap<LevelFile, Checkpoint>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {
    const { host, document, scope } = session;
    // An earlier editor of this page may have saved.
    this.#disk = host.autosave.disk ??= new Disk(document);
    this.tree = host.options.access === 'designer' ? findSourceTree(host.game) : undefined;
    scope.onDispose(
      document.events.on('draft', (changes) => {
        for (const file of document.files) this.#checkpointOf(file).notice(changes);
      }),
    );
    const isUnsaved = () => this.isUnsaved;
    const save: Command = {
      name: 'save',
      keys: 'Mod+KeyS',
      icon: icons.save,
      hint: this.tree ? 'Write the level into the game’s source' : 'Download the level',
      get label() {
        return isUnsaved() ? 'Save' : 'Saved';
      },
      run: () => (this.tree ? this.#write() : this.download()),
    };
    this.command =
      host.options.access === 'designer' ? save : { ...createExportAction(session), name: 'save', keys: save.keys };
  }

  get isUnsaved(): boolean {
    return this.#unsavedFiles().length > 0;
  }

  get hasDraft(): boolean {
    return this.session.document.draft.size > 0;
  }

  /** The ids of the levels that aren't loaded and have a draft. Saving needs a level's file, so it passes them by. */
  get draftedElsewhere(): string[] {
    const { draft, files } = this.session.document;
    return [...new Set(draft.all().map(({ file }) => file))].filter((id) => files.every((file) => file.id !== id));
  }

  /** Downloads each changed file, or else the level. */
  download(): void {
    const { document } = this.session;
    const files = this.isUnsaved ? this.#unsavedFiles() : [document.files[0]];
    for (const file of files) {
      download(`${file.id}.json`, document.save(file));
      const checkpoint = this.#checkpointOf(file);
      if (!this.tree) checkpoint.set(checkpoint.drafted);
    }
    this.#confirm(`Downloaded ${files.map(({ id }) => `${id}.json`).join(' and ')}.`);
  }

  /** Goes back to what the game's files hold, as one undo step. */
  discard(): void {
    const { document } = this.session;
    const checkpoints = document.files.map((file) => this.#checkpointOf(file));
    // A download changes none of the game's files.
    if (!this.tree) for (const checkpoint of checkpoints) checkpoint.set([]);
    document.rewrite(
      checkpoints.flatMap(({ wayBack }) => wayBack),
      'Discard changes',
    );
  }

  /** A loaded file that changes outside is replaced, with its unsaved entries on top. */
  takeFile({ text, isSave }: FileChange): void {
    const { document, levels, reports, game, events } = this.session.host;
    try {
      const file = readLevel(text, game);
      const loaded = document.files.find(({ id }) => id === file.id);
      reports.set('disk');
      // The game may hold its own copy of another level. Another tab's save is no reason to interrupt this one, though.
      if (!loaded && !isSave) location.reload();
      if (!loaded || isEqual(this.#disk.behind(loaded).json, file.json)) return;
      levels.swap(loaded, file);
      this.#disk.nowHolds(loaded, file);
      events.emit('problems', undefined);
    } catch (error) {
      reports.set('disk', {
        message: `A file changed on disk, and the game keeps the last version. ${messageOf(error)}`,
      });
    }
  }

  /** One write at a time, since each is checked against what the last one left. */
  #write(): Promise<unknown> {
    const writeAll = async () => {
      const paths = [];
      for (const file of this.#unsavedFiles()) paths.push(await this.#writeFile(file));
      this.#confirm(paths.length > 0 ? `Saved ${paths.join(' and ')}.` : 'This level is saved.');
    };
    this.#writing = this.#writing.then(writeAll, writeAll);
    return this.#writing;
  }

  async #writeFile(file: LevelFile): Promise<string | undefined> {
    const { document, autosave, game } = this.session.host;
    const [disk, checkpoint] = [this.#disk, this.#checkpointOf(file)];
    const [text, { drafted }, before] = [document.save(file), checkpoint, disk.unsavedIn(file)];
    const path = await this.tree?.write(file.id, text, disk.behind(file).json);
    disk.nowHolds(file, readLevel(text, game), drafted);
    checkpoint.set(drafted);
    await autosave.keep([...before, ...disk.unsavedIn(file)]);
    return path;
  }

  /** Says what was saved, and what is still to do. */
  #confirm(done: string): void {
    const { document, host, messages } = this.session;
    const [other, ...more] = this.draftedElsewhere;
    const advice = [
      isEqual(document.files[0].json, emptyLevel(host.game)) &&
        'The game has no level file yet. Put this one where the game loads it, and see that createMidplay gets it as `level`.',
      other &&
        `“${other}” has changes too${more.length > 0 ? `, as do ${more.length} more` : ''}; switch to it to save them.`,
    ];
    messages.notify([done, ...advice].filter(Boolean).join(' '));
  }

  #unsavedFiles(): LevelFile[] {
    return this.session.document.files.filter((file) => this.#checkpointOf(file).isUnsaved);
  }

  #checkpointOf(file: LevelFile): Checkpoint {
    const checkpoint = this.#checkpoints.get(file) ?? new Checkpoint(this.session.document, file);
    this.#checkpoints.set(file, checkpoint);
    return checkpoint;
  }
}

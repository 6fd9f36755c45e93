import { Scope } from '../../scope';
import { Disk } from '../../storage/disk';
import { levelsIn } from '../../storage/level-folder';
import type { Storage } from '../../storage/storage';
import { ChosenFolder, canChooseFolder } from './chosen-folder';
import { findSourceTree } from './source-tree';

export interface DestinationNeeds {
  readonly storage: Storage;
  readonly scope: Scope;
  /** Called with the paths that may have changed on disk, or with none if that isn't known. */
  onChange(paths: readonly string[]): void;
}

/** Where a designer's saves go: through the Vite plugin, else into a folder that they chose, else nowhere. */
export class Destination {
  /** Undefined while files can only be downloaded. */
  disk?: Disk;
  folder?: ChosenFolder;
  readonly canChoose: boolean;
  readonly #watching = new Scope();
  readonly #restored: Promise<unknown>;
  /** Whoever has turned the question down isn't asked again on this page. */
  #isDeclined = false;

  constructor(private readonly needs: DestinationNeeds) {
    const { storage, scope } = needs;
    const tree = findSourceTree(storage.game);
    this.disk = tree && new Disk(storage, tree);
    this.canChoose = !tree && canChooseFolder();
    this.#restored = this.canChoose ? this.#restore() : Promise.resolve();
    scope.onDispose(() => this.#watching.dispose());
  }

  /** Asks for a folder, or for leave to use the last one, if that is what saving in place still needs. */
  async reach(beforeChoosing: () => void): Promise<Disk | undefined> {
    await this.#restored;
    if (!this.canChoose || this.#isDeclined) return this.disk;
    // Another tab may have chosen one since.
    if (!this.folder) await this.#restore();
    if (!this.folder) {
      beforeChoosing();
      await this.choose();
    } else if (!(await this.folder.askLeave())) this.disk = undefined;
    else if (!this.disk) this.#use(this.folder);
    this.#isDeclined = !this.disk;
    return this.disk;
  }

  /** Resolves to whether a folder was chosen. */
  async choose(): Promise<boolean> {
    const folder = await ChosenFolder.choose(this.needs.storage.store);
    if (folder) this.#use(folder);
    return folder !== undefined;
  }

  async #restore(): Promise<void> {
    this.folder = await ChosenFolder.remembered(this.needs.storage.store);
    if (this.folder && (await this.folder.isAllowed())) this.#use(this.folder);
  }

  #use(folder: ChosenFolder): void {
    const { storage, onChange } = this.needs;
    this.folder = folder;
    this.disk = new Disk(storage, levelsIn(folder, storage.game));
    this.#isDeclined = false;
    this.#watching.dispose();
    this.#watching.onDispose(folder.watch(onChange));
    // Whoever comes back to the page may have been in a terminal.
    this.#watching.listen(window, 'focus', () => onChange([]));
    onChange([]);
  }
}

import { isEqual } from '../../document/json';
import { readLevel } from '../../document/level-file';
import { Scope } from '../../plumbing/scope';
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
  /** Asks whether to use a folder although these files in it aren't the ones that the game has loaded. */
  confirm(paths: readonly string[]): Promise<unknown>;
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

  /** Asks for a folder, or for permission to use the last one, if that is what saving in place still needs. */
  async reach(beforeChoosing: () => void): Promise<Disk | undefined> {
    await this.#restored;
    if (!this.canChoose || this.#isDeclined) return this.disk;
    // Another tab may have chosen one since.
    if (!this.folder) await this.#restore();
    if (!this.folder) {
      beforeChoosing();
      await this.choose();
    } else if (!(await this.folder.requestPermission())) this.disk = undefined;
    else if (!this.disk) this.#use(this.folder);
    this.#isDeclined = !this.disk;
    return this.disk;
  }

  /** Resolves to whether a folder was chosen. */
  async choose(): Promise<boolean> {
    const folder = await ChosenFolder.choose();
    if (!folder) return false;
    const differing = await this.#unlikeLoaded(folder);
    if (differing.length > 0 && !(await this.needs.confirm(differing))) return false;
    await folder.remember(this.needs.storage.store);
    this.#use(folder);
    return true;
  }

  /** The paths in a folder that have a loaded file's id and other content, as an old download would. */
  async #unlikeLoaded(folder: ChosenFolder): Promise<string[]> {
    const { game, document } = this.needs.storage;
    const tree = levelsIn(folder, game);
    const paths = [];
    for (const { id, path } of await tree.list()) {
      const loaded = document.files.find((file) => file.id === id);
      if (loaded && !isEqual(readLevel(await tree.read(id), game).json, loaded.json)) paths.push(path);
    }
    return paths;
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

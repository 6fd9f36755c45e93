import { isWhole } from '../assets/files/is-whole';
import { isAssetFileName } from './asset-folder';
import type { ByteFolder } from './folder-assets';

/** On `window`, with the file's `name` in its `detail`. */
export const assetEvent = 'midplay:asset';

/** How long a file must lie still before it is announced, in milliseconds. */
const waits = {
  // Vite's watcher drops a second change within 50 ms of the first.
  whole: 100,
  unknown: 600,
  // In the end even a damaged file is announced, so that the page can say what is wrong with it.
  unfinished: 5000,
};

/** Turns a watcher's many notices of a file that is written in pieces into one, once the last piece is there. */
export class AssetChanges {
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly folder: Pick<ByteFolder, 'read'>,
    private readonly announce: (name: string) => void,
  ) {}

  notice(name: string): void {
    if (isAssetFileName(name)) this.#lookAfter(name, 0, waits.whole);
  }

  dispose(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }

  #lookAfter(name: string, waited: number, wait: number): void {
    clearTimeout(this.#timers.get(name));
    const timer = setTimeout(async () => {
      // An exporter on Windows keeps others out while it writes.
      const bytes = await this.folder.read(name).catch(() => new Uint8Array());
      if (this.#timers.get(name) !== timer) return;
      const state = bytes && isWhole(bytes);
      const needed = state === undefined ? waits.unknown : state ? waits.whole : waits.unfinished;
      if (waited + wait < needed) return this.#lookAfter(name, waited + wait, Math.min(needed - waited - wait, 1000));
      this.#timers.delete(name);
      // macOS may spell an accent apart from its letter.
      if (bytes) this.announce(name.normalize('NFC'));
    }, wait);
    this.#timers.set(name, timer);
  }
}

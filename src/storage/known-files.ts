import { isEqual, type JsonObject } from '../document/json';
import type { LevelFile } from '../document/level-file';

/** A level file as it was at some time. */
export interface FileSnapshot {
  readonly file: LevelFile;
  /** In milliseconds, by this computer's clock. 0 for a level with no `records`, which stands in until a game loads its own. */
  readonly at: number;
}

/** Orders the files of one page among themselves. */
let handedOver = 0;

/** The newest version that this tab knows of each file, whether it is loaded or not. */
export class KnownFiles {
  readonly #newest = new Map<string, FileSnapshot>();
  readonly #fromGame = new Map<string, JsonObject>();

  get(id: string): FileSnapshot | undefined {
    return this.#newest.get(id);
  }

  /** The time for a new snapshot: later than the last, even if the clock has been put back. */
  now(id: string): number {
    return Math.max(Date.now(), (this.get(id)?.at ?? 0) + 1);
  }

  /** As the game handed it over. */
  original(id: string): JsonObject | undefined {
    return this.#fromGame.get(id);
  }

  /** Takes a file from the game, and returns the one to load: an imported copy goes stale when its file changes. */
  fromGame(file: LevelFile): FileSnapshot {
    const known = this.#newest.get(file.id);
    const original = this.#fromGame.get(file.id);
    const isKnown = known !== undefined && known.at > 0;
    const isOld = isKnown && [original ?? file.json, known.file.json].some((json) => isEqual(json, file.json));
    if (!original || !isOld) this.#fromGame.set(file.id, file.json);
    if (isOld) return known;
    // The game may have had it ever since the page loaded.
    const at = isKnown ? this.now(file.id) : performance.timeOrigin + ++handedOver / 1000;
    const snapshot = { file, at: file.json.records ? at : 0 };
    this.#newest.set(file.id, snapshot);
    return snapshot;
  }

  /** Keeps a snapshot unless there is a later one, and returns the newest. A file that is as it was stays one object. */
  set(snapshot: FileSnapshot): FileSnapshot {
    const known = this.#newest.get(snapshot.file.id);
    if (known && known.at > snapshot.at) return known;
    const newest = known && isEqual(known.file.json, snapshot.file.json) ? { ...known, at: snapshot.at } : snapshot;
    this.#newest.set(snapshot.file.id, newest);
    return newest;
  }
}

import type { LayeredDocument } from '../../document/document';
import { emptyLevel, type LevelFile, readLevel } from '../../document/level-file';
import type { Source } from '../../document/read-json';
import { writeJson } from '../../document/write-json';
import type { EditorOptions } from '../../runtime/editor-host';
import type { Storage } from '../../storage/storage';
import type { Feedback } from '../feedback';
import { download } from './download';
import type { Saving } from './saving';

export interface ListedLevel {
  readonly id: string;
  /** Its path, or a word on where it is kept. */
  readonly where: string;
  fetch(): Source | Promise<Source>;
}

/** The levels that were left from the editor. The game may name one nowhere else, and there must be a way back. */
const left = new WeakMap<object, LevelFile[]>();

export interface LevelsNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly saving: Saving;
  readonly feedback: Feedback;
  /** The levels that the game names. */
  readonly named: EditorOptions['levels'];
  loadLevel(level: Source): Promise<void>;
}

/** The game's levels: which there are, and the way from one to another. */
export class Levels {
  constructor(private readonly needs: LevelsNeeds) {}

  switchTo(source: Source): Promise<void> {
    const { document, loadLevel } = this.needs;
    const [level] = document.files;
    left.set(document, [...(left.get(document) ?? []).filter(({ id }) => id !== level.id), level]);
    return loadLevel(source);
  }

  /** Whether the game says which levels it has. If not, it may load any number that the editor knows nothing of. */
  get areListed(): boolean {
    return Boolean(this.needs.named ?? this.needs.saving.tree);
  }

  /** The levels that the game names, that the source tree holds, and that were made in this browser without one. */
  async list(): Promise<ListedLevel[]> {
    const { document, storage, saving } = this.needs;
    const { tree } = saving;
    const [level, shared] = document.files;
    const made = (await storage.store.read('level')).flatMap(({ key: [, id = ''], value: text }) =>
      typeof text === 'string' ? [{ id, where: 'in this browser', fetch: () => text }] : [],
    );
    const named = Object.entries(this.needs.named ?? {}).map(([id, source]) => ({
      id,
      where: '',
      fetch: () => (typeof source === 'function' ? source() : source),
    }));
    const inTree = tree
      ? (await tree.list()).map(({ id, path }) => ({ id, where: path, fetch: () => tree.read(id) }))
      : [];
    const loaded = [...(left.get(document) ?? []), level].map(({ id, json }) => ({ id, where: '', fetch: () => json }));
    const byId = new Map([...loaded, ...made, ...named, ...inTree].map((listed) => [listed.id, listed]));
    return [...byId.values()].filter(({ id }) => id !== shared?.id).sort((a, b) => a.id.localeCompare(b.id));
  }

  /** Makes a level, empty or a copy of this one with its draft, and switches to it. */
  async create(id: string, from: 'empty' | 'copy'): Promise<void> {
    const { document, storage, saving } = this.needs;
    const json = from === 'copy' ? readLevel(document.save(), storage.game).json : { kinds: {}, records: {} };
    const text = writeJson({ ...emptyLevel(storage.game), ...json, id });
    if (!saving.tree && from === 'copy') download(`${id}.json`, text);
    await this.add(id, text);
  }

  /** Keeps a level that the list doesn't have, in the source tree or else in this browser, and switches to it. */
  async add(id: string, text: string): Promise<void> {
    const { storage, saving, feedback } = this.needs;
    const path = await saving.tree?.write(id, text);
    if (!path) await storage.store.write(`level ${id}`, (rows) => rows.put(text, ['level', id]));
    await this.switchTo(text);
    feedback.notify(path ? `Made ${path}.` : `Made “${id}”. It is kept in this browser; Save downloads it.`);
  }
}

import type { LayeredDocument } from '../../document/document';
import { entryAt } from '../../document/entries';
import { emptyLevel, type LevelFile, readLevel } from '../../document/level-file';
import type { Source } from '../../document/read-json';
import { writeJson } from '../../document/write-json';
import { allowsLevels, listModLevels, nameOfLevel, newModLevelId } from '../../mods/levels';
import type { ModList } from '../../mods/mods';
import type { EditorOptions } from '../../runtime/editor-host';
import type { Storage } from '../../storage/storage';
import type { Feedback } from '../feedback';
import { cannotAdd } from '../permissions';
import { isShared } from '../references/links';
import { downloadLevels } from './download-levels';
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
  readonly mods: ModList;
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

  /** Whether a player may make levels. */
  get allowsMods(): boolean {
    return allowsLevels(this.needs.mods);
  }

  /** The levels that the game names, that the source tree holds, that were made in this browser, and that mods add. */
  async list(): Promise<ListedLevel[]> {
    const { document, mods, storage, saving } = this.needs;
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
    const modNames = new Map(mods.list().map(({ id, name }) => [id, name]));
    const ofMods = listModLevels(mods).map(({ id, mod, file }) => ({
      id,
      where: mod === undefined ? 'yours' : `from “${modNames.get(mod)}”`,
      fetch: () => file,
    }));
    const byId = new Map([...loaded, ...made, ...ofMods, ...named, ...inTree].map((listed) => [listed.id, listed]));
    return [...byId.values()]
      .filter(({ id }) => id !== shared?.id)
      .sort((a, b) => nameOfLevel(a.id).localeCompare(nameOfLevel(b.id)));
  }

  /** Makes a level, empty or a copy of this one with its draft, and switches to it. */
  async create(id: string, from: 'empty' | 'copy'): Promise<void> {
    const { document, storage, saving } = this.needs;
    if (from === 'copy' && saving.tree) await saving.assets?.writeForCopy(saving.tree.assets);
    const isDownloaded = from === 'copy' && !saving.tree;
    const gathered = isDownloaded ? await saving.assets?.gather([document.files[0]], { mayReplace: false }) : undefined;
    const json = from === 'copy' ? readLevel(document.save(), storage.game).json : { kinds: {}, records: {} };
    const text = writeJson({ ...emptyLevel(storage.game), ...json, id });
    if (isDownloaded) await downloadLevels(new Map([[id, text]]), gathered);
    await this.add(id, text);
  }

  /** Makes a player's level, which is only ever changes to an empty one, and switches to it. */
  async createAsMod(name: string, from: 'empty' | 'copy'): Promise<void> {
    const { document, storage, feedback } = this.needs;
    const file = newModLevelId(name);
    const own = (from === 'copy' ? document.kinds : []).flatMap((kind) =>
      document.ids(kind).flatMap((id) => (isShared(document, { kind, id }) ? [] : [{ kind, id }])),
    );
    const changes = own
      .filter(({ kind }) => !cannotAdd(document, kind))
      .map(({ kind, id }) => ({
        file,
        kind: kind.name,
        id,
        entries: [entryAt([], document.stored(kind, id), kind.version)],
      }));
    await this.switchTo(emptyLevel(storage.game, file));
    document.rewrite(changes);
    const left = changes.length < own.length ? ' What the game doesn’t let players add was left out.' : '';
    feedback.notify(`Made “${name}”. Export shares it as a mod.${left}`);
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

import type { Changes } from '../document/changes';
import { decodeText } from '../document/decode';
import { fieldsAt } from '../document/envelope';
import { isEqual, type Json, valueAt } from '../document/json';
import { moddableNames } from '../document/moddable';
import { MidplayError } from '../document/problem';
import { writeJson } from '../document/write-json';
import { type ModFile, maxModMegabytes, oversizeModError, readMod, readStoredMod } from '../mods/mod-file';
import type { ModList, ModZips, OpenedMod, Row } from '../mods/mods';
import { assetFolderName, isAssetFileName } from '../storage/asset-folder';
import type { AssetBytes } from './bytes/asset-bytes';
import { filedNameOf, type NamedBytes } from './bytes/filed';
import { hashOf } from './bytes/hash';
import type { StoredBytes } from './bytes/stored-bytes';
import type { Catalogue } from './catalogue';
import { checkFile } from './files/check-file';
import { findFile } from './files/find-file';
import { addWeights, assertWithin, noWeight } from './files/limits';
import type { Bytes, CheckedFile, GivenFile } from './files/types';
import { isZip, openZip, writeZip } from './files/zip';
import { baseNameOf, freeFileName } from './importing/file-names';
import { assetKind } from './kind';
import type { Loader } from './loading/loader';
import type { OpenFiles } from './loading/open-files';
import { letGameDraw } from './pacing';
import { spellBytes } from './spelling';

/** What one mod may bring, in all. */
export interface ModLimits {
  /** Unpacked: 50. */
  readonly megabytes?: number;
  /** In its zip: 1,000. */
  readonly files?: number;
  /** 64 million, which is nearly four pictures of 4096 × 4096. */
  readonly pixels?: number;
  /** 2 million. */
  readonly vertices?: number;
  /** Those of its models: 20,000. */
  readonly nodes?: number;
  /** Of sound: 10. */
  readonly minutes?: number;
}

export const defaultModLimits = { megabytes: 50, files: 1000, pixels: 64e6, vertices: 2e6, nodes: 20_000, minutes: 10 };

export interface ZipsNeeds {
  readonly mods: ModList;
  readonly catalogue: Catalogue;
  readonly stored: StoredBytes;
  readonly bytes: AssetBytes;
  readonly files: OpenFiles;
  readonly loader: Loader;
  readonly limits: Required<ModLimits>;
}

const modFileName = 'mod.json';

const refusal = (why: string, code: 'content' | 'size' | 'not-moddable' = 'content') =>
  new MidplayError({ code, message: `The mod can’t be opened: ${why}.` });

/** The one JSON file of a mod, if these are a mod's files. */
export function modFileIn(files: readonly GivenFile[]): GivenFile | undefined {
  return findFile(files, modFileName) ?? files.find(({ path }) => /(^|[./])mod\.json$/i.test(path));
}

/** Mods as zips: `mod.json`, whose `assets` gives by hash the path of each file beside it. */
export class AssetZips implements ModZips {
  constructor(private readonly needs: ZipsNeeds) {}

  async open(given: Uint8Array | Blob): Promise<OpenedMod> {
    const { mods, limits } = this.needs;
    // A zip may be a little larger than what it holds.
    if ((given instanceof Blob ? given.size : given.length) > (limits.megabytes + 1) * 1e6) {
      throw refusal(`it is over ${limits.megabytes} MB`, 'size');
    }
    const zip = given instanceof Blob ? new Uint8Array(await given.arrayBuffer()) : given;
    if (!isZip(zip)) return this.#opened(decodeText(zip), new Map());
    const entries = openZip(zip, { entries: limits.files, megabytes: limits.megabytes }, 'The mod');
    const markup = entries.find(({ path }) => /\.(svgz?|x?html?)$/i.test(path));
    if (markup) throw refusal(`it holds ${markup.path}, and a mod may hold no SVG or HTML`);
    const main = modFileIn(entries);
    if (!main) throw refusal(`the zip has no ${modFileName}`);
    if (main.size > maxModMegabytes * 1e6 + 3) throw oversizeModError();

    let text = decodeText(await main.read());
    const listed = fieldsAt(readMod(text, mods.game).json, ['assets']);
    if (listed.length > 0 && !this.#allowsAssets) throw refusal('this game takes no mods with assets', 'not-moddable');
    if (listed.length > limits.files) throw refusal(`it lists over ${limits.files} files`, 'size');
    const folder = main.path.slice(0, -baseNameOf(main.path).length);
    const files = new Map<string, CheckedFile>();
    const actual = new Map<string, string>();
    const check = this.#createCheck();
    for (const [hash, path] of listed) {
      const entry = typeof path === 'string' ? findFile(entries, folder + path.replaceAll('\\', '/')) : undefined;
      if (!entry) throw refusal(`the zip lacks ${JSON.stringify(path).slice(0, 200)}`);
      const file = await check(await entry.read(), baseNameOf(entry.path));
      const found = await hashOf(file.bytes);
      files.set(found, file);
      actual.set(hash, found);
    }
    // Someone may have swapped a file and zipped the mod again. Bytes are only ever stored under their own hash.
    text = text.replace(/\b[\da-f]{64}\b/g, (hash) => actual.get(hash) ?? hash);
    return this.#opened(text, files);
  }

  bringsFiles(changes: Changes): boolean {
    return this.#broughtBy(changes).length > 0;
  }

  pack(text: string): Promise<Bytes> | undefined {
    const mod = readStoredMod(text, this.needs.mods.game);
    const named = this.#broughtBy(mod.changes);
    return named.length > 0 ? this.#zip(mod, named) : undefined;
  }

  /** A zip even of a mod that brings no files. */
  async packAlways(text: string): Promise<Bytes> {
    return this.pack(text) ?? this.#zip(readStoredMod(text, this.needs.mods.game), []);
  }

  get #allowsAssets(): boolean {
    const names = moddableNames(this.needs.mods.moddable, assetKind.name);
    return names === true || names.length > 0;
  }

  /** Returns what checks a mod's files one by one, and refuses as soon as their sum is past a limit. */
  #createCheck(): (bytes: Bytes, name: string) => Promise<CheckedFile> {
    const { megabytes, pixels, vertices, nodes } = this.needs.limits;
    let total = noWeight;
    return async (bytes, name) => {
      await letGameDraw();
      const file = await checkFile(bytes, name, { isStrict: true });
      total = addWeights(total, file.weight);
      assertWithin(total, { bytes: megabytes * 1e6, pixels, vertices, nodes }, 'The mod');
      return file;
    };
  }

  #opened(text: string, files: ReadonlyMap<string, CheckedFile>): OpenedMod {
    const size = [...files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    const count = files.size === 1 ? 'one file' : `${files.size} files`;
    return {
      text,
      brings: files.size > 0 ? `It brings ${count} of ${spellBytes(size)}.` : undefined,
      install: () => this.#install(text, files),
    };
  }

  async #install(text: string, files: ReadonlyMap<string, CheckedFile>): Promise<{ id: string }> {
    const { mods, stored, loader, limits } = this.needs;
    const paths = new Map(fieldsAt(readMod(text, mods.game).json, ['assets']));
    let seconds = 0;
    for (const [hash, file] of files) {
      const open = this.needs.files.take(hash, baseNameOf(String(paths.get(hash))), file);
      seconds += (await open.decode().finally(open.release)).seconds ?? 0;
      if (seconds > limits.minutes * 60) throw refusal(`it has over ${limits.minutes} minutes of sound`, 'size');
    }
    const bytes = new Map([...files].map(([hash, file]) => [hash, file.bytes]));
    const keepFirst = (id: string, row: Row) => stored.keep(bytes, (rows) => rows.put(row, ['mod', id]));
    const installed = await stored.pinned(() => mods.install(text, keepFirst));
    loader.retry();
    return installed;
  }

  /** The bytes that a mod's records name and the game doesn't have. */
  #broughtBy(changes: Changes): NamedBytes[] {
    const { mods, catalogue } = this.needs;
    const [, ...shared] = mods.document.files;
    const named = changes.all().flatMap(({ file: level, kind, id, entries }) => {
      const field = (key: string): Json | undefined =>
        entries
          .map(({ path, value }) => (isEqual(path, [key]) ? value : valueAt(path.length === 0 && value, [key])))
          .find(Boolean);
      const hash = kind === assetKind.name && field('hash');
      const file = String(field('file') ?? catalogue.get(id)?.file);
      const own = mods.document.files.filter((each) => each.id === level);
      return typeof hash === 'string' && !filedNameOf([...own, ...shared], hash) ? { hash, file } : [];
    });
    return [...new Map(named.map((each) => [each.hash, each])).values()];
  }

  async #zip({ json }: ModFile, named: readonly NamedBytes[]): Promise<Bytes> {
    const { bytes, limits } = this.needs;
    // Never hand out a file that installing would refuse.
    if (named.length >= limits.files) throw refusal(`it would hold over ${limits.files} files`, 'size');
    const check = this.#createCheck();
    const files = new Map<string, Bytes>();
    const assets = new Map<string, string>();
    const taken = new Set<string>();
    for (const each of named) {
      const found = await bytes.find(each, { isModded: !isAssetFileName(each.file) });
      const { extension } = await check(found, each.file);
      const name = freeFileName(each.file, extension, taken);
      taken.add(name.toLowerCase());
      files.set(`${assetFolderName}/${name}`, found);
      assets.set(each.hash, `${assetFolderName}/${name}`);
    }
    const text = writeJson({ ...json, assets: Object.fromEntries(assets) });
    return writeZip(new Map([[modFileName, new TextEncoder().encode(text)], ...files]));
  }
}

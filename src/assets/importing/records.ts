import { newId } from '../../document/id';
import { MidplayError } from '../../document/problem';
import type { Document, Transaction } from '../../document/types';
import type { AssetEntry, Catalogue } from '../catalogue';
import type { Piece } from '../decoding/types';
import type { CheckedFile, Frame } from '../files/types';
import { type Asset, type AssetInput, assetKind, nameOf, nouns } from '../kind';
import { baseNameOf, folderOf, freeFileName, slugOf, stemOf } from './file-names';

/** A file that has been checked and hashed, and is known to decode. */
export interface Incoming {
  readonly path: string;
  readonly hash: string;
  readonly file: CheckedFile;
  readonly frames?: ReadonlyMap<string, Frame>;
  /** The game's files that had these bytes, and have others now. */
  readonly exportedOver: readonly string[];
  /** The asset whose file it takes the place of. */
  readonly replaces?: string;
}

/** What came of an incoming file. */
export interface Written {
  /** The assets that it now is. */
  readonly ids: readonly string[];
  readonly outcome: 'added' | 'replaced' | 'known';
}

export const hasBytesOf = ({ hash, exportedOver }: Incoming, asset: Asset): boolean =>
  asset.hash === hash && !exportedOver.includes(asset.file);

const brief = (text: string) => text.slice(0, 200);

/** It starts with the name, so that a level's file reads well. Two people's "crate" still get different ids. */
const idFor = (name: string) => `${slugOf(name).toLowerCase()}-${newId()}`;

const missingOf = ({ missing }: CheckedFile) => (missing.length > 0 ? missing.slice(0, 16).map(brief) : undefined);

/** Writes the records for imported files. One serves one edit. */
export class AssetRecords {
  /** The names in the game's folder, in lower case. */
  readonly #taken: Set<string>;
  /** Those given in this edit, by hash. */
  readonly #names = new Map<string, string>();

  constructor(
    private readonly document: Document,
    private readonly catalogue: Catalogue,
    private readonly tx: Transaction,
  ) {
    this.#taken = new Set(catalogue.all().map(([, { file }]) => file.toLowerCase()));
  }

  write(incoming: Incoming): Written {
    const { path, replaces } = incoming;
    const old = replaces === undefined ? undefined : this.catalogue.get(replaces);
    if (old) return { ids: this.#replace(old, incoming), outcome: 'replaced' };
    // A mod's asset goes with the mod, so it can't stand for one that is imported here.
    const isOwn = (id: string) => this.document.origin(assetKind, id, ['hash'])?.mod === undefined;
    const same = this.#having(incoming).filter(([id, { source }]) => source === brief(baseNameOf(path)) && isOwn(id));
    const fields = { ...this.#bytesOf(incoming), folder: brief(folderOf(path)) || undefined };
    const ids = this.#writeParts(incoming, same, fields);
    return { ids, outcome: ids.every((id) => this.catalogue.get(id)) ? 'known' : 'added' };
  }

  /** Adds an asset for each piece of a kit that has none. Returns the ids of all. */
  split(id: string, pieces: readonly Piece[]): string[] {
    const kit = this.catalogue.get(id);
    if (!kit) return [];
    const known = new Map(this.catalogue.sharing(kit.hash).map(([other, { part }]) => [part, other]));
    const folder = brief([kit.folder, nameOf(kit)].filter(Boolean).join('/'));
    return pieces.map(({ part, name, hasPivot }) => {
      const piece = known.get(part) ?? idFor(name);
      if (known.has(part)) return piece;
      this.tx.set(assetKind, piece, [], this.document.stored(assetKind, id));
      this.tx.change(assetKind, piece, { name, folder, part, pivot: hasPivot ? null : 'foot' });
      return piece;
    });
  }

  #having(incoming: Incoming): AssetEntry[] {
    return this.catalogue.sharing(incoming.hash).filter(([, asset]) => hasBytesOf(incoming, asset));
  }

  /** The fields that say which bytes an asset is. A file that replaces another keeps its name, so that an artist can export over it. */
  #bytesOf(incoming: Incoming, old?: Asset) {
    const { path, hash, file, exportedOver } = incoming;
    for (const name of exportedOver) this.#taken.add(name.toLowerCase());
    const isKept = old?.file.endsWith(`.${file.extension}`) && !exportedOver.includes(old.file);
    const known = this.#names.get(hash) ?? this.#having(incoming)[0]?.[1].file;
    const name = known ?? (old && isKept ? old.file : freeFileName(path, file.extension, this.#taken));
    this.#names.set(hash, name);
    this.#taken.add(name.toLowerCase());
    return { type: file.type, hash, file: name, source: brief(baseNameOf(path)), missing: missingOf(file) };
  }

  #replace(old: Asset, incoming: Incoming): string[] {
    const { type } = incoming.file;
    if (type !== old.type) {
      const message = `${baseNameOf(incoming.path)} is a ${nouns[type]}, and can’t replace the ${nouns[old.type]} “${nameOf(old)}”.`;
      throw new MidplayError({ code: 'content', message });
    }
    const sharers = this.catalogue.sharing(old.hash).filter(([, { file }]) => file === old.file);
    const users = sharers.filter(([, { source }]) => source === old.source);
    // Another asset that only happened to have the same bytes keeps them, and their name.
    const isSoleUser = users.length === sharers.length;
    const bytes = this.#bytesOf(incoming, isSoleUser ? old : undefined);
    // An atlas's picture may be replaced without its JSON.
    const source = old.frame && !incoming.frames ? old.source : bytes.source;
    for (const [id] of users) this.tx.change(assetKind, id, { ...bytes, source, missing: bytes.missing ?? null });
    if (!incoming.frames) return users.map(([id]) => id);
    return this.#writeParts(incoming, users, { ...bytes, folder: folderOf(old.folder) });
  }

  /** One asset for a file, or for an atlas one for each frame. Those among `known` are kept. */
  #writeParts({ path, frames }: Incoming, known: readonly AssetEntry[], fields: AssetInput): string[] {
    const byPart = new Map(known.map(([id, { part }]) => [part, id]));
    const add = (name: string, more: Partial<AssetInput> = {}) => {
      const id = idFor(name);
      this.tx.add(assetKind, id, { ...fields, name: brief(name), ...more });
      return id;
    };
    if (!frames) return [byPart.get(undefined) ?? add(stemOf(path))];
    const folder = brief([fields.folder, stemOf(path)].filter(Boolean).join('/'));
    return [...frames].map(([name, frame]) => {
      const part = brief(name);
      const id = byPart.get(part) ?? add(stemOf(name), { folder, part });
      this.tx.set(assetKind, id, ['frame'], frame);
      return id;
    });
  }
}

import { promisifyRequest } from 'idb-keyval';
import type { Address } from '../../document/address';
import { MidplayError } from '../../document/problem';
import { messageOf } from '../../plumbing/errors';
import type { Core } from '../../runtime/core';
import type { FeatureContext } from '../../runtime/feature';
import type { Bytes } from '../files/types';
import { assetKind } from '../kind';
import { hashesIn } from './hash';

/** The rows whose records may name bytes. */
const holders = ['draft', 'absorbed', 'discard', 'mod', 'level'];

const keyOf = (hash: string) => ['asset', hash];
const rangeOf = (start: string) => IDBKeyRange.bound([start], [start, []]);
const isAsset = ({ kind }: Address) => kind === assetKind.name;

const knownHashes = new WeakMap<Address, readonly string[]>();

/** Each is read once, since it never changes, and all are looked through after every import. */
function hashesOfChange(change: Address): readonly string[] {
  const hashes = knownHashes.get(change) ?? hashesIn(change);
  knownHashes.set(change, hashes);
  return hashes;
}

/**
 * The bytes that this browser keeps for drafts and mods, once for each hash. No tab knows another's history, so each
 * also holds in memory what its own needs, and stores that again if a step comes to need it.
 */
export class StoredBytes {
  readonly #held = new Map<string, Bytes>();
  /** What was needed here at the last sweep, and what has been kept since. */
  #accountedFor = new Set<string>();
  #pins = 0;

  constructor(private readonly core: Core) {}

  async get(hash: string): Promise<Bytes | undefined> {
    const held = this.#held.get(hash);
    if (held) return held;
    const [row] = await this.core.store.read(...keyOf(hash));
    return row?.value instanceof ArrayBuffer ? new Uint8Array(row.value) : undefined;
  }

  /** Keeps bytes in memory for as long as the history names them. */
  hold(hash: string, bytes: Bytes): void {
    this.#held.set(hash, bytes);
  }

  /** Stores all of the files, and whatever `along` writes, or else nothing. Call it within `pinned`. */
  async keep(files: ReadonlyMap<string, Bytes>, along?: (rows: IDBObjectStore) => void): Promise<void> {
    for (const hash of files.keys()) this.#accountedFor.add(hash);
    const isStored = await this.#store(files, along);
    if (!isStored) for (const [hash, bytes] of files) this.hold(hash, bytes);
  }

  /** Frees nothing while a job is between storing bytes and writing the records that name them. */
  async pinned<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#pins++;
    try {
      return await job();
    } finally {
      this.#pins--;
      // A sweep reads every key, and after a job that only added it would find nothing.
      const needed = this.#neededHere();
      const known = [...this.#accountedFor, ...this.#held.keys()];
      if (known.some((hash) => !needed.has(hash))) await this.#free();
    }
  }

  /** Keeps up with the draft, the history and the mods, for as long as the feature runs. */
  watch(context: FeatureContext): void {
    const { document, mods } = this.core;
    let installed = mods.stored;
    const onDraft = (changes: readonly Address[]) => changes.some(isAsset) && this.#freeSoon();
    context.onDispose(document.events.on('edit', (steps) => this.#follow(steps)));
    context.onDispose(document.events.on('draft', onDraft));
    context.on('level', () => this.#freeSoon());
    // This is all that says that a mod which was off has been removed.
    context.on('problems', () => {
      if (mods.stored !== installed) this.#freeSoon();
      installed = mods.stored;
    });
    this.#freeSoon();
  }

  /** After the rows that are being changed now have joined the store's queue. */
  #freeSoon(): void {
    queueMicrotask(() => this.#free());
  }

  /** Sees that the bytes which these steps name are held, and that those of the draft are stored. */
  async #follow(steps: readonly Address[]): Promise<void> {
    const { document, store } = this.core;
    const edited = steps.filter(isAsset);
    const drafted = new Set(hashesIn(edited.map((address) => document.draft.entries(address))));
    for (const hash of new Set(hashesIn(edited))) {
      const bytes = this.#held.get(hash) ?? (await this.get(hash));
      if (bytes) this.hold(hash, bytes);
      if (!bytes || !drafted.has(hash)) continue;
      store.write(`asset ${hash}`, async (rows) => {
        if (!(await promisifyRequest(rows.count(keyOf(hash))))) put(rows, hash, bytes);
      });
    }
  }

  /** Drops the bytes that no history, draft or mod names. */
  async #free(): Promise<void> {
    if (this.#pins > 0) return;
    const needed = this.#neededHere();
    this.#accountedFor = new Set(needed);
    for (const hash of this.#held.keys()) if (!needed.has(hash)) this.#held.delete(hash);
    const sweep = async (rows: IDBObjectStore) => {
      const stored = (await promisifyRequest(rows.getAllKeys(rangeOf('asset')))).flatMap(hashesIn);
      const spare = stored.filter((hash) => !needed.has(hash));
      if (spare.length === 0) return;
      // In one transaction, so that no other tab can come to need one in between.
      const named = new Set(
        hashesIn(await Promise.all(holders.map((start) => promisifyRequest(rows.getAll(rangeOf(start)))))),
      );
      for (const hash of spare) if (!named.has(hash)) rows.delete(keyOf(hash));
    };
    // Storage that is blocked has been reported already, and holds nothing to free.
    await this.core.store.transact('readwrite', sweep).catch(() => undefined);
  }

  #neededHere(): Set<string> {
    const { document, mods } = this.core;
    const steps = document.history.steps.flatMap(({ records }) => records);
    const ofMods = mods.stored.flatMap(({ file }) => (typeof file === 'object' ? file.changes.all() : []));
    return new Set([...steps, ...document.draft.all(), ...ofMods].filter(isAsset).flatMap(hashesOfChange));
  }

  /** Resolves to whether there is a store at all. */
  async #store(files: ReadonlyMap<string, Bytes>, along?: (rows: IDBObjectStore) => void): Promise<boolean> {
    async function write(rows: IDBObjectStore) {
      const done = promisifyRequest(rows.transaction);
      try {
        for (const [hash, bytes] of files) put(rows, hash, bytes);
        along?.(rows);
      } catch (error) {
        done.catch(() => undefined);
        rows.transaction.abort();
        throw error;
      }
      await done;
      return true;
    }
    const refuse = (error: unknown) => {
      const message = `The browser’s storage is full or blocked, so nothing was added. (${messageOf(error)})`;
      throw new MidplayError({ code: 'storage', message });
    };
    return (await this.core.store.transact('readwrite', write).catch(refuse)) ?? false;
  }
}

/** A view would be stored with all of the buffer that it looks into. */
function put(rows: IDBObjectStore, hash: string, { buffer, byteOffset, byteLength }: Bytes): void {
  rows.put(byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength), keyOf(hash));
}

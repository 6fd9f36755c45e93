import type { DecodedFile, Decoding } from '../decoding/types';
import { checkFile } from '../files/check-file';
import type { Bytes, CheckedFile } from '../files/types';
import { createQueue } from './queue';

/** What a file's headers say. */
export interface FileFacts extends Omit<CheckedFile, 'bytes'> {
  readonly length: number;
}

/** A share in one file. It is read, and then decoded, once for all who have one. */
export interface OpenFile {
  readonly facts: Promise<FileFacts>;
  decode(): Promise<DecodedFile>;
  release(): void;
}

/** As many as a browser asks of one server at once. */
const readsAtOnce = 6;

class SharedFile {
  users = 0;
  readonly facts: Promise<FileFacts>;
  /** It replaces itself, so that the bytes are let go once they are decoded. */
  decode: () => Promise<DecodedFile>;
  #decoded?: DecodedFile;

  constructor(read: Promise<CheckedFile>, decoder: (file: CheckedFile) => Promise<DecodedFile>) {
    this.facts = read.then(factsOf);
    this.decode = () => this.#keep(read.then(decoder));
  }

  dispose(): void {
    this.#decoded?.dispose?.();
  }

  #keep(decoding: Promise<DecodedFile>): Promise<DecodedFile> {
    const kept = decoding.then((decoded) => {
      this.#decoded = decoded;
      if (this.users === 0) this.dispose();
      return decoded;
    });
    this.decode = () => kept;
    return kept;
  }
}

const factsOf = ({ bytes, ...facts }: CheckedFile): FileFacts => ({ ...facts, length: bytes.length });

/** The files that are in use, each by a key that stands for its bytes. */
export class OpenFiles {
  readonly #shared = new Map<string, SharedFile>();
  readonly #inTurnToRead = createQueue(readsAtOnce);
  readonly #inTurnToDecode = createQueue(2);

  constructor(private readonly decoders: Decoding['decoders']) {}

  /** `find` is called only if the file isn't open already. */
  open(key: string, name: string, find: () => Promise<Bytes>): OpenFile {
    return this.#share(key, name, () => this.#inTurnToRead(async () => checkFile(await find(), name)));
  }

  /** For a file that has been checked already. */
  take(key: string, name: string, file: CheckedFile): OpenFile {
    return this.#share(key, name, async () => file);
  }

  /** Has the next who opens it read it afresh. Those who have it open keep theirs. */
  forget(key: string): void {
    this.#shared.delete(key);
  }

  #share(key: string, name: string, read: () => Promise<CheckedFile>): OpenFile {
    const decode = (file: CheckedFile) => this.#inTurnToDecode(() => this.decoders[file.type](file, name));
    const shared = this.#shared.get(key) ?? new SharedFile(read(), decode);
    this.#shared.set(key, shared);
    shared.users++;
    const forget = () => this.#shared.get(key) === shared && this.forget(key);
    // Bytes that weren't found may be there for the next who asks.
    shared.facts.catch(forget);
    let isReleased = false;
    return {
      facts: shared.facts,
      decode: () => shared.decode(),
      release: () => {
        if (isReleased) return;
        isReleased = true;
        if (--shared.users > 0) return;
        shared.dispose();
        forget();
      },
    };
  }
}

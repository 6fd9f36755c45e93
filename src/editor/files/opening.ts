import { decodeText } from '../../document/decode';
import { messageOf } from '../../plumbing/errors';
import { el } from '../dom';
import type { Feedback } from '../feedback';
import { type DroppedFile, filesChosen } from './dropped';

/** Reads a dropped, opened or pasted file. */
export interface FileOpener {
  /** What it reads, for the message about a file that nothing reads: "gradients". */
  readonly reads: string;
  /** Extensions, such as "svg", of files that it is shown before any `FilesOpener` can take or refuse them. */
  readonly claims?: readonly string[];
  /** Tells by the content. Pasted text has the name "". */
  recognises(text: string, name: string): boolean;
  /** What it throws or rejects with is shown in the overlay. `file` has the bytes, unless the text was pasted. */
  open(text: string, name: string, file?: File): unknown;
}

/** Reads files that aren't text, or that belong together. It is asked before any `FileOpener` that makes no claim. */
export interface FilesOpener {
  readonly reads: string;
  /** Is given all that was dropped or chosen at once, and resolves to those that it leaves for others. */
  take(files: readonly DroppedFile[]): Promise<readonly DroppedFile[]>;
}

const maxMegabytes = 50;
/** More reasons than this wouldn't fit in a message. */
const mostRefusals = 3;

/** Hands a dropped, chosen or pasted file to whichever tool recognises its content. */
export class Opening {
  readonly openers: (FileOpener | FilesOpener)[] = [];
  readonly #waiting: Promise<readonly DroppedFile[]>[] = [];

  constructor(private readonly feedback: Feedback) {}

  /** Opens files after those that are waiting, since each may ask a question, and shows why if it can't. */
  open(files: Promise<readonly DroppedFile[]>): void {
    if (this.#waiting.push(files) === 1) this.feedback.attempt(() => this.#openWaiting());
  }

  choose({ folder = false } = {}): void {
    const input = Object.assign(el('input'), { type: 'file', multiple: true, webkitdirectory: folder });
    input.addEventListener('change', () => this.open(Promise.resolve(filesChosen(input.files ?? []))));
    input.click();
  }

  /** Refusals are told last, or the next file's message would hide them. */
  async #openWaiting(): Promise<void> {
    const refusals: { name: string; error: unknown }[] = [];
    let count = 0;
    try {
      // The list grows as more files are dropped.
      for (const waiting of this.#waiting) {
        const { claimed, others } = await this.#sortClaimed(await waiting);
        let files = others;
        for (const opener of [...this.openers])
          if ('take' in opener && files.length > 0) files = await opener.take(files);
        files = [...claimed, ...files];
        count += files.length;
        for (const { file } of files)
          await this.#read(file).catch((error) => refusals.push({ name: file.name, error }));
      }
    } finally {
      this.#waiting.length = 0;
    }
    if (refusals.length === 0) return;
    if (count === 1) throw refusals[0]?.error;
    const sentences = refusals.slice(0, mostRefusals).map(({ name, error }) => {
      const message = messageOf(error);
      return message.includes(name) ? message : `${name}: ${message}`;
    });
    throw new Error([`${refusals.length} of ${count} files didn’t open.`, ...sentences].join(' '));
  }

  /** What is in a folder belongs with the rest of that. */
  async #sortClaimed(files: readonly DroppedFile[]): Promise<Record<'claimed' | 'others', readonly DroppedFile[]>> {
    const claimed = new Set<DroppedFile>();
    for (const dropped of files.filter(({ path, file }) => !path.includes('/') && file.size <= maxMegabytes * 1e6)) {
      const { name } = dropped.file;
      const extension = name.split('.').at(-1)?.toLowerCase() ?? '';
      for (const opener of this.openers) {
        const isClaimed = 'recognises' in opener && opener.claims?.includes(extension);
        if (isClaimed && opener.recognises(await dropped.file.text(), name)) claimed.add(dropped);
      }
    }
    return { claimed: [...claimed], others: files.filter((dropped) => !claimed.has(dropped)) };
  }

  async #read(file: File): Promise<unknown> {
    if (file.size > maxMegabytes * 1e6) throw new Error(`${file.name} can’t be opened: it is over ${maxMegabytes} MB.`);
    const bytes = await file.arrayBuffer();
    const text = new TextDecoder().decode(bytes);
    // A level or a mod would keep its garbled names for good. A palette's comments don't matter.
    const isOurs = text.replaceAll('\0', '').includes('"midplay');
    return this.openText(isOurs ? decodeText(bytes) : text, file.name, file);
  }

  openText(text: string, name: string, file?: File): unknown {
    for (const opener of this.openers) {
      if ('recognises' in opener && opener.recognises(text, name)) return opener.open(text, name, file);
    }
    const known = new Intl.ListFormat('en-GB').format(new Set(this.openers.map(({ reads }) => reads)));
    throw new Error(
      `${name || 'The pasted text'} isn’t something that can be opened here. The editor reads ${known}, in UTF-8.`,
    );
  }
}

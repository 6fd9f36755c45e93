import { decodeText } from '../../document/decode';
import { el } from '../dom';
import type { Feedback } from '../feedback';

/** Reads a dropped, opened or pasted file. */
export interface FileOpener {
  /** What it reads, for the message about a file that nothing reads: "gradients". */
  readonly reads: string;
  /** Tells by the content. Pasted text has the name "". */
  recognises(text: string, name: string): boolean;
  /** What it throws or rejects with is shown in the overlay. */
  open(text: string, name: string): unknown;
}

const maxMegabytes = 50;

/** Hands a dropped, chosen or pasted file to whichever tool recognises its content. */
export class Opening {
  readonly openers: FileOpener[] = [];

  constructor(private readonly feedback: Feedback) {}

  /** Opens a file, and shows why if it can't. */
  open(file: File): void {
    this.feedback.attempt(() => this.#read(file));
  }

  choose(): void {
    const input = Object.assign(el('input'), { type: 'file' });
    input.addEventListener('change', () => input.files?.[0] && this.open(input.files[0]));
    input.click();
  }

  async #read(file: File): Promise<unknown> {
    if (file.size > maxMegabytes * 1e6) throw new Error(`${file.name} can’t be opened: it is over ${maxMegabytes} MB.`);
    const bytes = await file.arrayBuffer();
    const text = new TextDecoder().decode(bytes);
    // A level or a mod would keep its garbled names for good. A palette's comments don't matter.
    const isOurs = text.replaceAll('\0', '').includes('"midplay');
    return this.openText(isOurs ? decodeText(bytes) : text, file.name);
  }

  openText(text: string, name: string): unknown {
    const opener = this.openers.find((candidate) => candidate.recognises(text, name));
    if (opener) return opener.open(text, name);
    const known = new Intl.ListFormat('en-GB').format(this.openers.map(({ reads }) => reads));
    throw new Error(
      `${name || 'The pasted text'} isn’t something that can be opened here. The editor reads ${known}, in UTF-8.`,
    );
  }
}

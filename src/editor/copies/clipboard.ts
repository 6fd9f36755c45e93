import type { LayeredDocument } from '../../document/document';
import type { Edits } from '../edits';
import type { Feedback } from '../feedback';
import type { Opening } from '../files/opening';
import type { Overlay } from '../overlay';
import { listNames } from '../references/links';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import { isClip, readClip, writeClip } from './clip';
import { type Pasted, pasteClip } from './paste';

export interface ClipboardNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly overlay: Overlay;
  readonly opening: Opening;
}

/** Copies, pastes and duplicates the selection, whichever tools it belongs to. */
export class Clipboard {
  /** What was last copied here, for when the browser doesn't hand over the system's clipboard. */
  #lastCopied = '';

  constructor(private readonly needs: ClipboardNeeds) {}

  get isEmpty(): boolean {
    return !this.#lastCopied;
  }

  async copy(): Promise<void> {
    const { overlay, feedback, selectables } = this.needs;
    this.#lastCopied = this.#writeSelection();
    await overlay.copy(this.#lastCopied);
    feedback.notify(`Copied ${selectables.describeSelection()}.`);
  }

  /** Pastes a copy from any tab of this game. Other text is read as a file would be. */
  paste(text = ''): unknown {
    const { feedback, opening } = this.needs;
    const clip = text || this.#lastCopied;
    if (!clip) return feedback.notify('Copy something first.');
    return isClip(clip) ? this.#add('Paste', clip) : opening.openText(clip, '');
  }

  duplicate(): void {
    this.#add('Duplicate', this.#writeSelection());
  }

  #writeSelection(): string {
    const { document, game, selectables } = this.needs;
    return writeClip(document, game, selectables.groups());
  }

  #add(label: string, text: string): void {
    const { game, document, selection, selectables, edits, feedback } = this.needs;
    const clip = readClip(text, game, [...selectables.kinds.keys(), ...document.kinds]);
    let pasted: Pasted = { items: [], missing: [] };
    const isMade = edits.edit(label, (tx) => {
      pasted = pasteClip(document, selectables.kinds, tx, clip);
    });
    if (!isMade) return;
    // The kind that was selected last comes last again, so that its tool stays open.
    const lastKind = selection.items.at(-1)?.kind;
    selection.set(pasted.items.toSorted((a, b) => Number(a.kind === lastKind) - Number(b.kind === lastKind)));
    if (pasted.missing.length > 0) {
      feedback.notify(`The copy refers to ${listNames(pasted.missing)}, which this level doesn’t have.`);
    }
  }
}

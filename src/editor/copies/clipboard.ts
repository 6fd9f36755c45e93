import type { LayeredDocument } from '../../document/document';
import type { Transaction } from '../../document/types';
import { createEmitter } from '../../plumbing/events';
import type { Edits } from '../edits';
import type { Feedback } from '../feedback';
import type { Opening } from '../files/opening';
import type { Overlay } from '../overlay';
import { cannotAdd } from '../permissions';
import { listNames } from '../references/links';
import type { Selectables } from '../selection/selectables';
import type { Item, SharedSelection } from '../selection/selection';
import { type Clip, isClip, readClip, writeClip } from './clip';
import { type Pasted, pasteClip } from './paste';
import { record } from './recording';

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

/** Copies that a gesture has made, and may yet cancel. */
export interface Draft {
  readonly items: readonly Item[];
  /** Makes them again, for the gesture's next step. */
  replay(tx: Transaction): void;
  /** For once they are kept. */
  select(): void;
}

/** Copies, pastes and duplicates the selection, whichever tools it belongs to. */
export class Clipboard {
  /** `duplicate` has the copies, and comes while their originals are still selected. */
  readonly events = createEmitter<{ duplicate: readonly Item[] }>();
  /** What was last copied here, for when the browser doesn't hand over the system's clipboard. */
  #lastCopied = '';
  #isCut = false;

  constructor(private readonly needs: ClipboardNeeds) {}

  get isEmpty(): boolean {
    return !this.#lastCopied;
  }

  async copy(verb: 'Copied' | 'Cut' = 'Copied'): Promise<void> {
    const { document, overlay, feedback, selectables } = this.needs;
    this.#lastCopied = this.#writeSelection();
    // Under the id that a mod gave it, a record would rest on that mod and be left out of the level.
    const isOwn = ({ kind, id }: Item) => document.origin(kind, id)?.mod === undefined;
    this.#isCut = verb === 'Cut' && this.#read(this.#lastCopied).records.every(isOwn);
    await overlay.copy(this.#lastCopied);
    feedback.notify(`${verb} ${selectables.describeSelection()}.`);
  }

  /** Pastes a copy from any tab of this game. Other text is read as a file would be. */
  paste(text = ''): unknown {
    const { feedback, opening } = this.needs;
    const clip = text || this.#lastCopied;
    if (!clip) return feedback.notify('Copy something first.');
    if (!isClip(clip)) return opening.openText(clip, '');
    const pasted = this.#add('Paste', clip, this.#isCut && clip === this.#lastCopied);
    return pasted && this.#select(pasted);
  }

  duplicate(): void {
    const pasted = this.#add('Duplicate', this.#writeSelection());
    if (pasted) this.#selectDuplicates(pasted);
  }

  /** Why the selection can't be duplicated, if it can't. */
  whyFixed(): string | undefined {
    const { document, selectables } = this.needs;
    const reasons = selectables.groups().map(({ kind, how, items }) => {
      const isWhole = items.some(({ part }) => part === undefined);
      return how.fixed?.(items) || (isWhole && cannotAdd(document, kind));
    });
    return reasons.find(Boolean) || undefined;
  }

  /** Duplicates the selection within a gesture, which goes on to place the copies. */
  draftDuplicate(tx: Transaction): Draft {
    const { document, selectables } = this.needs;
    const clip = this.#read(this.#writeSelection());
    let pasted: Pasted = { items: [], missing: [] };
    const replay = record(tx, (recorded) => {
      pasted = pasteClip(document, selectables.kinds, recorded, clip, { mayAsk: false });
    });
    return { items: pasted.items, replay, select: () => this.#selectDuplicates(pasted) };
  }

  #writeSelection(): string {
    const { document, game, selectables } = this.needs;
    return writeClip(document, game, selectables.groups());
  }

  #read(text: string): Clip {
    const { game, document, selectables } = this.needs;
    return readClip(text, game, [...selectables.kinds.keys(), ...document.kinds]);
  }

  #add(label: string, text: string, isCut = false): Pasted | undefined {
    const { document, selectables, edits } = this.needs;
    const clip = this.#read(text);
    let pasted: Pasted | undefined;
    const isMade = edits.edit(label, (tx) => {
      pasted = pasteClip(document, selectables.kinds, tx, clip, { isCut });
    });
    return isMade ? pasted : undefined;
  }

  #selectDuplicates(pasted: Pasted): void {
    this.events.emit('duplicate', pasted.items);
    this.#select(pasted);
  }

  #select({ items, missing }: Pasted): void {
    const { selection, feedback } = this.needs;
    // The kind that was selected last comes last again, so that its tool stays open.
    const lastKind = selection.items.at(-1)?.kind;
    selection.set(items.toSorted((a, b) => Number(a.kind === lastKind) - Number(b.kind === lastKind)));
    if (missing.length > 0) feedback.notify(`The copy refers to ${listNames(missing)}, which this level doesn’t have.`);
  }
}

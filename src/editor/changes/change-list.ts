import { type Address, keyOf } from '../../document/address';
import type { LayeredDocument } from '../../document/document';
import type { Entry } from '../../document/entries';
import { isEqual } from '../../document/json';
import { recordOf } from '../../document/level-file';
import type { Emitter } from '../../plumbing/events';
import type { MidplayEvents } from '../../runtime/midplay-events';
import type { Drafted } from '../../storage/drafts';
import { movesIn } from '../../storage/moves';
import type { Storage } from '../../storage/storage';
import type { CreateButton } from '../button';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import { icons } from '../icons';
import { partsUnder } from '../references/parts';
import type { Widget } from '../widget';
import type { GoTo } from './go-to';
import { recordUnder, type Wording } from './wording';

const maxListed = 150;

export const countChanges = (rows: readonly Drafted[]): number =>
  rows.reduce((sum, { row }) => sum + row.entries.length, 0);

export const spellCount = (count: number): string => (count === 1 ? '1 change' : `${count} changes`);

export interface ChangeListOptions {
  /** Whether each line leads to its record, and has a button that reverts it. */
  readonly isLive?: boolean;
  /** A few more words on a change. */
  note?(drafted: Drafted, entry: Entry): string | false;
}

export interface ChangeListsNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly wording: Wording;
  readonly feedback: Feedback;
  readonly createButton: CreateButton;
  readonly goTo: GoTo;
}

/** The parts of a record that only the draft has. They go with it, as they do when it is deleted. */
function newPartsOf(document: LayeredDocument, { kind: name, id }: Address): Address[] {
  const kind = document.kindNamed(name);
  return (kind ? partsUnder(document, [{ kind, id }]) : []).flatMap((part) =>
    document.files.every((file) => recordOf(file, part.kind.name, part.id) === undefined)
      ? document.files.map((file) => ({ file: file.id, kind: part.kind.name, id: part.id }))
      : [],
  );
}

/** Makes lists of the draft's changes. */
export class ChangeLists {
  constructor(private readonly needs: ChangeListsNeeds) {}

  /** Changes, one to a line: "Fence 2: spacing 4 → 3". */
  lines(rows: readonly Drafted[], options: ChangeListOptions = {}): HTMLElement[] {
    const { document, wording, feedback, createButton, goTo } = this.needs;

    function revert(drafted: Drafted, entry: Entry) {
      const { row: _row, ...address } = drafted;
      const entries = document.draft.entries(address).filter(({ path }) => !isEqual(path, entry.path));
      // A record that was moved here goes back, or it would be in neither file.
      const moves = movesIn(document.draft).filter(({ to }) => keyOf(to) === keyOf(address));
      const returned = moves.map(({ from }) => ({ ...from, entries: [] }));
      const isGoing = entry.path.length === 0 && moves.length === 0 && recordUnder(document, drafted) === undefined;
      const parts = isGoing ? newPartsOf(document, address) : [];
      const dropped = parts.map((part) => ({ ...part, entries: [] }));
      document.rewrite([{ ...address, entries }, ...returned, ...dropped], 'Revert a change');
    }

    function createLine(drafted: Drafted, entry: Entry): HTMLElement {
      const { name, detail } = wording.describeRecord(drafted);
      const what = wording.describeEntry(drafted, entry);
      const small = [detail, options.note?.(drafted, entry)].filter(Boolean).join(' · ');
      const words = [el('span', '', el('b', '', `${name}:`), ` ${what}`), el('span', 'detail', small)];
      if (!options.isLive) return el('div', 'change', el('div', 'words', ...words));

      const link = setAttributes(el('button', 'words', ...words), { title: 'Go to it' });
      link.addEventListener('click', () => feedback.attempt(() => goTo(drafted)));
      const action = { label: `Revert ${name}: ${what}`, icon: icons.reset, run: () => revert(drafted, entry) };
      return el('div', 'change', link, createButton(action, 'icon').element);
    }

    const lines = rows
      .slice(0, maxListed)
      .flatMap((drafted) => drafted.row.entries.map((entry) => ({ drafted, entry })))
      .slice(0, maxListed);
    const more = countChanges(rows) - lines.length;
    return [
      ...lines.map(({ drafted, entry }) => createLine(drafted, entry)),
      ...(more > 0 ? [el('p', 'note', `And ${more} more.`)] : []),
    ];
  }

  /** The whole draft as a live list, the loaded level's changes first. */
  createLive(note?: ChangeListOptions['note']): Widget {
    const { document, storage, gameEvents } = this.needs;
    const element = el('div', 'changes');
    let isStale = true;
    const markStale = () => {
      isStale = true;
    };
    const stops = [document.events.on('draft', markStale), gameEvents.on('level', markStale)];
    return {
      element,
      refresh: () => {
        if (!isStale) return;
        isStale = false;
        const rank = ({ file }: Drafted) => document.files.toReversed().findIndex(({ id }) => id === file);
        const rows = storage.drafts.all().sort((a, b) => rank(b) - rank(a));
        element.replaceChildren(...this.lines(rows, { isLive: true, note }));
      },
      dispose() {
        for (const stop of stops) stop();
      },
    };
  }
}

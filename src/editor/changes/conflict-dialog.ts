import type { LayeredDocument } from '../../document/document';
import { applyEntries, entryAt } from '../../document/entries';
import { isEqual, isObject, type Json } from '../../document/json';
import { type Conflict, conflictsIn, settle } from '../../storage/conflicts';
import type { Storage } from '../../storage/storage';
import type { CreateButton } from '../button';
import { el, setAttributes } from '../dom';
import type { Dialogs } from '../frame/dialogs';
import type { Redraw } from '../redraw';
import { createRow } from '../widget';
import { type Difference, isColor, spellValue } from './differences';
import type { Wording } from './wording';

const maxListed = 100;
const maxFields = 6;

/** Every tab shows one draft, so neither of two tabs' values is "mine". */
const wordsFor = {
  disk: { shown: 'Mine, unsaved', other: 'Theirs, on disk', keep: 'Keep mine', take: 'Take theirs' },
  tab: { shown: 'Showing now', other: 'The other version', keep: 'Keep this', take: 'Take the other' },
};

export interface ConflictDialogNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly wording: Wording;
  readonly redraw: Redraw;
  readonly dialogs: Dialogs;
  readonly createButton: CreateButton;
}

/** Lists each conflict with both values. Resolves to whether all of those in the loaded files were settled. */
export type ShowConflicts = (options?: { readonly beforeSaving?: boolean }) => Promise<boolean>;

export const createConflictDialog =
  (needs: ConflictDialogNeeds): ShowConflicts =>
  (options) =>
    showConflicts(needs, options);

async function showConflicts(needs: ConflictDialogNeeds, { beforeSaving = false } = {}): Promise<boolean> {
  const { document, storage, wording, redraw, dialogs, createButton } = needs;
  const isLoaded = ({ file }: Conflict) => document.files.some(({ id }) => id === file);
  const open = () => conflictsIn(storage).filter((conflict) => !beforeSaving || isLoaded(conflict));
  const element = el('div', 'conflicts');
  let listed: Conflict[] = [];
  let revision = -1;

  function choose(conflicts: readonly Conflict[], winner: 'shown' | 'other') {
    settle(storage, conflicts, winner);
    if (open().length === 0) dialogs.close();
  }

  function createCard(conflict: Conflict): HTMLElement {
    const { name, detail } = wording.describeRecord(conflict);
    const words = wordsFor[conflict.other.from];
    const gone = conflict.movedTo ? `moved to “${conflict.movedTo.file}”, and takes their changes` : 'deleted';
    const fields = fieldsOf(wording, conflict);
    const lines = fields.slice(0, maxFields).map(({ field, left, right }) => {
      const isWhole = isObject(left) || isObject(right);
      const cell = (value: unknown) => (isWhole ? el('td', '', value ? 'kept' : gone) : createValue(value));
      return el('tr', '', el('th', '', field || 'all of it'), cell(left), cell(right));
    });
    if (fields.length > maxFields) lines.push(el('tr', '', el('th', '', `and ${fields.length - maxFields} more`)));
    const buttons = [
      { label: words.keep, run: () => choose([conflict], 'shown') },
      { label: words.take, run: () => choose([conflict], 'other') },
    ].map((action) => el('td', '', createButton(action).element));
    const title = el('th', '', el('b', '', name), el('span', 'detail', detail));
    const head = el('tr', 'head', title, el('td', '', words.shown), el('td', '', words.other));
    const table = el('table', 'conflict', head, ...lines, el('tr', '', el('th'), ...buttons));
    return setAttributes(table, { 'aria-label': name });
  }

  function refresh() {
    if (revision === redraw.revision) return;
    revision = redraw.revision;
    const now = open();
    const isSame = (conflict: Conflict, index: number) => isEqual(conflict.row, listed[index]?.row);
    // A card that was replaced between a press and its release would lose the click.
    if (now.length === listed.length && now.every(isSame)) return;
    listed = now;
    const more = now.length > maxListed ? [el('p', 'note', `And ${now.length - maxListed} more.`)] : [];
    element.replaceChildren(...now.slice(0, maxListed).map(createCard), ...more);
    if (now.length === 0) element.append(el('p', 'note', 'They have all been settled elsewhere.'));
  }

  const allAtOnce = (winner: 'shown' | 'other', ofDisk: string, ofAny: string) =>
    createButton({
      get label() {
        return listed.every(({ other }) => other.from === 'disk') ? ofDisk : ofAny;
      },
      run: () => choose(listed, winner),
    });
  const forAll = createRow('actions', [
    allAtOnce('shown', 'Keep all mine', 'Keep all on the left'),
    allAtOnce('other', 'Take all theirs', 'Take all on the right'),
  ]);
  await dialogs.ask({
    title: beforeSaving ? 'Choose before saving' : 'Changed in two places',
    text: 'Each of these was changed here and elsewhere. Both values are kept, through a reload too, until you choose.',
    answers: [],
    form(panel) {
      panel.custom({ element, refresh });
      panel.custom(forAll, { when: () => listed.length > 1 });
    },
  });
  return open().length === 0;
}

/** What shows against the other value. Where one of them deleted it, also what the other had changed. */
function fieldsOf(wording: Wording, conflict: Conflict): Difference[] {
  const { path, value, was } = conflict.other;
  const { shown, record } = conflict;
  const holding = (held: Json | undefined) => applyEntries(record, [entryAt(path, held)], () => true);
  const between = (left: Json | undefined, right: Json | undefined) =>
    wording.compare(conflict, path, holding(left), holding(right));
  const edits = isObject(was) && (shown === undefined || value === undefined) ? between(was, shown ?? value) : [];
  const sided = edits.map(({ field, right }) => ({
    field,
    left: shown === undefined ? undefined : right,
    right: value === undefined ? undefined : right,
  }));
  return [...between(shown, value), ...sided];
}

function createValue(value: unknown): HTMLElement {
  const cell = el('td', 'value', value === undefined ? '—' : spellValue(value, 120));
  if (isColor(value)) {
    const swatch = el('span', 'swatch');
    swatch.style.background = value;
    cell.prepend(swatch);
  }
  return cell;
}

import type { LayeredDocument } from '../../document/document';
import { recordOf } from '../../document/level-file';
import type { Transaction } from '../../document/types';
import type { Edits } from '../edits';
import type { Feedback } from '../feedback';
import type { Levels } from '../files/level-list';
import type { Dialogs } from '../frame/dialogs';
import type { Panel } from '../panel/types';
import { cannotAdd } from '../permissions';
import type { Item, SharedSelection } from '../selection/selection';
import { hidesShared, isShared, listNames, RecordSet, resourcesOf, targetsOf, titleOf } from './links';
import type { OtherLevelReader, OtherLevels } from './other-levels';
import { withParts } from './parts';
import { type UseList, warnOfUnread } from './use-list';
import type { Use, Uses } from './uses';

/** What comes of deleting some records. */
interface Plan {
  readonly parts: Item[];
  /** Those that nothing else uses. */
  readonly resources: Item[];
  /** The uses that will be left without their record. */
  readonly broken: Use[];
  /** Parts of something that is this level's own, which every level has all the same. */
  readonly strays: Item[];
}

export interface DeletionNeeds {
  readonly document: LayeredDocument;
  readonly selection: SharedSelection;
  readonly levels: Levels;
  readonly otherLevels: OtherLevelReader;
  readonly uses: Uses;
  readonly useList: UseList;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
}

/**
 * Deletes records with their parts and with the resources that only they use, in one undo step. `remove` deletes the
 * items themselves. Where the shared file is touched it reads the other levels first, and asks if they would lose by it.
 */
export type DeleteRecords = (
  label: string,
  items: readonly Item[],
  remove: (tx: Transaction) => void,
) => Promise<void> | undefined;

export const createDeletion =
  (needs: DeletionNeeds): DeleteRecords =>
  (label, items, remove) =>
    deleteRecords(needs, label, items, remove);

function deleteRecords(
  needs: DeletionNeeds,
  label: string,
  items: readonly Item[],
  remove: (tx: Transaction) => void,
): Promise<void> | undefined {
  const { document, selection, levels, otherLevels, uses, useList, edits, feedback, dialogs } = needs;
  const wholes = items.filter(({ kind, part }) => part === undefined && !kind.sparse);
  const going = withParts(document, wholes);
  const used = resourcesOf(document, going);
  const names = listNames(wholes.map((item) => titleOf(document, item)));
  const them = wholes.length > 1 ? 'them' : 'it';

  function plan(others?: OtherLevels): Plan {
    const chosen = new RecordSet(wholes);
    const found = uses.find([...going, ...used], others);
    const [, shared] = document.files;
    // A level that the game doesn't list can use only what has been saved.
    const isSaved = ({ kind, id }: Item) => shared !== undefined && recordOf(shared, kind.name, id) !== undefined;
    const isUnknown = (item: Item) =>
      isShared(document, item) && (Boolean(others?.unread.length) || (!levels.areListed && isSaved(item)));
    const isFree = (item: Item) =>
      item.kind.resource !== 'kept' && !cannotAdd(document, item.kind) && !selection.isLocked(item) && !isUnknown(item);
    const unused = new RecordSet(used.filter(isFree));
    const stays = ({ user, isElsewhere }: Use) => !user || isElsewhere || !(going.has(user) || unused.has(user));
    // A resource that stays keeps those that it uses.
    for (let isSettled = false; !isSettled; ) {
      const kept = found.filter((use) => unused.has(use.target) && stays(use));
      for (const { target } of kept) unused.delete(target);
      isSettled = kept.length === 0;
    }
    const hasOwnOwner = (item: Item) =>
      targetsOf(document, item, ({ isOwner }) => isOwner).some((owner) => !isShared(document, owner));
    return {
      parts: [...going].filter((item) => !chosen.has(item)),
      resources: [...unused],
      broken: found.filter((use) => going.has(use.target) && !hidesShared(document, use.target) && stays(use)),
      strays: [...going].filter((item) => isShared(document, item) && hasOwnOwner(item)),
    };
  }

  function applyPlan({ parts, resources, broken }: Plan, wasAsked = false): void {
    const titles = (some: readonly Item[]) => listNames(some.map((item) => titleOf(document, item)));
    const copies = wholes.filter((item) => hidesShared(document, item));
    const [first] = broken;
    const more = broken.length > 1 ? ` and ${broken.length - 1} more` : '';
    const news = [
      resources.length > 0 && `Also deleted ${titles(resources)}, which nothing else used.`,
      copies.length > 0 && `This level’s own ${titles(copies)} has gone, so the shared one shows again.`,
      first &&
        !wasAsked &&
        `${first.label}${more} used ${titles(broken.map(({ target }) => target))}. Undo brings ${them} back.`,
    ].filter(Boolean);
    const isMade = edits.edit(label, (tx) => {
      remove(tx);
      // Unlike `remove`, this doesn't mind one that the kind's own handling has deleted already.
      for (const { kind, id } of [...parts, ...resources]) tx.set(kind, id, [], undefined);
    });
    if (isMade && news.length > 0) feedback.notify(news.join(' '));
  }

  async function lookFirst(): Promise<void> {
    const [level] = document.files;
    const isStillDue = () =>
      document.files[0].id === level.id && [...going].every(({ kind, id }) => document.get(kind, id) !== undefined);
    const others = await otherLevels.read();
    if (!isStillDue()) return;
    const { broken, strays } = plan(others);
    const isSharedGoing = [...going].some((item) => isShared(document, item));
    const asks = isSharedGoing && (broken.length > 0 || strays.length > 0 || others.unread.length > 0);
    const question = {
      title: `Delete ${names} from every level?`,
      text:
        broken.length > 0
          ? `All levels share ${them}, and these use ${them}:`
          : `All levels share ${them}, and one level can’t leave ${them} out.`,
      answers: ['Delete'],
      form(panel: Panel) {
        useList.add(panel, broken);
        warnOfUnread(panel, others.unread);
      },
    };
    if (asks && !((await dialogs.ask(question)) && isStillDue())) return;
    applyPlan(plan(others), asks);
  }

  if (uses.mayBeUsedElsewhere([...going, ...used])) return lookFirst();
  applyPlan(plan());
  return undefined;
}

import type { LayeredDocument } from '../../document/document';
import { entryAt } from '../../document/entries';
import { toJson } from '../../document/json';
import { recordOf } from '../../document/level-file';
import type { Action } from '../command';
import type { Dialogs } from '../frame/dialogs';
import { hidesShared, isShared, listNames, RecordSet, targetsOf, titleOf } from '../references/links';
import type { OtherLevelReader } from '../references/other-levels';
import { type UseList, warnOfUnread } from '../references/use-list';
import type { Uses } from '../references/uses';
import type { Item } from '../selection/selection';

export interface MoveRecordsNeeds {
  readonly document: LayeredDocument;
  readonly isDesigner: boolean;
  readonly uses: Uses;
  readonly useList: UseList;
  readonly otherLevels: OtherLevelReader;
  readonly dialogs: Dialogs;
}

/** Places in `document.files`. */
const levelFile = 0;
const sharedFile = 1;

/** `check` gives whether to go on, at once if there is nothing to read or ask. */
const ways = [
  {
    label: 'Move to this level',
    hint: 'Take it out of the shared file. Other levels lose it.',
    from: sharedFile,
    to: levelFile,
    check: checkTaking,
  },
  {
    label: 'Share with all levels',
    hint: 'Move it from this level to the shared file.',
    from: levelFile,
    to: sharedFile,
    check: checkSharing,
  },
];

/** The actions that move records between the level and the shared file. Players can't. */
export function moveRecords(needs: MoveRecordsNeeds, records: () => readonly Item[]): Action[] {
  const { document, isDesigner } = needs;
  return ways.map(({ label, hint, check, ...way }) => {
    const files = () => ({ from: document.files[way.from], to: document.files[way.to] });

    function canMove({ kind, id }: Item): boolean {
      const { from, to } = files();
      if (!from || !to || !kind.gameWide || !isDesigner) return false;
      const { top } = document.table(kind);
      // Every level sees the shared record, so one level's copy mustn't take its place.
      return top.fileOf(id) === from && top.at(to, id)?.stored === undefined;
    }

    async function run() {
      const [level] = document.files;
      const moving = [...new RecordSet(records().filter(canMove))];
      const verdict = check(needs, moving);
      if (verdict !== true && !(await verdict)) return;
      const { from, to } = files();
      if (!from || !to || document.files[0].id !== level.id) return;
      const changes = moving.filter(canMove).flatMap(({ kind, id }) => {
        const record = toJson(document.stored(kind, id), { kind: kind.name, id });
        const removal = recordOf(from, kind.name, id) === undefined ? [] : [entryAt([], undefined, kind.version)];
        return [
          { file: from.id, kind: kind.name, id, entries: removal },
          { file: to.id, kind: kind.name, id, entries: [entryAt([], record, kind.version)] },
        ];
      });
      document.rewrite(changes, label);
    }

    return { label, hint, when: () => records().some(canMove), run };
  });
}

/** The names of those that aren't parts of the others. */
function namesOf(document: LayeredDocument, items: readonly Item[]): string {
  const all = new RecordSet(items);
  const isPart = (item: Item) => targetsOf(document, item, ({ isOwner }) => isOwner).some((owner) => all.has(owner));
  return listNames(items.filter((item) => !isPart(item)).map((item) => titleOf(document, item)));
}

/** Shows what other levels would lose. */
function checkTaking(needs: MoveRecordsNeeds, items: readonly Item[]): true | Promise<boolean> {
  const { document, uses, useList, otherLevels, dialogs } = needs;
  if (!uses.mayBeUsedElsewhere(items)) return true;
  const moving = new RecordSet(items);
  return otherLevels.read().then(async (others) => {
    const losing = uses
      .find(items, others)
      .filter(({ user, file, isElsewhere }) => isElsewhere || !user || (file !== undefined && !moving.has(user)));
    // That the game's code uses it here says nothing of other levels, so that alone is no reason to ask.
    if (others.unread.length === 0 && !losing.some(({ user }) => user)) return true;
    const answer = await dialogs.ask({
      title: `Move ${namesOf(document, items)} to this level?`,
      text: losing.length > 0 ? 'Other levels lose it, and these use it:' : 'Other levels lose it.',
      answers: ['Move'],
      form(panel) {
        useList.add(panel, losing);
        warnOfUnread(panel, others.unread);
      },
    });
    return answer !== undefined;
  });
}

/** Shows what the records need and other levels don't have. */
function checkSharing(needs: MoveRecordsNeeds, items: readonly Item[]): true | Promise<boolean> {
  const { document, dialogs } = needs;
  const moving = new RecordSet(items);
  const left = items
    .flatMap((item) => targetsOf(document, item))
    .filter((target) => !moving.has(target) && !isShared(document, target) && !hidesShared(document, target));
  if (left.length === 0) return true;
  const question = {
    title: `Share ${namesOf(document, items)} with all levels?`,
    text: `It needs ${listNames(left.map((item) => titleOf(document, item)))}, which only this level has.`,
    answers: ['Share'],
  };
  return dialogs.ask(question).then(Boolean);
}

import { entryAt } from '../../document/entries';
import { toJson } from '../../document/json';
import { recordOf } from '../../document/level-file';
import type { Action } from '../command';
import { hidesShared, isShared, listNames, RecordSet, targetsOf, titleOf } from '../references/links';
import { readOtherLevels } from '../references/other-levels';
import { listUses, warnOfUnread } from '../references/use-list';
import { findUses, mayBeUsedElsewhere } from '../references/uses';
import type { Item } from '../selection';
import type { Session } from '../session';

/** `check` gives whether to go on, at once if there is nothing to read or ask. */
const ways = [
  {
    label: 'Move to this level',
    hint: 'Take it out of the shared file. Other levels lose it.',
    from: 1,
    to: 0,
    check: checkTaking,
  },
  {
    label: 'Share with all levels',
    hint: 'Move it from this level to the shared file.',
    from: 0,
    to: 1,
    check: checkSharing,
  },
];

/** The actions that move records between the level and the shared file. Players can't. */
export function moveRecords(session: Session, records: () => readonly Item[]): Action[] {
  const { document, host } = session;
  return ways.map(({ label, hint, check, ...way }) => {
    const files = () => [document.files[way.from], document.files[way.to]];

    function canMove({ kind, id }: Item): boolean {
      const [from, to] = files();
      if (!from || !to || !kind.gameWide || host.options.access !== 'designer') return false;
      const { top } = document.table(kind);
      // Every level sees the shared record, so one level's copy mustn't take its place.
      return top.fileOf(id) === from && top.at(to, id)?.stored === undefined;
    }

    async function run() {
      const [level] = document.files;
      const moving = [...new RecordSet(records().filter(canMove))];
      const verdict = check(session, moving);
      if (verdict !== true && !(await verdict)) return;
      const [from, to] = files();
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
function namesOf({ document }: Session, items: readonly Item[]): string {
  const all = new RecordSet(items);
  const isPart = (item: Item) => targetsOf(document, item, ({ isOwner }) => isOwner).some((owner) => all.has(owner));
  return listNames(items.filter((item) => !isPart(item)).map((item) => titleOf(document, item)));
}

/** Shows what other levels would lose. */
function checkTaking(session: Session, items: readonly Item[]): true | Promise<boolean> {
  if (!mayBeUsedElsewhere(session, items)) return true;
  const moving = new RecordSet(items);
  return readOtherLevels(session).then(async (others) => {
    const uses = findUses(session, items, others).filter(
      ({ user, file, isElsewhere }) => isElsewhere || !user || (file !== undefined && !moving.has(user)),
    );
    // That the game's code uses it here says nothing of other levels, so that alone is no reason to ask.
    if (others.unread.length === 0 && !uses.some(({ user }) => user)) return true;
    const answer = await session.dialogs.ask({
      title: `Move ${namesOf(session, items)} to this level?`,
      text: uses.length > 0 ? 'Other levels lose it, and these use it:' : 'Other levels lose it.',
      answers: ['Move'],
      form(panel) {
        listUses(session, panel, uses);
        warnOfUnread(panel, others.unread);
      },
    });
    return answer !== undefined;
  });
}

/** Shows what the records need and other levels don't have. */
function checkSharing(session: Session, items: readonly Item[]): true | Promise<boolean> {
  const { document, dialogs } = session;
  const moving = new RecordSet(items);
  const left = items
    .flatMap((item) => targetsOf(document, item))
    .filter((target) => !moving.has(target) && !isShared(document, target) && !hidesShared(document, target));
  if (left.length === 0) return true;
  const question = {
    title: `Share ${namesOf(session, items)} with all levels?`,
    text: `It needs ${listNames(left.map((item) => titleOf(document, item)))}, which only this level has.`,
    answers: ['Share'],
  };
  return dialogs.ask(question).then(Boolean);
}

import { entryAt } from '../../document/entries';
import { toJson } from '../../document/json';
import { recordOf } from '../../document/level-file';
import type { Action } from '../command';
import { type Item, keyOfItem } from '../selection';
import type { Session } from '../session';

const ways = [
  { label: 'Move to this level', hint: 'Take it out of the shared file. Other levels lose it.', from: 1, to: 0 },
  { label: 'Share with all levels', hint: 'Move it from this level to the shared file.', from: 0, to: 1 },
];

/** The actions that move records between the level and the shared file. Players can't. */
export function moveRecords({ document, host }: Session, records: () => readonly Item[]): Action[] {
  return ways.map(({ label, hint, ...way }) => {
    const files = () => [document.files[way.from], document.files[way.to]];

    function canMove({ kind, id }: Item): boolean {
      const [from, to] = files();
      if (!from || !to || !kind.gameWide || host.options.access !== 'designer') return false;
      const { top } = document.table(kind);
      // Every level sees the shared record, so one level's copy mustn't take its place.
      return top.fileOf(id) === from && top.at(to, id)?.stored === undefined;
    }

    function run() {
      const [from, to] = files();
      if (!from || !to) return;
      const movable = records().filter(canMove);
      const unique = new Map(movable.map((item) => [keyOfItem({ ...item, part: undefined }), item]));
      const changes = [...unique.values()].flatMap(({ kind, id }) => {
        const record = toJson(document.stored(kind, id), [kind.name, id]);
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

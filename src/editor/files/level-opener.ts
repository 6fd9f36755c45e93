import { type Change, keyOf } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { differences, entryAt } from '../../document/entries';
import { fieldsAt } from '../../document/envelope';
import { valueAt } from '../../document/json';
import { type LevelFile, readLevel, recordOf, recordsOf, versionOf } from '../../document/level-file';
import type { Session } from '../session';
import type { FileOpener } from '../tool';
import { addLevel, listLevels, switchLevel } from './level-list';

export function levelOpener(session: Session): FileOpener {
  const { host, document, dialogs, messages } = session;
  return {
    reads: 'levels',
    recognises: (text) => /"format"\s*:\s*"midplay"/.test(text),
    async open(text, name) {
      const file = readLevel(text, host.game);
      const loaded = () => document.files.find(({ id }) => id === file.id);
      const listed = loaded() ? undefined : (await listLevels(session)).find(({ id }) => id === file.id);
      const home = session.saving.tree ? 'in the game’s source' : 'in this browser';
      const answer = await dialogs.ask({
        title: `Open ${name || 'the pasted level'}?`,
        text:
          loaded() || listed
            ? `Its content replaces that of “${file.id}”, unsaved changes included. You can undo this.`
            : `It becomes the level “${file.id}” ${home}. Changes to “${document.files[0].id}” stay in its draft.`,
        answers: ['Open'],
      });
      if (!answer) return;
      if (listed) await switchLevel(session, await listed.fetch());
      const replaced = loaded();
      if (!replaced) return addLevel(session, file.id, text);
      // As an edit, it survives a reload, after which the game hands over its own file again.
      document.rewrite(changesBetween(document, replaced, file), `Open ${name}`.trim());
      messages.notify(`Opened “${file.id}”.`);
    },
  };
}

/** The draft under which a loaded file reads as another. */
function changesBetween({ draft }: LayeredDocument, from: LevelFile, to: LevelFile): Change[] {
  const held = [from, to].flatMap((file) =>
    fieldsAt(file.json, ['records']).flatMap(([kind]) =>
      recordsOf(file, kind).map(([id]) => ({ file: from.id, kind, id })),
    ),
  );
  const addresses = [...held, ...draft.all().filter(({ file }) => file === from.id)];
  return [...new Map(addresses.map((address) => [keyOf(address), address])).values()].map(({ file, kind, id }) => {
    const [record, version] = [recordOf(to, kind, id), versionOf(to, kind)];
    const paths = version === versionOf(from, kind) ? differences(recordOf(from, kind, id), record, {}) : [[]];
    return { file, kind, id, entries: paths.map((path) => entryAt(path, valueAt(record, path), version)) };
  });
}

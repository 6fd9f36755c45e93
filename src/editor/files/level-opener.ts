import { keyOf } from '../../document/address';
import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { differences, entryAt } from '../../document/entries';
import { fieldsAt } from '../../document/envelope';
import { valueAt } from '../../document/json';
import { type LevelFile, readLevel, recordOf, recordsOf, versionOf } from '../../document/level-file';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import type { Levels } from './level-list';
import type { FileOpener } from './opening';
import type { Saving } from './saving';

export interface LevelOpenerNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  readonly levels: Levels;
  readonly saving: Saving;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
}

/** Opens a level file: in place of the level that has its id, or as a new one. */
export function createLevelOpener({ game, document, levels, saving, feedback, dialogs }: LevelOpenerNeeds): FileOpener {
  return {
    reads: 'levels',
    recognises: (text) => /"format"\s*:\s*"midplay"/.test(text),
    async open(text, name) {
      const file = readLevel(text, game);
      const loaded = () => document.files.find(({ id }) => id === file.id);
      const listed = loaded() ? undefined : (await levels.list()).find(({ id }) => id === file.id);
      const home = saving.tree ? 'in the game’s source' : 'in this browser';
      const answer = await dialogs.ask({
        title: `Open ${name || 'the pasted level'}?`,
        text:
          loaded() || listed
            ? `Its content replaces that of “${file.id}”, unsaved changes included. You can undo this.`
            : `It becomes the level “${file.id}” ${home}. Changes to “${document.files[0].id}” stay in its draft.`,
        answers: ['Open'],
      });
      if (!answer) return;
      if (listed) await levels.switchTo(await listed.fetch());
      const replaced = loaded();
      if (!replaced) return levels.add(file.id, text);
      // As an edit, it survives a reload, after which the game hands over its own file again.
      document.rewrite(changesBetween(document, replaced, file), `Open ${name}`.trim());
      feedback.notify(`Opened “${file.id}”.`);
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
    const record = recordOf(to, kind, id);
    const version = versionOf(to, kind);
    const paths = version === versionOf(from, kind) ? differences(recordOf(from, kind, id), record, {}) : [[]];
    return { file, kind, id, entries: paths.map((path) => entryAt(path, valueAt(record, path), version)) };
  });
}

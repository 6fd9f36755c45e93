import type { Address } from '../../document/changes';
import { listLevels, switchLevel } from '../files/level-list';
import type { Session } from '../session';

/** Shows a record in its level, its tool and the view. */
export async function goTo(session: Session, { file, kind: kindName, id }: Address): Promise<void> {
  const { document, arranger, tools, selection, events, messages } = session;
  if (document.files.every((loaded) => loaded.id !== file)) {
    const listed = (await listLevels(session)).find((level) => level.id === file);
    if (!listed) throw new Error(`The game doesn’t list the level “${file}”.`);
    await switchLevel(session, await listed.fetch());
  }
  const kind = document.kindNamed(kindName);
  const tool = tools.listed.find((started) => kind && started.tool.kinds.includes(kind));
  if (!kind || !tool) return messages.notify('No tool of this game shows it.');
  tools.choose(tool);
  if (!arranger.kinds.has(kind)) return;
  if (document.get(kind, id) === undefined && !kind.sparse) return messages.notify('It is deleted.');
  selection.set([{ kind, id }]);
  events.emit('reveal', undefined);
}

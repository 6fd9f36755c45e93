import type { Address } from '../../document/address';
import type { LayeredDocument } from '../../document/document';
import type { Emitter } from '../../plumbing/events';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import type { Levels } from '../files/level-list';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import type { ToolHost } from '../tools/tool-host';

export interface GoToNeeds {
  readonly document: LayeredDocument;
  readonly events: Emitter<EditorEvents>;
  readonly levels: Levels;
  readonly toolHost: ToolHost;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly feedback: Feedback;
}

/** Shows a record in its level, its tool and the view. */
export type GoTo = (address: Address) => Promise<void>;

export const createGoTo =
  (needs: GoToNeeds): GoTo =>
  (address) =>
    goTo(needs, address);

async function goTo(needs: GoToNeeds, { file, kind: kindName, id }: Address): Promise<void> {
  const { document, events, levels, toolHost, selection, selectables, feedback } = needs;
  if (document.files.every((loaded) => loaded.id !== file)) {
    const listed = (await levels.list()).find((level) => level.id === file);
    if (!listed) throw new Error(`The game doesn’t list the level “${file}”.`);
    await levels.switchTo(await listed.fetch());
  }
  const kind = document.kindNamed(kindName);
  const tool = toolHost.listed.find((started) => kind && started.tool.kinds.includes(kind));
  if (!kind || !tool) return feedback.notify('No tool of this game shows it.');
  toolHost.choose(tool);
  if (!selectables.kinds.has(kind)) return;
  if (document.get(kind, id) === undefined && !kind.sparse) return feedback.notify('It is deleted.');
  selection.set([{ kind, id }]);
  events.emit('reveal', undefined);
}

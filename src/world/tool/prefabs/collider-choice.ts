import type { Binding, Panel, ToolContext } from 'midplay/editor/shell';
import { isEqual, valueAt } from 'midplay/json';
import { mediaLink } from 'midplay/media';
import { colliderChoices, prefabKind } from '../../stored/kind';

const labels = { box: 'Box', hull: 'Convex hull', mesh: 'Exact mesh', none: 'None' };
const options = [['Automatic', ''] as const, ...colliderChoices.map((choice) => [labels[choice], choice] as const)];

/** Lists the choice of a prefab's collider, which holds wherever that prefab is placed. */
export function listColliderChoice<Subject>(
  tool: ToolContext,
  panel: Panel<Subject>,
  prefabsOf: () => readonly string[],
  label = 'Collider',
): void {
  const { document } = tool;
  const ids = () => (document.kinds.includes(prefabKind) ? [...new Set(prefabsOf())] : []);
  /** An imported model has the choice among its own settings. */
  const kindOf = (id: string) => mediaLink.find(document)?.source?.peek('model', id)?.record?.kind ?? prefabKind;
  const all = () => ids().map((id) => String(valueAt(document.get(kindOf(id), id), ['collider']) ?? ''));
  const collider: Binding<string> = {
    all,
    get: () => all()[0],
    places: () => ids().map((id) => ({ kind: kindOf(id), id, path: ['collider'] })),
    set(choice, tx) {
      for (const id of ids()) {
        // One of the game's prefabs has a record only while it has a choice.
        const kind = kindOf(id);
        const record = document.stored(kind, id);
        const isBare = record === undefined || isEqual(Object.keys(Object(record)), ['collider']);
        if (isBare) tx.set(kind, id, [], choice ? { collider: choice } : undefined);
        else tx.set(kind, id, ['collider'], choice || undefined);
      }
    },
  };
  panel.choice(collider, {
    label,
    options,
    hint: 'Its shape in the game’s physics, for all of this prefab. Automatic is what the game or the model says',
    disabled: () => tool.cannotAdd(prefabKind) && 'This game doesn’t let players change it.',
  });
}

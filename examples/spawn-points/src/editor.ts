import { newId } from 'midplay';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { type Mode, useViewport } from 'midplay/editor/viewport';
import { pickRecord } from 'midplay/world/tool';
import { spawnKind as kind, spawns } from './spawns';

export const spawnTool = defineTool({
  name: 'spawns',
  label: 'Spawn points',
  icon: 'M8 2a6 6 0 1 0 .01 0M8 5.5v5M5.5 8h5',
  feature: spawns,
  kinds: [kind],
  start(tool, placements) {
    const { document, selection } = tool;
    const viewport = useViewport(tool);
    const all = () =>
      tool.ids(kind).flatMap((id) => {
        const spawn = document.get(kind, id);
        return spawn ? [{ ...spawn, item: { kind, id } }] : [];
      });

    // These two give it picking and the gizmo, and duplicate, copy, paste, hide, lock and delete.
    tool.selectable(kind, {
      noun: 'spawn point',
      hide: (id, isHidden) => placements.hide(kind, id, isHidden),
      vary: ({ position: [x, y, z] }, [dx, dy, dz]) => ({ position: [x + dx, y + dy, z + dz] }),
    });
    viewport.add(kind, {
      pick: (ray) => pickRecord(tool, placements, kind, ray),
      pose: ({ id }) => document.get(kind, id),
      move: (tx, { id }, { position }) => tx.change(kind, id, { position }),
    });

    viewport.draw((pen) => {
      for (const { item, position, radius } of all()) {
        pen.ring(position, radius, { color: '#6fdc9b', fill: '#6fdc9b22' });
        pen.dot(position, { item, color: '#6fdc9b' });
      }
    });

    const placing: Mode = {
      hint: () => 'Click the ground to add a spawn point.',
      click({ ray }) {
        const [id, position] = [newId(), viewport.groundAt(ray)?.toArray()];
        if (!position || !tool.edit('Add spawn point', (tx) => tx.add(kind, id, { position }))) return;
        selection.set([{ kind, id }]);
        viewport.mode = undefined;
      },
    };
    const add = tool.command({
      name: 'spawns.add',
      label: 'Add a spawn point',
      keys: 'KeyN',
      disabled: () => tool.cannotAdd(kind),
      run: () => Object.assign(viewport, { mode: placing }),
    });

    tool.panel((panel) => panel.actions(add));
    tool.inspector(kind, (panel) => {
      const spawn = panel.of(kind, () => selection.ids(kind));
      spawn.text('name');
      spawn.choice('creature', { options: () => placements.prefabs.ids });
      spawn.vector('position');
      spawn.number('radius', { min: 0.1, max: 50 });
      spawn.number('count', { min: 0, max: 30, step: 1 });
    });
  },
});

export default createEditor([spawnTool]);

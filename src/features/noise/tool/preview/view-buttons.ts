import type { Action, ToolContext } from 'midplay/editor/shell';
import { createRow, type LiveWidget } from 'midplay/editor/widgets';
import type { PreviewSettings } from './settings';

/** The ways to look at a graph, on the large preview itself. */
export function createViewButtons(tool: ToolContext, settings: PreviewSettings): LiveWidget {
  const view = (name: PreviewSettings['view'], label: string, hint: string): Action => ({
    label,
    hint,
    pressed: () => settings.view === name,
    run: () => (settings.view = name),
  });
  const actions: Action[] = [
    view('flat', 'Flat', 'A map of the values alone'),
    view('shaded', 'Shaded', 'A map that is lit as if they were heights'),
    view('sphere', 'Sphere', 'On a sphere of radius 1, as a planet has them'),
    {
      label: 'Tile',
      hint: 'Make the map repeat with no seam, here and in an exported height map',
      disabled: () => settings.view === 'sphere' && 'A sphere has no seam.',
      pressed: () => settings.tiles && settings.view !== 'sphere',
      run: () => (settings.tiles = !settings.tiles),
    },
  ];
  return createRow(
    'views',
    actions.map((action) => tool.button(action)),
  );
}

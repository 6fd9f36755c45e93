import type { Command, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { roomKind } from '../../kind';
import type { RoomsToolState } from '../state';
import { Generating } from './generating';
import { listGenerating } from './panel';
import type { Settings } from './request';

const dieIcon =
  'M3.5 2.5h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM5.5 5.5v.1M8 8v.1M10.5 10.5v.1M10.5 5.5v.1M5.5 10.5v.1';

/** Registers the generator. Gives the command that starts it, and what lists its panel. */
export function addGenerating(state: RoomsToolState): {
  start: Command;
  list(generating: Generating, panel: Panel): void;
} {
  const { tool, viewport } = state;
  const settings: Settings = {
    scope: 'new',
    count: 30,
    loops: 1,
    seed: 1,
    leastDistance: 0,
    staysAbove: true,
    isBounded: false,
    size: [120, 20, 120],
  };
  const generating = () => (viewport.mode instanceof Generating ? viewport.mode : undefined);
  const when = () => generating() !== undefined;

  const start = tool.command({
    name: 'rooms.generate',
    label: 'Generate…',
    hint: 'A whole dungeon from these prefabs, a wing from the chosen door, or new rooms round those that are pinned',
    icon: dieIcon,
    keys: 'Shift+KeyG',
    disabled: () =>
      tool.cannotAdd(roomKind) ?? (state.choice.kitIds().length === 0 && 'There are no room prefabs yet.'),
    run() {
      const mode = new Generating(state, settings);
      tool.selection.set([]);
      viewport.mode = mode;
    },
  });
  const place = tool.command({
    ...{ name: 'rooms.placeDungeon', label: 'Place rooms', icon: icons.check, keys: 'Enter', when },
    disabled() {
      const { job } = generating() ?? {};
      return !job?.rooms && (job?.reason ?? 'It is still being generated.');
    },
    run: () => generating()?.place(),
  });
  const roll = tool.command({
    ...{ name: 'rooms.roll', label: 'Roll again', hint: 'With another seed', icon: dieIcon, keys: 'KeyR', when },
    run: () => generating()?.roll(),
  });

  tool.style(`.rooms-progress { display: flex; align-items: center; gap: 8px; }
    .rooms-progress progress { flex: 1; min-width: 0; height: 8px; accent-color: var(--accent); }`);
  tool.onUpdate(() => generating()?.update());
  viewport.draw((pen) => generating()?.paint(state.space.pen(pen)));
  return { start, list: (active, panel) => listGenerating(active, panel, { place, roll }) };
}

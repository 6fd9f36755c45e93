import type { Outline } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { entityKind } from '../kind';
import { addPainting } from './drawing/paint';
import { describeInspector } from './inspector';
import { glyphs } from './looks';
import { describePanel } from './panel';
import { Picking } from './picking';
import { createPlacing, type Placing } from './placing';
import type { EntitiesToolState } from './state';
import { styles } from './styles';
import type { Painter, Standing } from './view';
import { addWireCommands } from './wires/commands';
import { WireEditing } from './wires/editing';

export const outlineOf = ({ tool, lookOf }: EntitiesToolState): Outline => ({
  label: 'Entities',
  icon: glyphs.entity,
  describe(id) {
    const record = tool.document.get(entityKind, id);
    if (!record) return undefined;
    const { label, mark } = lookOf(record.type);
    return { icon: mark.icon, detail: record.name.startsWith(label) ? undefined : label };
  },
});

/** Adds all of the tool that 3D and 2D share. The renderer then previews what is being placed. */
export function startTool(state: EntitiesToolState, painter: Painter, standing: Standing): Placing {
  const { tool, ensemble } = state;
  const settings = { showsEverywhere: true };
  const picking = new Picking(state);
  const wiring = new WireEditing(state, picking);
  addWireCommands(state, wiring);
  addPainting(state, painter, wiring, settings);
  const placing = createPlacing(state, standing);
  const respawn = tool.command({
    name: 'entities.respawn',
    label: 'Respawn',
    hint: 'Put every entity back as the level has it',
    icon: icons.reset,
    run: ensemble.cast.respawn,
  });
  tool.style(styles);
  tool.panel((panel) => describePanel({ state, standing, placing, settings, respawn }, panel));
  tool.inspector(entityKind, (panel) => describeInspector({ state, picking, wiring }, standing, panel));
  // The tool's own panel folds away during Play.
  tool.hint(() => 'Wires flash as they fire.', { inPlay: true, action: respawn });
  tool.hint(() => {
    const type = state.alone()?.type;
    if (ensemble.roster.own.size === 0) return 'Click a type and then the level to place it, or drag it there.';
    const advice = [
      type?.given.volume && 'Drag a square to move that face.',
      type?.events.length && 'Drag the bolt to another entity to wire them.',
    ];
    return type ? advice.filter(Boolean).join(' ') : 'Click a type to place one, or an entity to change it.';
  });
  return placing;
}

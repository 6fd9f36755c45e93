import { defineTool, type Tool } from 'midplay/editor/shell';
import { Space } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import { entityKind } from '../kind';
import { entitiesLink } from '../link';
import { addBody } from './body';
import { addPainting } from './drawing/paint';
import { describeInspector } from './inspector';
import { glyphs } from './looks';
import { describePanel } from './panel';
import { Picking } from './picking';
import { createPlacing } from './placing';
import { createState } from './state';
import { styles } from './styles';
import { addWireCommands } from './wires/commands';
import { WireEditing } from './wires/editing';

/** Places the game's types of entity, edits their fields, and wires them together. */
export const entitiesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'entities',
  label: 'Entities',
  icon: glyphs.entity,
  feature: entitiesLink,
  kinds: [entityKind],
  start(tool, ensemble) {
    const state = createState(tool, ensemble);
    const settings = { showsEverywhere: true };
    const picking = new Picking(state);
    const wiring = new WireEditing(state, picking);
    addBody(state);
    addWireCommands(state, wiring);
    addPainting(state, wiring, settings);
    const placing = createPlacing(state);
    const respawn = tool.command({
      name: 'entities.respawn',
      label: 'Respawn',
      hint: 'Put every entity back as the level has it',
      icon: icons.reset,
      run: ensemble.cast.respawn,
    });
    new Space(ensemble.placements.root).expectUpright(tool, state.viewport, 'entities');
    tool.style(styles);
    tool.panel((panel) => describePanel({ state, placing, settings, respawn }, panel));
    tool.inspector(entityKind, (panel) => describeInspector({ state, picking, wiring }, panel));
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
  },
});

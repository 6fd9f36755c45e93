import { defineTool, type Tool } from 'midplay/editor/shell';
import { Space } from 'midplay/editor/viewport';
import { entityKind } from '../kind';
import { entitiesLink } from '../link';
import { glyphs } from './looks';
import { addBody } from './scene/body';
import { createPainter } from './scene/painter';
import { addPreview, createStanding } from './scene/standing';
import { createSceneState } from './scene/state';
import { startTool } from './start';

/** Places the game's types of entity, edits their fields, and wires them together. */
export const entitiesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'entities',
  label: 'Entities',
  icon: glyphs.entity,
  feature: entitiesLink,
  kinds: [entityKind],
  start(tool, ensemble) {
    const state = createSceneState(tool, ensemble);
    addBody(state);
    addPreview(state, startTool(state, createPainter(state), createStanding(state)));
    new Space(ensemble.placements.root).expectUpright(tool, state.viewport, 'entities');
  },
});

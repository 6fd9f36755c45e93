import { defineTool, type Tool } from 'midplay/editor/shell';
import { entityKind } from '../../kind';
import { stageEntitiesLink } from '../../pixi/link';
import { glyphs } from '../looks';
import { startTool } from '../start';
import { addBody } from './body';
import { addPreview, createStanding } from './standing';
import { createStageState } from './state';
import { createPainter } from './volumes';

/** Places a PixiJS game's types of entity, edits their fields, and wires them together. */
export const entitiesTool: Tool = /* @__PURE__ */ defineTool({
  name: 'entities',
  label: 'Entities',
  icon: glyphs.entity,
  feature: stageEntitiesLink,
  kinds: [entityKind],
  start(tool, ensemble) {
    const state = createStageState(tool, ensemble);
    addBody(state);
    addPreview(state, startTool(state, createPainter(state), createStanding(state)));
  },
});

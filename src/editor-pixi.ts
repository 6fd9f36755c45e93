import { assetsTool } from './assets/tool';
import { createEditor } from './editor/shell';
import { curvesTool } from './features/curves/tool/pixi';
import { entitiesTool } from './features/entities/tool/pixi';
import { gradientsTool } from './features/gradients/tool';
import { hudTool } from './features/hud/tool';
import { noiseTool } from './features/noise/tool';
import { stageObjectsTool } from './features/objects/tool/pixi';
import { valuesTool } from './features/values/tool';

/** The editor for a game without three.js. It shows the tools whose feature is in use. */
export default /* @__PURE__ */ createEditor([
  valuesTool,
  stageObjectsTool,
  entitiesTool,
  curvesTool,
  hudTool,
  noiseTool,
  gradientsTool,
  assetsTool,
]);

import { assetsTool } from './assets/tool';
import { createEditor } from './editor/shell';
import type { Tool } from './editor/tools/tool';
import { cameraTool } from './editor/viewport/camera-tool';
import { curvesTool } from './features/curves/tool';
import { entitiesTool } from './features/entities/tool';
import { exportTool } from './features/export/tool';
import { gradientsTool } from './features/gradients/tool';
import { hudTool } from './features/hud/tool';
import { noiseTool } from './features/noise/tool';
import { objectsTool } from './features/objects/tool';
import { physicsTool } from './features/physics/tool';
import { planetsTool } from './features/planets/tool';
import { roomsTool } from './features/rooms/tool';
import { terrainTool } from './features/terrain/tool';
import { valuesTool } from './features/values/tool';
import { groupsTool, propsTool } from './world/tool';

/** Every built-in tool, in the order of the bar. Spread it to add tools of your own. */
export const tools: readonly Tool[] = [
  cameraTool,
  valuesTool,
  objectsTool,
  propsTool,
  groupsTool,
  entitiesTool,
  terrainTool,
  curvesTool,
  roomsTool,
  hudTool,
  noiseTool,
  planetsTool,
  gradientsTool,
  assetsTool,
  physicsTool,
  exportTool,
];

/** The editor with every built-in tool. It shows those whose feature is in use, and needs three.js. */
export default /* @__PURE__ */ createEditor(tools);

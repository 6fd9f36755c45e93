import { assetsTool } from './assets/tool';
import { createEditor } from './editor/shell';
import { gradientsTool } from './features/gradients/tool';
import { hudTool } from './features/hud/tool';
import { noiseTool } from './features/noise/tool';
import { valuesTool } from './features/values/tool';

/** The editor for a game without three.js. Of values, the HUD, noise, gradients and assets, it shows those in use. */
export default /* @__PURE__ */ createEditor([valuesTool, hudTool, noiseTool, gradientsTool, assetsTool]);

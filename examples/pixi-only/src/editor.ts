import { createEditor } from 'midplay/editor/shell';
import { hudTool } from 'midplay/hud/tool';
import { valuesTool } from 'midplay/values/tool';

export default createEditor([valuesTool, hudTool]);
